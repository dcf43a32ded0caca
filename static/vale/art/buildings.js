/** What people built, seen from the south with the sun in the west. Each is drawn round its middle at the origin. */
import { box, fill, INK, inked, oval, pick, SHADOW, stroke } from "./brush.js";

/** @import { Random } from "./brush.js" */

// Greyer than any earth, so that a wall is never taken for a trail.
export const STONE = { light: "#e6e0d2", middle: "#aaa090", dark: "#7d7265", ink: "#463c33" };
const LIME = "#fff8e7";
const GOLD = "#ffd24a";
const WALL_SHADE = "#5a40302e";
const FRONTS = [LIME, LIME, LIME, LIME, "#fbe3a0", "#fdebd0"];
const DOORS = ["#2f6aa3", "#2f6aa3", "#2d7a62", "#7c3f24"];
const ROOFS = [
  ["#dd6a3a", "#ad4426"],
  ["#e67f45", "#b8552c"],
  ["#cf5733", "#9c3a22"],
  ["#d9743f", "#a84c2a"],
];

/** @type {(random: Random, half: number, height: number) => string} */
function hippedHouse(random, half, height) {
  const [roof, shade] = pick(random, ROOFS);
  const eave = 6 - height;
  const ridge = half - 3;
  const ribs = [-0.66, -0.22, 0.22, 0.66].map((k) => `M${(k * ridge).toFixed(1)} ${eave - 6.4}l${k * 3} 6`).join("");
  const windows = (height > 6 ? [eave + 1.6, 2.4] : [2.4])
    .map((y) => box(1.4 - half, y, 1.7, 2) + box(half - 3.1, y, 1.7, 2))
    .join("");
  return (
    fill(`M${-half} 6l2 1.8h${2 * half + 1}v${-height - 4}l-3-3z`, SHADOW) +
    inked(box(-half, eave, 2 * half, height), pick(random, FRONTS)) +
    fill(box(-half, eave, 2 * half, 1.3), WALL_SHADE) +
    fill(windows + box(-1, 2.4, 2, 3.5), pick(random, DOORS)) +
    inked(`M${-half - 1} ${eave}l4-7h${2 * ridge}l4 7z`, roof) +
    fill(`M${ridge} ${eave - 6.8}l3.7 6.6h-2.9z`, shade) +
    stroke(ribs, shade, 0.45)
  );
}

/** @type {(random: Random) => string} */
function gabledHouse(random) {
  const [roof, shade] = pick(random, ROOFS);
  return (
    fill("M-4.5 6.5l2 1.8h10.5v-11l-3-3z", SHADOW) +
    inked("M-4.5 6.5v-6l4.5-4 4.5 4v6z", pick(random, FRONTS)) +
    fill(box(-2.8, 2.7, 2, 3.7) + box(1, 2.7, 1.9, 2) + oval(0, 0.2, 0.8), pick(random, DOORS)) +
    inked("M0-2.6l-5.6 4v-6.5l5.6-4z", roof) +
    inked("M0-2.6l5.6 4v-6.5l-5.6-4z", shade) +
    stroke("M-.6-4l-4.4 3M-.6-6.2l-4.4 3", shade, 0.45)
  );
}

/** @type {(random: Random) => string} */
export function house(random) {
  const style = random();
  if (style < 0.3) return gabledHouse(random);
  return style < 0.5 ? hippedHouse(random, 5.5, 8) : hippedHouse(random, pick(random, [6, 7]), 5);
}

/** A whitewashed church with two bell towers. */
export const CHURCH =
  fill("M-10 10l2 2h22v-17l-4-4z", SHADOW) +
  inked("M-6 0v-9l6-4 6 4v9z", ROOFS[0][0]) +
  fill("M0-12.7l5.8 3.8v8h-5.8z", ROOFS[0][1]) +
  inked("M-5 10v-11q3 0 3.5-2.5q1.5-2 3 0q.5 2.5 3.5 2.5v11z", LIME) +
  inked(box(-10, -6, 5, 16) + box(5, -6, 5, 16), LIME) +
  inked("M-10.5-6q0-3.5 3-5.5q3 2 3 5.5zM4.5-6q0-3.5 3-5.5q3 2 3 5.5z", "#4f8fc4") +
  stroke("M-9.6.6h19.2M-9.6 9.2h19.2", "#e8b23c", 1) +
  fill("M-1.8 9.8v-4a1.8 1.8 0 0 1 3.6 0v4z" + box(-8.3, 3, 1.6, 2.6) + box(6.7, 3, 1.6, 2.6), DOORS[0]) +
  fill("M-8.5-1.2v-2.3a1 1 0 0 1 2 0v2.3zM6.5-1.2v-2.3a1 1 0 0 1 2 0v2.3z" + oval(0, -1.3, 0.9), INK);

