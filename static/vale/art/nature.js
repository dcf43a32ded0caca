/** What grows and grazes. Each is drawn round its middle at the origin. */
import { fill, inked, oval, pick, placed, SHADOW, stroke } from "./brush.js";

/** @import { Random } from "./brush.js" */

const BARK = "#6b4a2b";
// Dark, middle and light.
const GREEN = ["#35672f", "#4c8a3a", "#78b04b"];
const LEAVES = [GREEN, GREEN, ["#2e6038", "#3f7f45", "#66a558"], ["#48722a", "#679a35", "#97c04e"]];
// The ipê flowers before it comes into leaf.
const BLOSSOMS = [
  ["#b98a1c", "#ecbf2e", "#ffe272"],
  ["#a85580", "#d881a8", "#f4b4cd"],
];

/** @type {(leaves: string[]) => string} */
const crown = ([dark, middle, light]) =>
  fill(oval(-2.8, 0, 3.4) + oval(2.8, 0, 3.4) + oval(0, -3, 3.9) + oval(0, 0.8, 3.2), dark) +
  fill(oval(-3, -0.7, 2.7) + oval(2.2, -1, 2.7) + oval(-0.4, -3.5, 3.1), middle) +
  fill(oval(-3.5, -1.6, 1.4, 1.1) + oval(-1, -4.6, 1.8, 1.3) + oval(1.8, -1.9, 1.2, 0.9), light);

/** @type {(random: Random) => string} */
export const tree = (random) =>
  fill(oval(2.2, 5.4, 5.6, 2.2), SHADOW) +
  stroke("M0 2v3.8", BARK, 1.5) +
  crown(pick(random, random() < 0.13 ? BLOSSOMS : LEAVES));

/** @type {(random: Random) => string} */
export const bush = (random) => fill(oval(1.6, 3, 6.4, 2.6), SHADOW) + crown(pick(random, LEAVES));

const FRONDS =
  "M0-4q-4-3-7 1q4-1.6 7-1q-5 .5-5 5q2-3.4 5-5q3 1.6 5 5q0-4.5-5-5q3-.6 7 1q-3-4-7-1q1-4 5-4.5q-4.5-1-5 4.5q-.5-5.5-5-4.5q4 .5 5 4.5z";

export const PALM =
  fill(oval(2.5, 6.5, 4, 1.3), SHADOW) + stroke("M0-4q1.5 5 0 10.5", BARK, 1.1) + inked(FRONDS, "#5a9c3e", GREEN[0]);

export const SHEEP =
  fill(oval(0.8, 2.3, 3, 1), SHADOW) +
  stroke("M-1.3 1v1.4M1.3 1v1.4", "#4a3f36", 0.6) +
  fill(oval(-1, 0, 1.7) + oval(1, 0, 1.7) + oval(0, -0.6, 1.6), "#fffbef") +
  fill(oval(-2.7, -0.5, 1.1, 0.9), "#4a3f36");

export const HAYSTACK =
  fill(oval(1.2, 2.6, 4, 1.4), SHADOW) +
  inked("M-3.2 2.4q0-5.4 3.2-6.4q3.2 1 3.2 6.4q-3.2 1.4-6.4 0z", "#f2cf62", "#9b7428") +
  stroke("M-1-2l-.8 3.5M1-1.5l.6 3.5", "#c79a37", 0.5);

export const ROCKS =
  fill(oval(1, 1.7, 4, 1.2), SHADOW) +
  inked("M-3 1.5l.8-3 2.4-.8 1.8 2v1.8zM1 2l.6-1.8 1.6-.2.8 2z", "#c9c6b4", "#6f705c");

export const POND =
  fill("M-10 0q0-6 8-5.5q4-2 8.5 0t3.5 7q-3 5-10 4.5t-10-6z", "#c9c98a") +
  inked("M-8.5 0q0-4.6 6.7-4.2q4-1.8 7.6 0t2.8 5.4q-2.6 3.8-8.6 3.4t-8.5-4.6z", "#62aec4", "#3f7f86") +
  stroke("M-4-1h3.5M1 1.5h4M2-2.2h2", "#d5f0ee", 0.6) +
  stroke("M-8 2.5l-.8-4M-7 3v-5M-6 3.3l.9-3.6", GREEN[0], 0.6);

const PLOT = "M-9-5.5q8-2.5 16.5-1q2.5 5.5 2 11.5q-9 2.5-18 1q-1.5-6-.5-11.5z";
const ROWS = "M-7.2-3.8q7-2 13.5-1M-7.4-1.1q7-2 14.3-1M-7.3 1.6q7-1.8 14.7-.8M-7 4.2q7-.8 14.5-.6";
const WHEAT = inked(PLOT, "#c7a23f", "#8b8a35") + stroke(ROWS, "#ecd16c", 1.9) + stroke(ROWS, "#fbeca6", 0.6, ".5 1.2");

// A dash of no length with a round cap is a dot: each row of coffee bushes is one stroke.
const COFFEE =
  inked(PLOT, "#b5b463", "#8ca04a") +
  `<g stroke-dasharray="0 2.65">${
    placed([0.4, 0.4], stroke(ROWS, SHADOW, 2.4)) +
    stroke(ROWS, GREEN[1], 2.4) +
    placed([-0.3, -0.4], stroke(ROWS, GREEN[2], 1.1))
  }</g>`;

/** @type {(random: Random) => string} */
export const crops = (random) =>
  `<g transform="rotate(${Math.round(random() * 40 - 20)})">${pick(random, [WHEAT, WHEAT, COFFEE])}</g>` +
  placed([-9, 5], bush(random), 0.38) +
  placed([-5.5, 7], bush(random), 0.3);
