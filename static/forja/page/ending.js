/** The screen at the end of a run. */

import { el } from "../../common/dom.js";
import { formatTimeLeft } from "../../common/duration.js";
import { t } from "../../common/i18n.js";
import { secondsToMidnight, today } from "../daily.js";
import { LONGEST } from "../rules/lexicon.js";
import { goal, isPassed, points } from "../rules/round.js";
import { currentRound, isWon, roundsPassed, total } from "../rules/run.js";
import { bestsOf, figure } from "../saves/bests.js";
import { holdsBest, isFirstEver } from "../saves/game.js";
import { againstPar } from "./day-line.js";
import { FLAME, FROST, SIEVE, button, missedWords, plaques, streakLine } from "./parts.js";
import { dayName, heats, shareChallenge, shareResult } from "./sharing.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Run} from "../rules/run.js" */
/** @import {Best} from "../saves/bests.js" */
/** @import {Game} from "../saves/format.js" */
/** @import {Saves} from "../saves/saves.js" */

/**
 * @typedef {object} Events
 * @property {() => void} onNewRun of the mode on show
 * @property {() => void} onFree
 * @property {() => void} onToday
 * @property {() => void} onCold
 * @property {(heat?: number) => void} onMaster with a heat, a new run
 * @property {() => void} onGarimpo
 * @property {() => void} onCalendar
 */

/**
 * @param {Game} game
 * @param {Saves} saves
 * @param {Lexicon | null} lexicon
 * @param {Events & {mode: import("../links.js").Mode}} next
 */
export function ending(game, saves, lexicon, next) {
  const { run, day, rival, late } = game;
  const cold = next.mode === "cold";
  const score = day ? againstPar(game, day, lexicon) : null;
  const par = el("p", { class: "par", id: "par" }, "\u00a0");
  score?.then((text) => (par.textContent = text));
  /** @param {Best} best */
  const remark = (best) =>
    holdsBest(game, best, saves.bests)
      ? el("dd", { class: "new-best" }, t("forja.bests.new"))
      : figure(saves.bests, best) > 0 && el("dd", null, t("forja.bests.to_beat", { value: figure(saves.bests, best) }));
  return el(
    "section",
    { class: `screen ending ${isWon(run) ? "victory" : ""}`, id: "ending" },
    el(
      "div",
      { class: "verdict" },
      day && el("p", null, t("forja.daily.heading", { date: dayName(day) })),
      el("h2", { tabindex: -1 }, t(isWon(run) ? "forja.ending.won" : "forja.ending.lost")),
      day && par,
      el("p", null, cause(run), isWon(run) && !cold && ` ${t("forja.bests.wins", { count: saves.wins.length })}.`),
      rival && el("p", { class: "new-best" }, duel(run, rival)),
      heatRow(run),
    ),
    // A first run beats nothing, unless it is won.
    plaques(bestsOf(run), lexicon, cold || (isFirstEver(game) && !isWon(run)) ? undefined : remark),
    missedWords(currentRound(run), lexicon),
    el(
      "div",
      { class: "onward" },
      day && !late && [streakLine(saves.days), tomorrow(day, next.onToday)],
      day &&
        button(
          "share",
          t("forja.daily.share"),
          async () => shareResult({ ...game, day }, (await score) ?? "", saves.days),
          main("share"),
        ),
      day === today() && button(SIEVE, t("forja.garimpo.title"), next.onGarimpo, { id: "garimpo" }),
      day && button("calendar", t("forja.calendar.title"), next.onCalendar, { id: "calendar" }),
      next.mode === "free" || cold
        ? button(FLAME, t("forja.ending.again"), next.onNewRun, main("again"))
        : button(null, t("forja.ending.to_free"), next.onFree, day ? {} : main("again")),
      !day && !cold && saves.wins.length > 0 && button(FROST, t("forja.cold.title"), next.onCold, { id: "try-cold" }),
      cold
        ? button("crown", t("master.title"), () => next.onMaster())
        : button("link", t("forja.challenge.send"), () => shareChallenge(run, lexicon?.version ?? null)),
    ),
  );
}

/** @param {string} id */
function main(id) {
  return { id, class: "button primary large" };
}

/** @param {Run} run */
export function cause(run) {
  const round = currentRound(run);
  const { number } = round;
  if (run.gaveUp) return t(isPassed(round) ? "forja.ending.stopped_after" : "forja.ending.stopped", { number });
  return t("forja.ending.short", { number, count: goal(round) - points(round) });
}

/**
 * @param {Run} run
 * @param {number} rival
 */
function duel(run, rival) {
  return t(total(run) > rival ? "forja.challenge.beaten" : "forja.challenge.unbeaten", { count: rival });
}

/** @param {Run} run */
export function heatRow(run) {
  const label = t("forja.ending.rounds", { count: roundsPassed(run) });
  const squares = heats(run).map(({ heat, plays }, n) =>
    el(
      "i",
      { class: heat, title: plays ? t("forja.ending.plays", { count: plays }) : null },
      heat === "lost" ? "×" : plays || "·",
      run.rounds[n]?.words.some(({ word }) => word.length === LONGEST) && el("sup", null, "★"),
    ),
  );
  return el("div", { class: "heats", role: "img", "aria-label": label }, squares);
}

/**
 * The wait for the next daily run, which turns into a button at midnight.
 * @param {string} day
 * @param {() => void} onToday
 */
function tomorrow(day, onToday) {
  const line = el("p", { class: "tomorrow", id: "tomorrow" });
  const tick = () => {
    if (today() !== day) return line.replaceChildren(button("calendar", t("forja.daily.play_today"), onToday));
    line.textContent = t("forja.daily.next", { time: formatTimeLeft(secondsToMidnight()) });
    setTimeout(() => line.isConnected && tick(), 1000);
  };
  tick();
  return line;
}
