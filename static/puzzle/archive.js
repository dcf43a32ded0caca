/** The list of every day's puzzle so far, with how the player did. */
import { get } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { locale, t } from "../common/i18n.js";
import { dayAfter } from "../forja/daily.js";
import { PUZZLE_LINK, puzzleLink } from "./links.js";
import { markRow } from "./marks.js";

const DAYS_AT_A_TIME = 28;
/** By difficulty, from Monday to Sunday. */
const DIFFICULTIES = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"];

/** @param {number} difficulty */
export const difficultyName = (difficulty) => t(`puzzle.difficulty.${DIFFICULTIES[difficulty]}`);

/**
 * "sex., 25 de dez."
 * @param {string} day
 */
export function dayName(day) {
  return new Date(day).toLocaleDateString(locale, {
    timeZone: "UTC",
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}

export async function openArchive() {
  /** @type {import("../common/protocol.js").PuzzleHistory} */
  const { today, first_day, streak, results } = await get("/api/me/puzzles");
  const list = el("ul", { class: "puzzle-days" });
  const more = el(
    "button",
    { type: "button", class: "button", onclick: () => addDays()?.focus() },
    t("puzzle.archive.more"),
  );
  let next = today;

  /** @param {string} day */
  function link(day) {
    const result = results.find((each) => each.day === day);
    const note = day === today ? t("puzzle.archive.today") : result?.late && t("puzzle.practice");
    return el(
      "a",
      { href: day === today ? PUZZLE_LINK : puzzleLink(day), "data-day": day },
      el("span", null, dayName(day), " ", note && el("span", { class: "badge" }, note)),
      markRow(result?.marks ?? []),
    );
  }

  /** Returns the first link that it adds. */
  function addDays() {
    const days = Array.from({ length: DAYS_AT_A_TIME }, (_, n) => dayAfter(next, -n)).filter((day) => day >= first_day);
    const links = days.map(link);
    list.append(...links.map((each) => el("li", null, each)));
    next = dayAfter(next, -DAYS_AT_A_TIME);
    more.hidden = next < first_day;
    return links.at(0);
  }

  addDays();
  openDialog({
    title: t("puzzle.archive.title"),
    body: [
      streak > 0 && el("p", null, el("b", null, t("puzzle.streak", { count: streak }))),
      el("p", { class: "muted" }, t("puzzle.archive.note")),
      list,
      more,
    ],
  });
}
