/** Words on show: the round's six moulds, and lists of words with their points. */

import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import constants from "../rules/constants.js";
import { playsLeft } from "../rules/round.js";
import { flare } from "./fire.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round, ScoredWord} from "../rules/round.js" */

/**
 * A word with its accents, in capitals. A saved word may have left the list, or the list may still be loading.
 * @param {string} word
 * @param {Lexicon | null} lexicon
 */
export function spelled(word, lexicon) {
  return (lexicon?.spelling(word) ?? word).toUpperCase();
}

/**
 * @param {ScoredWord} played
 * @param {Lexicon | null} lexicon
 */
function ingot({ word, points }, lexicon) {
  return el(
    "li",
    { class: "ingot" },
    el("span", { lang: "pt-BR", translate: "no" }, spelled(word, lexicon)),
    " ",
    el("b", null, points),
  );
}

/**
 * @param {readonly ScoredWord[]} words
 * @param {Lexicon | null} lexicon
 */
export function wordList(words, lexicon) {
  return el(
    "ul",
    { class: "word-list" },
    words.map((played) => ingot(played, lexicon)),
  );
}

/** One mould for each play: the empty ones are the plays left. */
export class Moulds {
  #filled = Infinity;
  element = el("ol", { class: "moulds", "aria-label": t("forja.round.words") });
  count = el("p", { class: "plays-left", id: "plays" });

  /**
   * @param {Round} round
   * @param {Lexicon | null} lexicon
   * @param {number} unsent how many of the last words the server has yet to confirm
   */
  show(round, lexicon, unsent) {
    const left = playsLeft(round);
    const lastBullet = round.upgrades.includes("last_bullet") && `×${constants.upgrades.last_bullet.factor}`;
    const empty = Array.from({ length: left }, (_, n) =>
      el("li", { class: "empty", "aria-hidden": true }, n === left - 1 && lastBullet),
    );
    const ingots = round.words.map((played) => ingot(played, lexicon));
    for (const each of ingots.slice(ingots.length - unsent)) {
      each.classList.add("unsent");
      each.append(el("span", { class: "visually-hidden" }, t("forja.round.unsent")));
    }
    setChildren(this.element, ingots, empty);
    setChildren(this.count, t("forja.round.plays_left", { count: left }));
    this.count.classList.toggle("last", left === 1);
    flare(ingots[this.#filled]);
    this.#filled = ingots.length;
  }
}
