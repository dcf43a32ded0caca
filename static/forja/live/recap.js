/** A round that has ended: everyone's words, and the best one that nobody found. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { seatLabel } from "../../common/seats.js";
import { sum } from "../rules/sum.js";
import { upgradeName } from "../view/upgrades.js";
import { wordList } from "../view/words.js";

/** @import {RoundHistory} from "./round-history.js" */
/** @import {LiveSnapshot, LiveTable, Summary} from "./types.js" */

/**
 * @param {LiveSnapshot} snapshot
 * @param {Summary} summary
 */
export function recap(snapshot, { players, missed }) {
  const rows = [...players]
    .sort((a, b) => b.points - a.points)
    .map(({ seat, passed, points, words }) => {
      const fate = t(passed ? "live.race.passed" : "live.race.eliminated");
      const saved = points - sum(words.map((played) => played.points));
      const ingots = words.length ? wordList(words, null) : el("span", { class: "muted" }, t("live.recap.no_words"));
      return el(
        "li",
        { class: passed ? "passed" : "eliminated", "data-seat": seat },
        el(
          "span",
          { class: "recap-player" },
          el(
            "span",
            { class: "lane-sign", role: "img", "aria-label": fate, title: fate },
            icon(passed ? "check" : "cross"),
          ),
          seatLabel(snapshot, seat),
        ),
        el(
          "div",
          { class: "recap-words" },
          ingots,
          saved > 0 && el("small", null, `${upgradeName("saver")} +${saved}`),
        ),
        el("b", { class: "lane-points" }, points),
      );
    });
  return el(
    "div",
    { class: "recap" },
    el("ul", null, rows),
    missed && el("div", { class: "recap-missed" }, t("live.recap.missed"), wordList([missed], null)),
  );
}

/**
 * @param {LiveSnapshot} snapshot
 * @param {Summary} summary
 */
export function titledRecap(snapshot, summary) {
  const { round, target, wheel } = summary;
  const title = t("live.recap.title", { number: round, target, wheel: wheel.toUpperCase() });
  return [el("h3", { class: "recap-title" }, title), recap(snapshot, summary)];
}

/**
 * @param {LiveTable} table
 * @param {RoundHistory} roundHistory
 */
export function openRecaps(table, { summaries }) {
  const body = [...summaries].reverse().map((summary) => titledRecap(table.snapshot, summary));
  openDialog({ title: t("live.recap.all"), body });
}

/**
 * @param {LiveTable} table
 * @param {RoundHistory} roundHistory
 */
export function recapsButton(table, roundHistory) {
  const onclick = () => openRecaps(table, roundHistory);
  return el("button", { type: "button", class: "button", id: "recaps", onclick }, icon("history"), t("live.recap.all"));
}
