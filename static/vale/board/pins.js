/** Notes that point at the board but keep their size and stay on screen: a score's sum, a refusal, the coach's arrow. */
import { el } from "../../common/dom.js";
import { seatMark } from "../../common/seats.js";
import { syncChildren } from "../keyed.js";
import { guardsOf } from "../position.js";
import { sumOf, titleOf } from "../words.js";
import { clamp, toScreen } from "./camera.js";
import { pointOf } from "./sites.js";

/** @import { Scene } from "../scene.js" */
/** @import { State } from "../state.js" */
/** @import { Cell, Scoring, Site } from "../types.js" */
/** @import { Point } from "./camera.js" */
/** @import { Viewport } from "./viewport.js" */

/** @typedef {{target: Cell | Site, tally?: Scoring, refusal?: string}} Pin */

const EDGE = 6;
/** Pixels that keep a note clear of the guard or dot that it is about. */
const SITE_CLEARANCE = 24;

/**
 * @param {State} state
 * @param {Viewport} viewport
 */
export function createPins(state, viewport) {
  const element = el("div", { class: "pins", "aria-hidden": true });
  /** @type {(Pin & {point: Point})[]} */
  let pins = [];

  /** @param {Scene} scene */
  function draw(scene) {
    const { tally, refusal, pointed } = state;
    pins = [
      ...(tally ? [{ target: guardsOf(tally)[0], tally }] : []),
      ...(refusal?.at ? [{ target: refusal.at, refusal: refusal.text }] : []),
      ...(pointed && typeof pointed === "object" ? [{ target: pointed }] : []),
    ].map((pin) => ({ ...pin, point: pointOf(scene.tiles, pin.target) }));
    syncChildren(element, pins, noteOf);
    follow();
  }

  function follow() {
    pins.forEach(({ target, point }, index) => {
      const note = /** @type {HTMLElement} */ (element.children[index]);
      const { right, bottom } = viewport.view();
      const { x, y } = toScreen(viewport.camera(), point);
      const clearance = "spot" in target ? SITE_CLEARANCE : viewport.camera().zoom / 2 + EDGE;
      const above = y - clearance - note.offsetHeight;
      note.classList.toggle("below", above < EDGE);
      const left = clamp(x - note.offsetWidth / 2, EDGE, right - note.offsetWidth - EDGE);
      const top = clamp(above < EDGE ? y + clearance : above, EDGE, bottom - note.offsetHeight - EDGE);
      note.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
    });
  }

  return { element, draw, follow };
}

/** @type {(pin: Pin) => HTMLElement} */
function noteOf({ tally, refusal }) {
  if (refusal) return el("div", { class: "pin refusal" }, refusal);
  if (!tally) return el("div", { class: "pin pointer" });
  return el(
    "div",
    { class: "pin tally" },
    el("strong", null, tally.owners.map(seatMark), `+${tally.points}`),
    el("span", null, el("b", null, titleOf(tally)), sumOf(tally)),
  );
}
