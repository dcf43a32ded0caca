/** The wheel as a ring of seven buttons, which takes taps and slides. It knows no rules. */

import { el, setChildren, svg } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { iconButton } from "../../common/icons.js";
import { shuffled } from "../rules/dice.js";
import { LETTER_VALUES } from "../rules/letters.js";
import { PLACES } from "../rules/wheel.js";
import { flare, sparks } from "./fire.js";

/** @import {Wheel} from "../rules/wheel.js" */

/** Lengths are in hundredths of the ring's width. */
const RADIUS = 35;
/** Under the 13 by which a straight slide clears the letter that it skips. */
const SLIDE_REACH = 10.5;
/** A finger lifted this far from the centre has left the ring, which calls the slide off. */
const ESCAPE = 62;

const anyOrder = { below: (/** @type {number} */ n) => Math.floor(Math.random() * n) };

/**
 * @typedef {object} RingEvents
 * @property {(place: number) => void} onTap
 * @property {(places: number[]) => void} onSlide the whole path so far
 * @property {(completed: boolean) => void} onSlideEnd
 * @property {() => void} onShuffle
 */

export class Ring {
  /** Which position on the ring each place of the wheel has. */
  #positions = PLACES;
  #letters = "";
  /** @type {number[]} */
  #chosen = [];
  #buttons = PLACES.map((place) =>
    el("button", { type: "button", class: "letter", translate: "no", "data-place": place }),
  );
  #trail = svg("polyline");
  /** @type {{pointer: number, path: number[], sliding: boolean} | null} */
  #gesture = null;
  #events;

  /** @param {RingEvents} events */
  constructor(events) {
    this.#events = events;
    this.element = el(
      "div",
      { class: "ring", role: "group", "aria-label": t("forja.wheel.label") },
      svg("svg", { class: "trail", viewBox: "-50 -50 100 100", "aria-hidden": true }, this.#trail),
      this.#buttons,
      iconButton("shuffle", t("forja.wheel.shuffle"), events.onShuffle, { id: "shuffle" }),
    );
    this.#listen();
    this.#arrange();
  }

  /** @param {Wheel} wheel */
  show({ letters, wildcard }) {
    const changed = PLACES.filter((place) => letters[place] !== this.#letters[place]);
    this.#letters = letters;
    this.#buttons.forEach((button, place) => {
      const letter = letters[place];
      const label = t("forja.wheel.letter", { letter: letter.toUpperCase(), count: LETTER_VALUES[letter] });
      button.classList.toggle("wild", place === wildcard);
      button.setAttribute("aria-label", place === wildcard ? t("forja.wheel.wildcard", { letter: label }) : label);
      if (changed.includes(place))
        setChildren(button, el("b", null, letter), " ", el("small", null, LETTER_VALUES[letter]));
    });
    if (changed.length === 1) {
      flare(this.#buttons[changed[0]], 1.4);
      sparks(this.#buttons[changed[0]], 12, 80);
    }
  }

  /** @param {number[]} places the ones in the word, in order */
  choose(places) {
    this.#chosen = places;
    this.#buttons.forEach((button, place) => button.setAttribute("aria-pressed", String(places.includes(place))));
    this.#drawTrail();
  }

  /** @param {number | null} leaving the place whose letter was discarded, while the new one has yet to come */
  markLeaving(leaving) {
    this.#buttons.forEach((button, place) => button.classList.toggle("leaving", place === leaving));
  }

  /** @param {import("../rules/master/terms.js").Terms} [terms] their boss may require or freeze a letter */
  markBoss(terms) {
    this.#buttons.forEach((button, place) => {
      if (terms?.boss && this.#letters[place] === terms.letter) button.dataset.boss = terms.boss;
      else delete button.dataset.boss;
    });
  }

  /** Returns the letters in their new order. */
  shuffle() {
    this.#positions = shuffled(PLACES, anyOrder);
    this.#arrange();
    return PLACES.map((position) => this.#letters[this.#positions.indexOf(position)]);
  }

  /** Forgets the finger that is down, so that it slides no further. */
  release() {
    this.#gesture = null;
  }

  /** @param {number} place */
  #centre(place) {
    const angle = (2 * Math.PI * this.#positions[place]) / PLACES.length;
    return [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
  }

  #arrange() {
    this.#buttons.forEach((button, place) => {
      const [x, y] = this.#centre(place);
      button.style.translate = [x, y].map((n) => `calc(${n.toFixed(2)} * var(--cqw, 1cqw))`).join(" ");
    });
    this.#drawTrail();
  }

  /** @param {number[]} [finger] */
  #drawTrail(finger = []) {
    this.#trail.setAttribute("points", [...this.#chosen.flatMap((place) => this.#centre(place)), ...finger].join(" "));
  }

  #listen() {
    // A letter answers as the finger lands. The click that follows is the same tap; one without a pointer before it
    // comes from the keyboard or a screen reader.
    let byPointer = false;
    this.#buttons.forEach((button, place) => {
      button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        byPointer = true;
        this.#gesture = { pointer: event.pointerId, path: [place], sliding: false };
        if (event.isTrusted) button.setPointerCapture(event.pointerId);
        this.#events.onTap(place);
      });
      button.addEventListener("keydown", () => (byPointer = false));
      button.addEventListener("click", () => {
        if (!byPointer) this.#events.onTap(place);
        byPointer = false;
      });
    });
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("pointerup", (event) =>
      this.#lift(event, Math.hypot(...this.#point(event)) < ESCAPE),
    );
    this.element.addEventListener("pointercancel", (event) => this.#lift(event, false));
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { x, y, width } = this.element.getBoundingClientRect();
    return [(100 * (clientX - x)) / width - 50, (100 * (clientY - y)) / width - 50];
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const gesture = this.#gesture;
    if (gesture?.pointer !== event.pointerId) return;
    const [x, y] = this.#point(event);
    const under = PLACES.find((place) => {
      const [centreX, centreY] = this.#centre(place);
      return Math.hypot(x - centreX, y - centreY) < SLIDE_REACH;
    });
    const goesBack = under === gesture.path.at(-2);
    if (under !== undefined && (goesBack || !gesture.path.includes(under))) {
      gesture.path = goesBack ? gesture.path.slice(0, -1) : [...gesture.path, under];
      gesture.sliding = true;
      this.#events.onSlide(gesture.path);
    }
    if (this.#chosen.at(-1) === gesture.path.at(-1)) this.#drawTrail([x, y]);
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} completed
   */
  #lift(event, completed) {
    if (this.#gesture?.pointer !== event.pointerId) return;
    const { sliding } = this.#gesture;
    this.release();
    this.#drawTrail();
    if (sliding) this.#events.onSlideEnd(completed);
  }
}
