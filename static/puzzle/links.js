/** The puzzle page's addresses. */

export const PUZZLE_LINK = "/desafio";

/** @param {string} day */
export function puzzleLink(day) {
  return `${PUZZLE_LINK}?dia=${day}`;
}

/**
 * The day that an address names, if any. Punctuation that a chat app glued to its end is ignored.
 * @param {string} search
 */
export function dayIn(search) {
  return new URLSearchParams(search).get("dia")?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? null;
}
