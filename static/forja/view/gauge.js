/** The round, and the bar toward its target. */

import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { ROUNDS_TO_WIN, goal, points } from "../rules/round.js";
import { flare } from "./fire.js";

/** @import {Round} from "../rules/round.js" */

/** @param {number} number */
export function roundTitle(number) {
  return number > ROUNDS_TO_WIN
    ? t("forja.round.endless", { number })
    : t("forja.round.title", { number, rounds: ROUNDS_TO_WIN });
}

export class Gauge {
  #title = el("h2", { id: "round" });
  #points = el("b", { id: "points" });
  #unsent = el("span", { id: "unsent-points", class: "unsent" });
  #target = el("span", { id: "target" });
  #bar = el(
    "div",
    { class: "bar", role: "progressbar", "aria-label": t("forja.round.progress") },
    el("i", { class: "promise" }),
    el("i", { class: "melt" }),
  );
  #now = 0;
  #goal = 1;
  #awaited = 0;

  element = el(
    "div",
    { class: "gauge" },
    this.#title,
    el("p", null, this.#points, this.#unsent, " / ", this.#target),
    this.#bar,
  );

  /**
   * @param {Round} round
   * @param {number} awaited points that do not count until the server confirms them
   */
  show(round, awaited) {
    this.#awaited = awaited;
    setChildren(this.#unsent, awaited > 0 && `+${awaited}`);
    this.#unsent.hidden = awaited === 0;
    if (points(round) > this.#now) flare(this.#points, 1.5);
    this.#now = points(round);
    this.#goal = goal(round);
    setChildren(this.#title, roundTitle(round.number));
    setChildren(this.#points, this.#now);
    setChildren(this.#target, this.#goal);
    this.#bar.ariaValueMax = String(this.#goal);
    this.#bar.ariaValueNow = String(Math.min(this.#now, this.#goal));
    this.#bar.ariaValueText = t("forja.round.points_of", { points: this.#now, target: this.#goal });
    this.#fill("--melt", this.#now);
    this.promise(0);
  }

  /** @param {number} gain how far the word being spelled would take the bar */
  promise(gain) {
    this.#fill("--promise", this.#now + this.#awaited + gain);
  }

  /**
   * @param {string} property
   * @param {number} amount
   */
  #fill(property, amount) {
    this.#bar.style.setProperty(property, String(Math.min(amount / this.#goal, 1)));
  }
}
