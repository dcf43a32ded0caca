/** What grows and grazes. Each is drawn round its middle at the origin. */
import { fill, inked, oval, pick, SHADOW, stroke } from "./brush.js";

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

/**
 * A small plot in rows, of wheat, cane or coffee.
 * @type {(random: Random) => string}
 */
export function crops(random) {
  const [soil, plant, dashes] = pick(random, [
    ["#c9b54e", "#ead878", "9 .4"],
    ["#a9bf55", "#6f9f3c", "1.6 .5"],
    ["#b3b455", "#4f8638", "1.5 .9"],
  ]);
  const rows = [-4.2, -1.4, 1.4, 4.2].map((y) => `M-8.5 ${y}q8.5-1.5 17 0`).join("");
  return `<g transform="rotate(${Math.round(random() * 50 - 25)})">${
    inked("M-9.5-6q9.5-1.6 19 0v12q-9.5-1.2-19 0z", soil, "#6d8f3a") + stroke(rows, plant, 1.6, dashes)
  }</g>`;
}
