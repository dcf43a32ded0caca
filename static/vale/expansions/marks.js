/**
 * Inns, cathedrals and goods, each drawn round its middle at the origin. On a phone a tile is 40 pixels wide, so each
 * has one large area of a colour that nothing else on a tile has, and the goods differ in outline too.
 */
import { box, fill, INK, inked, oval, placed, SHADOW, stroke } from "../art/brush.js";

const LIME = "#fff8e7";
const GOLD = "#ffd24a";
const BLUE = { roof: "#2c4fb0", shade: "#1d3680" };
const TIMBER = "#6b4424";

const INN =
  fill(oval(0, 3, 18, 14), "#e4c98c") +
  fill("M-13 11l3 2.5h26v-15l-4-4z", SHADOW) +
  inked(box(-13, -1, 26, 12), LIME) +
  stroke("M-13 3.5h26M-7-1v12M7-1v12", TIMBER, 0.8) +
  fill(box(-11.4, 5.2, 2.8, 3.2) + box(8.6, 5.2, 2.8, 3.2), "#f0a51e") +
  inked("M-2.8 11v-4a2.8 2.8 0 0 1 5.6 0v4z", "#7c4a26") +
  inked(box(6, -16, 3.4, 6), "#aaa090") +
  stroke("M-15.5-.5l5-12.5h21l5 12.5z", LIME, 2.4) +
  inked("M-15.5-.5l5-12.5h21l5 12.5z", BLUE.roof, "#101f4d") +
  fill("M10.4-12.7l4.7 11.9h-4z", BLUE.shade) +
  // The sign of the house: a foaming mug.
  stroke("M2.5-7.5h2.3v3.2h-2.3", GOLD, 1.1) +
  fill(box(-3.8, -9, 6.4, 6.8), GOLD) +
  fill(oval(-2.6, -9.2, 1.7) + oval(-0.5, -9.8, 1.8) + oval(1.5, -9.2, 1.6), "#fff");

/** @type {(x: number) => string} */
const belfry = (x) =>
  inked(box(x - 5.5, -12, 11, 36), LIME) +
  fill(box(x + 3, -11.7, 2.3, 35.4), "#5a40302e") +
  inked(`M${x - 6.5}-12l6.5-17 6.5 17z`, "#5b3a9c", "#2a1a4d") +
  fill(`M${x - 2}-2v-4.5a2 2 0 0 1 4 0v4.5zM${x - 1.5} 14v-5a1.5 1.5 0 0 1 3 0v5z`, "#3a2a63") +
  stroke(`M${x - 5.3} 2h10.6`, "#e8b23c", 1.3) +
  inked(oval(x, -29.5, 1.4), GOLD);

const CATHEDRAL =
  inked(oval(0, 5, 33, 28), "#efe3c6", "#b9a47a") +
  stroke(oval(0, 5, 30.5, 25.5), "#d5c39a", 1.2, "2.5 1.5") +
  fill("M-22 24l3 3h46v-34l-5-5z", SHADOW) +
  inked("M-12-7q0-15 12-18q12 3 12 18z", GOLD) +
  fill("M2-24q9.5 4 9.7 17h-5q0-11-4.7-17z", "#dd9f1c") +
  stroke("M0-25v-8M-2.8-30h5.6", INK, 1.3) +
  inked("M-12 24v-28l12-7 12 7v28z", LIME) +
  belfry(-17) +
  belfry(17) +
  inked(oval(0, 2, 5), "#5b3a9c") +
  stroke("M-5 2h10M0-3v10M-3.5-1.5l7 7M3.5-1.5l-7 7", GOLD, 0.7) +
  inked("M-5 24v-7a5 5 0 0 1 10 0v7z", "#7c4a26") +
  stroke("M0 12v12", INK, 0.5);

/** @type {(outline: string, colour: string, ink: string) => string} */
const plaque = (outline, colour, ink) =>
  placed([1.5, 2], fill(outline, SHADOW), 1.1) + stroke(outline, LIME, 4) + inked(outline, colour, ink);

const GRAPES = [
  [-5, -2.5],
  [0, -2.5],
  [5, -2.5],
  [-2.5, 2],
  [2.5, 2],
  [0, 6.5],
];
const WINE =
  plaque(oval(0, 0, 13), "#6d1140", "#3a0620") +
  fill("M0-5.5q0-5 7-5q-1 5-7 5z", "#8fce5a") +
  stroke("M0-4v-3l-2.5-3", "#e9c98f", 1.2) +
  inked(GRAPES.map(([x, y]) => oval(x, y, 2.6)).join(""), "#f6cbe8", "#6d1140");

const KERNELS = [-5, -0.5, 4].map((y) => `M0 ${y + 3}q-5.5-.5-5.5-5.5q5 .5 5.5 5.5q.5-5 5.5-5.5q0 5-5.5 5.5z`);
const GRAIN =
  plaque("M0-15l12.5 7.5v15l-12.5 7.5-12.5-7.5v-15z", "#ffd21f", "#8a5d00") +
  stroke("M0 12v-16", "#6b3d08", 1.3) +
  inked(`${KERNELS.join("")}M0-5q-3-3.5 0-7.5q3 4 0 7.5z`, "#8a4d0c", "#ffd21f");

const CLOTH =
  plaque(box(-12, -11.5, 24, 23), "#1477c9", "#083a66") +
  inked("M-7-6h14v13q-2.3-2-4.7 0t-4.6 0t-4.7 0z", "#fff", "#083a66") +
  stroke("M-3.5-4v11.3M0-4v11M3.5-4v10.3", "#4aa5ea", 1.4) +
  inked("M-7.5-8.5h15a2.2 2.2 0 0 1 0 4.4h-15a2.2 2.2 0 0 1 0-4.4z", "#d7ecff", "#083a66");

/** @type {Record<string, import("../art/tile.js").Emblem>} */
export const MARKS = {
  inn: { marks: INN, radius: 19 },
  cathedral: { marks: CATHEDRAL, radius: 35 },
  wine: { marks: WINE, radius: 16 },
  grain: { marks: GRAIN, radius: 18 },
  cloth: { marks: CLOTH, radius: 16 },
};
