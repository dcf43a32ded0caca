/** One player's round on screen, whole. It shows the rounds that it is given, and leaves judging to its owner. */

import { announce } from "../../common/announce.js";
import { withContainerUnits } from "../../common/container-units.js";
import { el, setChildren } from "../../common/dom.js";
import { formatList, t } from "../../common/i18n.js";
import { appraise, goal, playsLeft, points } from "../rules/round.js";
import { stepText } from "./anvil.js";
import { bossRule } from "./bosses.js";
import { conditions } from "./conditions.js";
import { Gauge, roundTitle } from "./gauge.js";
import { sounds } from "./sounds.js";
import { Speller } from "./speller.js";
import { Rack } from "./upgrades.js";
import { PlaySlots, spelled } from "./words.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Reason} from "../rules/refusals.js" */
/** @import {Round} from "../rules/round.js" */

/**
 * A refusal by the rules, in the player's words.
 * @param {Reason} reason
 */
export function refusalText(reason, word = "") {
  return t(`forja.refusals.${reason}`, { word });
}

/** @param {Round} round */
function standing(round) {
  const score = t("forja.round.points_of", { points: points(round), target: goal(round) });
  return `${score}. ${t("forja.round.plays_left", { count: playsLeft(round) })}.`;
}

/** @param {Round} round */
function wheelText(round) {
  return t("forja.announce.wheel", { letters: [...round.wheel.letters.toUpperCase()].join(", ") });
}

export class Bench {
  #gauge = new Gauge();
  #rack = new Rack();
  #slots = new PlaySlots();
  #conditions = el("div", { class: "conditions" });
  #speller;
  /** @type {Round | null} */
  #round = null;
  /** @type {Lexicon | null} */
  #lexicon = null;
  #counting = false;
  #unsentWords = 0;

  /** @param {{onWord: (word: string) => void, onDiscard: (place: number) => void}} events */
  constructor(events) {
    this.#speller = new Speller({ ...events, onPreview: (gain) => this.#gauge.promise(gain) });
    this.element = el(
      "div",
      { class: "bench" },
      el(
        "div",
        { class: "standing" },
        this.#gauge.element,
        this.#slots.count,
        this.#rack.element,
        this.#slots.element,
        this.#conditions,
      ),
      this.#speller.anvil.element,
      withContainerUnits(el("div", { class: "hearth" }, this.#speller.ring.element)),
      this.#speller.actions,
    );
  }

  /** @param {Lexicon} lexicon until it comes, letters can be tapped, but no word glows or has accents */
  setLexicon(lexicon) {
    this.#lexicon = lexicon;
    if (this.#round) this.show(this.#round);
  }

  /** @param {Round} round may be shown again at any time: neither a half-spelled word nor a count is disturbed */
  show(round) {
    this.#round = round;
    this.#speller.show(round, this.#lexicon);
    this.#speller.ring.markBoss(round.master);
    this.#rack.show(round.upgrades, round);
    setChildren(this.#conditions, conditions(round, this.#lexicon));
    if (!this.#counting) this.#showScore();
  }

  /**
   * What the judge has yet to confirm, from the next `show` on.
   * @param {{words: number, place: number | null}} unsent how many of the last words, and the place being discarded
   */
  markUnsent({ words, place }) {
    this.#unsentWords = words;
    this.#speller.ring.markLeaving(place);
  }

  /** @param {Round} round one that the player is arriving at: it is read out, and takes the focus */
  begin(round) {
    this.#speller.clear();
    this.show(round);
    this.#speller.focus();
    const rule = round.master?.boss ? ` ${bossRule(round.master.boss, round.master.letter)}` : "";
    announce(`${roundTitle(round.number)}. ${standing(round)} ${wheelText(round)}${rule}`);
  }

  /**
   * Counts out the last word of a round. The player may spell on meanwhile, which cuts the count short.
   * @param {Round} round
   */
  strike(round) {
    const { word, points: count } = round.words[round.words.length - 1];
    const counted = appraise({ ...round, words: round.words.slice(0, -1) }, word);
    const spelling = spelled(word, this.#lexicon);
    const fired = counted.steps.length ? ` (${formatList(counted.steps.map(stepText))})` : "";
    announce(`${t("forja.announce.word", { word: spelling, count })}${fired}. ${standing(round)}`);

    this.#speller.anvil.clear();
    this.#counting = true;
    this.show(round);
    return this.#speller.anvil.countOut(spelling, counted, {
      onUpgrade: (upgrade) => this.#rack.fire(upgrade),
      onTotal: () => {
        this.#counting = false;
        this.#showScore();
      },
    });
  }

  /**
   * @param {Round} round just after a discard
   * @param {number} place
   */
  quench(round, place) {
    this.show(round);
    sounds.quench();
    announce(`${t("forja.announce.drawn", { letter: round.wheel.letters[place].toUpperCase() })} ${wheelText(round)}`);
  }

  /**
   * @param {string} text why a word or a discard was refused
   * @param {HTMLElement} [action] what the player can do about it
   */
  refuse(text, action) {
    this.#speller.refuse(text, action);
  }

  /** @param {string} text why a word or a discard has no answer yet */
  wait(text) {
    this.#speller.anvil.say(text, "asking");
    announce(text);
  }

  focus() {
    this.#speller.focus();
  }

  /** @param {string} text what the anvil says whenever it is empty */
  hint(text) {
    this.#speller.anvil.setHint(text);
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    this.#speller.enable(enabled);
  }

  #showScore() {
    if (!this.#round) return;
    const { words } = this.#round;
    const confirmed = { ...this.#round, words: words.slice(0, words.length - this.#unsentWords) };
    this.#gauge.show(confirmed, points(this.#round) - points(confirmed));
    this.#slots.show(this.#round, this.#lexicon, this.#unsentWords);
  }
}
