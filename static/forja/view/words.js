/** Words on show: the round's six slots, and lists of words with their points. */

import { openDialog } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import constants from "../rules/constants.js";
import { working } from "../rules/master/terms.js";
import { playsLeft } from "../rules/round.js";
import { flare } from "./fire.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */

/** @typedef {{word: string, points?: number}} ShownWord */

/**
 * A word with its accents, in capitals. A saved word may have left the list, or the list may still be loading.
 * @param {string} word
 * @param {Lexicon | null} lexicon
 */
export function spelled(word, lexicon) {
  return (lexicon?.spelling(word) ?? word).toUpperCase();
}

/**
 * A word that offers, when tapped, to look it up.
 * @param {string} word
 * @param {Lexicon | null} lexicon
 */
export function lookUpButton(word, lexicon) {
  const title = spelled(word, lexicon);
  const link = (/** @type {string} */ name, /** @type {string} */ href) =>
    el("a", { class: "button", href, target: "_blank", rel: "noopener noreferrer" }, t("forja.look_up.in", { name }));
  const onclick = () =>
    openDialog({
      title,
      body: [
        link("Dicio", `https://www.dicio.com.br/pesquisa.php?q=${encodeURIComponent(title.toLowerCase())}`),
        link("Wikcionário", `https://pt.wiktionary.org/w/index.php?search=${encodeURIComponent(title.toLowerCase())}`),
        el("p", { class: "muted" }, t("forja.look_up.note")),
      ],
    });
  return el("button", { type: "button", class: "word", lang: "pt-BR", translate: "no", onclick }, title);
}

/**
 * @param {ShownWord} played
 * @param {Lexicon | null} lexicon
 */
function ingot({ word, points }, lexicon) {
  return el(
    "li",
    { class: "ingot" },
    lookUpButton(word, lexicon),
    points !== undefined && [" ", el("b", null, points)],
  );
}

/**
 * @param {readonly ShownWord[]} words
 * @param {Lexicon | null} lexicon
 */
export function wordList(words, lexicon) {
  return el(
    "ul",
    { class: "word-list" },
    words.map((played) => ingot(played, lexicon)),
  );
}

/** One slot for each play: the empty ones are the plays left. */
export class PlaySlots {
  #filled = Infinity;
  element = el("ol", { class: "play-slots", "aria-label": t("forja.round.words") });
  count = el("p", { class: "plays-left", id: "plays" });

  /**
   * @param {Round} round
   * @param {Lexicon | null} lexicon
   * @param {number} unsent how many of the last words the server has yet to confirm
   */
  show(round, lexicon, unsent) {
    const left = playsLeft(round);
    const lastBullet = working(round).includes("last_bullet") && `×${constants.upgrades.last_bullet.factor}`;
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
