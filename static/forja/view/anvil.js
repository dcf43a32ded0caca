/** The anvil: the word being spelled lies on it, and a played word is struck and counted out there. */

import { el, prefersReducedMotion, setChildren, svg } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { fold } from "../rules/lexicon.js";
import { LETTER_VALUES, valueOf } from "../rules/letters.js";
import { terms, worth } from "../rules/scoring.js";
import { flare, shake, sparks } from "./fire.js";
import { sounds } from "./sounds.js";
import { upgradeName } from "./upgrades.js";

/** @import {Breakdown, Step} from "../rules/scoring.js" */
/** @import {AnyUpgrade} from "../rules/upgrades.js" */
/** @import {Draft} from "./draft.js" */

/** Milliseconds that each beat of a count stays up. */
const BEAT = { strike: 140, letter: 60, upgrade: 420, multiplier: 260, total: 450 };
/** Milliseconds before a counted word gives way to a hint. */
const LINGER = 1300;

const BODY =
  "M2 2h354l42 1v17h-40c-22 2-40 12-44 28 0 6 14 8 34 10v6H84v-6c20-2 34-4 34-10-2-10-12-15-34-18C52 26 20 18 2 2z";

/**
 * `(letters × multiplier × triple + bonus) × last = points`, without the parts that change nothing.
 * @param {Breakdown} counted
 */
function formula(counted, { withMultiplier = true, withTotal = true } = {}) {
  const { letters, multiplier, triple, bonus, last } = terms(counted);
  /** @type {(name: string, sign: string, value: number) => (string | HTMLElement)[]} */
  const term = (name, sign, value) => [sign, el("b", { class: `term ${name}` }, value)];
  const bracket = bonus > 0 && last > 1;
  return [
    term("letters", bracket ? "(" : "", letters),
    withMultiplier && term("multiplier", " × ", multiplier),
    triple > 1 && term("triple", " × ", triple),
    bonus > 0 && term("bonus", " + ", bonus),
    last > 1 && term("last", bracket ? ") × " : " × ", last),
    withTotal && term("total", " = ", worth(counted)),
  ];
}

/** @param {Step} step */
export function stepText({ upgrade, term, amount }) {
  return `${upgradeName(upgrade)} ${term === "triple" || term === "last" ? "×" : "+"}${amount}`;
}

/** @param {string} letter with its accent, if any */
function face(letter) {
  return [el("b", null, letter), el("small", { "aria-hidden": true }, LETTER_VALUES[fold(letter)])];
}

export class Anvil {
  #word = el("div", { class: "billets", id: "draft", lang: "pt-BR", translate: "no" });
  #message = el("p", { class: "anvil-message", id: "message" });
  #sum = el("p", { class: "tally", id: "tally" });
  #note = el("p", { class: "tally-note" });
  #hint = "";
  #timer = 0;
  /** Ends the count in progress, if there is one. */
  #finish = () => {};