const TURRET =
  fill(oval(2.5, 5, 6, 3), SHADOW) +
  inked("M-4.5-4v8.5a4.5 2.4 0 0 0 9 0v-8.5z", STONE.light, STONE.ink) +
  fill("M1.2-4v10.6q2.6-.5 3.1-2v-8.6z", STONE.middle) +
  fill(box(-1.6, 1, 1.3, 2.8), STONE.ink);

export const ROOFED_TOWER =
  TURRET +
  inked("M-5.6-3l5.6-9 5.6 9a5.6 2.4 0 0 1-11.2 0z", "#5d7f96") +
  fill("M0-11.5l5.3 8.5q-1 1.6-3.8 2z", "#405d73");

export const OPEN_TOWER =
  TURRET +
  inked(oval(0, -4, 5.2, 3.3), STONE.light, STONE.ink) +
  fill(oval(0, -4, 3.2, 1.8), STONE.dark) +
  stroke(oval(0, -4, 4.2, 2.5), STONE.dark, 1.6, "0.8 1.9");

export const GATE =
  fill("M-8 7l2 2h17v-11l-3-3z", SHADOW) +
  inked("M-8 7v-14h3.2v2h3.2v-2h3.2v2h3.2v-2h3.2v14z", STONE.light, STONE.ink) +
  stroke("M-7.7-2.8h15.4", STONE.middle, 1.2) +
  inked("M-3.8 7v-4.5a3.8 3.8 0 0 1 7.6 0v4.5z", "#7c4a26") +
  stroke("M0-1v8", INK, 0.5);

/** The well that marks a crossroads, where trails end. */
export const WELL =
  fill(oval(2, 4, 6, 2.8), SHADOW) +
  inked("M-4.5 1v3a4.5 2.2 0 0 0 9 0v-3z", STONE.middle, STONE.ink) +
  inked(oval(0, 1, 4.5, 2.3), STONE.light, STONE.ink) +
  fill(oval(0, 1, 3, 1.4), "#3f86b8") +
  stroke("M-3.9 1v-5M3.9 1v-5", INK, 0.9) +
  inked("M-6-3.2l2-4.5h8l2 4.5z", ROOFS[0][0]);

// Green is the one strong colour that no guard wears.
export const BANNER =
  fill("M-5-8h15v21l-7.5-4-7.5 4z", SHADOW) +
  stroke("M0-13v26", INK, 1.4) +
  stroke("M-7.5-10h15v20l-7.5-4.5-7.5 4.5z", LIME, 3.6) +
  inked("M-7.5-10h15v20l-7.5-4.5-7.5 4.5z", "#0b5b3c", "#063523") +
  fill(oval(0, -2.4, 3), GOLD) +
  stroke(oval(0, -2.4, 4.8), GOLD, 2, "1.3 1.716") +
  inked(box(-9, -11.2, 18, 1.8) + oval(0, -13, 1.4), GOLD);

const SAIL =
  inked("M0-5h6.5l1-17h-7.5z", LIME) +
  stroke("M0-9.3h6.7M0-13.5h7M0-17.8h7.2M3.3-5l.5-17", "#b08a5a", 0.45) +
  stroke("M0 0v-23", "#6b4424", 1.3);

/** @type {(random: Random) => string} */
export function mill(random) {
  const angle = Math.round(28 + random() * 24);
  const sails = [0, 90, 180, 270].map((quarter) => `<g transform="rotate(${angle + quarter})">${SAIL}</g>`).join("");
  return (
    fill(oval(5, 16, 14, 5), SHADOW) +
    inked("M-6.5-6l-3.5 22a10 3.5 0 0 0 20 0l-3.5-22z", LIME) +
    fill("M2.5-6l1.5 25q4.5-.7 5.8-3l-3.4-22z", WALL_SHADE) +
    stroke("M-9.2 15.3a9.5 3.3 0 0 0 18.4 0", DOORS[0], 1.8) +
    inked("M-2.6 19.3v-5.5a2.6 2.6 0 0 1 5.2 0v5.5z", "#7c4a26") +
    inked("M-8.5-5q2-8 8.5-12q6.5 4 8.5 12a8.5 2.5 0 0 1-17 0z", ROOFS[2][0]) +
    `<g transform="translate(0 -5)">${sails}</g>` +
    inked(oval(0, -5, 1.9), GOLD)
  );
}
