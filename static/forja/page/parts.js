/** Pieces that more than one of the page's screens and dialogs show. */

import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { longestStreak, streak, today } from "../daily.js";
import { missed } from "../rules/round.js";
import { BESTS, figure } from "../saves/bests.js";
import { lookUpButton, wordList } from "../view/words.js";

/** @import {Attributes, Child} from "../../common/dom.js" */
/** @import {IconName} from "../../common/icons.js" */
/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {Best, Bests} from "../saves/bests.js" */

const MISSED_SHOWN = 6;

export const FROST = { path: "M12 2v20M3.5 7l17 10M20.5 7l-17 10M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5" };
export const SIEVE = { path: "M2 13h20c-1 5-5 7-10 7s-9-2-10-7M12 3l3 3.5-3 3.5-3-3.5zM6 8h.01M18 8h.01" };
export const FLAME = {
  path: "M12 2.5c.5 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1.5-4 2.5-5 0 1.5.8 2.5 1.8 2.5C9 8.5 10 5 12 2.5",
};

/**
 * @param {IconName | null} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(picture, label, onclick, attributes) {
  return el("button", { type: "button", class: "button", onclick, ...attributes }, picture && icon(picture), label);
}

/**
 * The best common words that a round's wheel still had.
 * @param {Round} round
 * @param {Lexicon | null} lexicon
 */
export function missedWords(round, lexicon) {
  const words = lexicon ? missed(round, lexicon).slice(0, MISSED_SHOWN) : [];
  return el("div", { class: "missed", id: "missed" }, el("h3", null, t("forja.missed")), wordList(words, lexicon));
}

/**
 * A round, a score and a word, side by side.
 * @param {Bests} bests
 * @param {Lexicon | null} lexicon
 * @param {(best: Best) => Child} [remark]
 */
export function plaques(bests, lexicon, remark = () => null) {
  const plaque = (/** @type {Best} */ best) =>
    el(
      "div",
      { "data-best": best },
      el("dt", null, t(`forja.bests.${best}`)),
      el(
        "dd",
        { class: "figure" },
        best === "word" && bests.word && [lookUpButton(bests.word.word, lexicon), " "],
        figure(bests, best) || "–",
      ),
      remark(best),
    );
  return el("dl", { class: "plaques" }, BESTS.map(plaque));
}

/** @param {readonly string[]} daysPlayed */
export function streakLine(daysPlayed) {
  return el(
    "p",
    { class: "streak" },
    el("b", null, icon(FLAME), " ", t("forja.daily.streak", { count: streak(daysPlayed, today()) })),
    " · ",
    t("forja.daily.longest", { count: longestStreak(daysPlayed) }),
  );
}