  element = el(
    "div",
    { class: "anvil", tabindex: -1, role: "group", "aria-label": t("forja.anvil.label"), "data-state": "idle" },
    el("div", { class: "anvil-top" }, this.#word, this.#message),
    el(
      "div",
      { class: "anvil-body" },
      svg(
        "svg",
        { viewBox: "0 0 400 64", preserveAspectRatio: "none", "aria-hidden": true },
        svg("path", { d: BODY }),
        svg("path", { class: "edge", d: "M2 2h354l42 1" }),
      ),
      this.#sum,
      this.#note,
    ),
  );

  /** Whether it shows nothing but its hint. */
  get isIdle() {
    return this.element.dataset.state === "idle";
  }

  /** @param {string} text what the empty anvil says */
  setHint(text) {
    this.#hint = text;
    if (this.isIdle) this.clear();
  }

  clear() {
    this.say(this.#hint, "idle");
  }

  /**
   * @param {string} text
   * @param {"idle" | "asking" | "refused"} state
   * @param {HTMLElement} [action]
   */
  say(text, state, action) {
    this.#reset(state);
    setChildren(this.#message, text);
    if (action) setChildren(this.#note, action);
    if (state === "refused") shake(this.#message);
  }

  /**
   * @param {Draft} draft
   * @param {object} look
   * @param {Breakdown | null} look.counted what the letters would score
   * @param {boolean} look.ready whether the round would take the word
   * @param {string} look.note
   * @param {number | null} look.wildcard its place on the wheel
   * @param {() => void} look.onWildcard
   */
  spell(draft, { counted, ready, note, wildcard, onWildcard }) {
    const grew = draft.length > this.#word.childElementCount;
    const turning = this.#word.contains(document.activeElement);
    this.#reset(ready ? "ready" : "spelling");
    const billets = draft.map(({ letter, place }) => {
      if (place !== wildcard)
        return el("span", { class: place === undefined ? "billet stray" : "billet" }, face(letter));
      const label = t("forja.anvil.turn_wildcard", { letter: letter.toUpperCase() });
      return el(
        "button",
        { type: "button", class: "billet wild", title: label, onclick: onWildcard },
        face(letter),
        el("span", { class: "visually-hidden" }, label),
      );
    });
    setChildren(this.#word, billets);
    if (turning) this.#word.querySelector("button")?.focus();
    if (grew) flare(billets.at(-1), 1.2);
    if (counted) setChildren(this.#sum, ...formula(counted));
    setChildren(this.#note, note || counted?.steps.map(stepText).join(" · "));
  }

  /**
   * Strikes a word and counts out its score. Anything else shown on the anvil cuts the count short.
   * @param {string} spelling
   * @param {Breakdown} counted
   * @param {{onUpgrade: (upgrade: AnyUpgrade) => void, onTotal: () => void}} events `onTotal` comes once, whatever happens
   * @returns {Promise<void>} settles when the count is over
   */
  countOut(spelling, counted, { onUpgrade, onTotal }) {
    this.#reset("struck");
    setChildren(
      this.#word,
      [...spelling].map((letter) => el("span", { class: "billet" }, face(letter))),
    );
    sounds.strike();
    sparks(this.element, Math.min(10 + worth(counted) / 3, 36));

    return new Promise((resolve) => {
      let totalled = false;
      const total = () => {
        if (!totalled) onTotal();
        totalled = true;
      };
      this.#finish = () => {
        total();
        resolve();
      };
      const beats = this.#beats(fold(spelling), counted, onUpgrade, total);
      const next = () => {
        const { done, value } = beats.next();
        if (done) resolve();
        if (!done) this.#timer = setTimeout(next, value);
        else if (this.#hint) this.#timer = setTimeout(() => this.clear(), LINGER);
      };
      next();
    });
  }

  /**
   * Draws each beat of a count, and yields how long it stays.
   * @param {string} word
   * @param {Breakdown} counted
   * @param {(upgrade: AnyUpgrade) => void} onUpgrade
   * @param {() => void} onTotal
   * @returns {Generator<number, void>}
   */
  *#beats(word, counted, onUpgrade, onTotal) {
    let beat = 0;
    /** @type {(partial: Breakdown, term: string, note: string) => void} */
    const show = (partial, term, note) => {
      const parts = { withMultiplier: term !== "letters", withTotal: term === "total" };
      setChildren(this.#sum, ...formula(partial, parts));
      setChildren(this.#note, note);
      flare(this.#sum.querySelector(`.${term}`), 1.4);
      sounds.count(beat++);
    };

    if (!prefersReducedMotion()) {
      yield BEAT.strike;
      for (let length = 1; length <= word.length; length++) {
        flare(this.#word.children[length - 1]);
        show({ ...counted, letters: valueOf(word.slice(0, length)), steps: [] }, "letters", t("forja.anvil.letters"));
        yield BEAT.letter;
      }
      const onLetters = counted.steps.filter((step) => step.term === "letters").length;
      for (let fired = 0; fired <= counted.steps.length; fired++) {
        const partial = { ...counted, steps: counted.steps.slice(0, fired) };
        const step = partial.steps.at(-1);
        if (step) {
          show(partial, step.term, stepText(step));
          onUpgrade(step.upgrade);
          yield BEAT.upgrade;
        }
        if (fired === onLetters) {
          show(partial, "multiplier", t("forja.anvil.length", { count: word.length, factor: counted.multiplier }));
          yield BEAT.multiplier;
        }
      }
    }
    show(counted, "total", counted.steps.map(stepText).join(" · "));
    onTotal();
    yield BEAT.total;
  }

  /** @param {string} state */
  #reset(state) {
    clearTimeout(this.#timer);
    this.#finish();
    this.element.dataset.state = state;
    for (const part of [this.#word, this.#message, this.#sum, this.#note]) part.replaceChildren();
  }
}
