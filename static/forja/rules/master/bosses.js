/** The bosses, as in engines/forja/master/bosses.py. */

import { Generator, STREAM, shuffled } from "../dice.js";
import { MASTER } from "./terms.js";

/** @typedef {keyof typeof MASTER.bosses} Boss */

export const BOSSES = /** @type {Boss[]} */ (Object.keys(MASTER.bosses));
const MIDDLE_LENGTH = 5;

/** @type {Partial<Record<Boss, (word: string, letter: string, previous: string) => boolean>>} */
const FORBIDS = {
  required_letter: (word, letter) => !word.includes(letter),
  frozen_letter: (word, letter) => word.includes(letter),
  no_plurals: (word) => word.endsWith("s"),
  no_infinitives: (word) => word.endsWith("r"),
  long_only: (word) => word.length < MIDDLE_LENGTH,
  short_only: (word) => word.length > MIDDLE_LENGTH,
  new_initials: (word, _, previous) => word[0] === previous[0],
  new_lengths: (word, _, previous) => word.length === previous.length,
};

/**
 * @param {import("./terms.js").Terms} terms
 * @param {string} word
 * @param {string} previous the round's last word, or an empty string
 */
export function forbids({ boss, letter }, word, previous) {
  return boss !== null && (FORBIDS[boss]?.(word, letter, previous) ?? false);
}

/**
 * The boss of a round, if it has one. A run's bosses are known from its start.
 * @param {number} seed
 * @param {number} number
 * @returns {Boss | null}
 */
export function bossOf(seed, number) {
  return shuffled(BOSSES, new Generator(seed, STREAM.bosses))[MASTER.boss_rounds.indexOf(number)] ?? null;
}
