/** The calendar of daily runs, with the player's results, yesterday's best line and every word they have forged. */

import { openDialog } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { locale, t } from "../../common/i18n.js";
import { iconButton } from "../../common/icons.js";
import { dayAfter, today } from "../daily.js";
import { parOf } from "../rules/par.js";
import { ROUNDS_TO_WIN } from "../rules/round.js";
import { isUnderWay } from "../saves/game.js";
import { upgradeName } from "../view/upgrades.js";
import { wordList } from "../view/words.js";
import { lineOf } from "./day-line.js";
import { streakLine } from "./parts.js";
import { dayName } from "./sharing.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {Result} from "../saves/format.js" */
/** @import {Saves} from "../saves/saves.js" */

/** The most plays in each bar of the distribution. */
const BARS = [12, 15, 18, 22, 27, Infinity];
const A_SUNDAY = "2023-01-01";

/** @type {(day: string, format: Intl.DateTimeFormatOptions) => string} */
const named = (day, format) => new Date(day).toLocaleDateString(locale, { timeZone: "UTC", ...format });

/**
 * @param {Saves} saves
 * @param {Lexicon} lexicon
 * @param {(day: string) => void} onDay
 */
export function openCalendar(saves, lexicon, onDay) {
  const title = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  let first = `${today().slice(0, 8)}01`;
  const turn = (/** @type {number} */ by) => {
    first = `${dayAfter(first, by).slice(0, 8)}01`;
    draw();
  };
  const later = iconButton("next", t("forja.calendar.later"), () => turn(31));

  function draw() {
    title.textContent = named(first, { month: "long", year: "numeric" });
    later.disabled = today().startsWith(first.slice(0, 8));
    const month = Array.from({ length: 31 }, (_, n) => dayAfter(first, n)).filter((day) =>
      day.startsWith(first.slice(0, 8)),
    );
    setChildren(
      days,
      Array.from({ length: 7 }, (_, n) =>
        el("small", { "aria-hidden": true }, named(dayAfter(A_SUNDAY, n), { weekday: "narrow" })),
      ),
      Array.from({ length: new Date(first).getUTCDay() }, () => el("span")),
      month.map((day) =>
        dayButton(day, saves, () => {
          dialog.close();
          onDay(day);
        }),
      ),
    );
  }

  draw();
  const yesterday = dayAfter(today(), -1);
  const daily = saves.game("daily");
  const dialog = openDialog({
    title: t("forja.calendar.title"),
    className: "calendar",
    body: [
      streakLine(saves.days),
      el(
        "div",
        { class: "month" },
        iconButton("back", t("forja.calendar.earlier"), () => turn(-1)),
        title,
        later,
      ),
      days,
      el("p", { class: "muted" }, t("forja.calendar.note")),
      el("h3", null, t("forja.calendar.distribution")),
      distribution(saves.results.filter(({ late }) => !late)),
      // It would give away a run that still counts.
      !(daily?.day === yesterday && isUnderWay(daily)) &&
        folded("best-line", t("forja.calendar.best_line"), () => bestLineOf(yesterday, lexicon)),
      folded("forged", t("forja.calendar.forged", { count: saves.forged.length }), async () =>
        wordList(
          saves.forged.map((word) => ({ word })),
          lexicon,
        ),
      ),
    ],
  });
  return dialog;
}

/** @type {(day: string, saves: Saves, onclick: () => void) => HTMLElement} */
function dayButton(day, saves, onclick) {
  const result = saves.results.find((each) => each.day === day);
  const won = result?.passed === ROUNDS_TO_WIN;
  const state = won ? "won" : result || saves.days.includes(day) ? "played" : "";
  const outcome =
    result &&
    (won ? t("forja.ending.plays", { count: result.plays }) : t("forja.ending.rounds", { count: result.passed }));
  return el(
    "button",
    {
      type: "button",
      class: `${state} ${result?.late ? "late" : ""}`,
      "data-day": day,
      title: [dayName(day), outcome].filter(Boolean).join(", "),
      "aria-current": day === today() ? "date" : null,
      disabled: day > today(),
      onclick,
    },
    Number(day.slice(8)),
    result && [
      el("b", { "aria-hidden": true }, won ? result.plays : "×"),
      el("span", { class: "visually-hidden" }, `, ${outcome}`),
    ],
  );
}

/** @param {Result[]} results */
function distribution(results) {
  const wins = results.filter(({ passed }) => passed === ROUNDS_TO_WIN);
  const rows = BARS.map((most, n) => {
    const least = (BARS[n - 1] ?? ROUNDS_TO_WIN - 1) + 1;
    const count = wins.filter(({ plays }) => least <= plays && plays <= most).length;
    return { label: most === Infinity ? `${least}+` : `${least}–${most}`, count };
  });
  rows.push({ label: t("forja.calendar.lost"), count: results.length - wins.length });
  const tallest = Math.max(1, ...rows.map(({ count }) => count));
  const bars = rows.map(({ label, count }) => [
    el("dt", null, label),
    el("dd", { class: count ? null : "none", style: { "--share": count / tallest } }, count),
  ]);
  return el("dl", { class: "distribution" }, bars);
}

/** @type {(id: string, summary: string, fill: () => Promise<Child>) => HTMLElement} */
function folded(id, summary, fill) {
  const details = el("details", { id }, el("summary", null, summary));
  details.addEventListener("toggle", async () => details.append(el("div", { class: "stack" }, await fill())), {
    once: true,
  });
  return details;
}

/** @type {(day: string, lexicon: Lexicon) => Promise<Child>} */
async function bestLineOf(day, lexicon) {
  const line = await lineOf(day, lexicon);
  const steps = line.rounds.map((round, n) =>
    el(
      "li",
      null,
      wordList(round.words, lexicon),
      line.rounds[n + 1] && el("small", { class: "muted" }, cardTaken(round, line.rounds[n + 1])),
    ),
  );
  return [
    el("p", null, t("forja.calendar.par", { date: dayName(day), par: parOf(line) })),
    el("ol", { class: "best-line" }, steps),
  ];
}

/** @type {(round: Round, next: Round) => string} */
function cardTaken({ wheel, upgrades }, next) {
  if (next.upgrades.length > upgrades.length) return upgradeName(next.upgrades[upgrades.length]);
  const place = [...wheel.letters].findIndex((letter, n) => letter !== next.wheel.letters[n]);
  return t("forja.cards.swap", {
    old: wheel.letters[place].toUpperCase(),
    new: next.wheel.letters[place].toUpperCase(),
  });
}
