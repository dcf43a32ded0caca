/** The few marks that a tile is painted with, as SVG text. */
import { rounded } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/** @typedef {() => number} Random A number from 0 up to 1. */
/** @typedef {{at: Point, marks: string}} Figure Something that stands upright, drawn with its foot at the origin. */

export const INK = "#4a3524";
export const SHADOW = "#26301a45";

/** @type {(path: string, colour: string) => string} */
export const fill = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** @type {(path: string, colour: string, width: number, dashes?: string) => string} */
export const stroke = (path, colour, width, dashes) =>
  `<path d="${path}" stroke="${colour}" stroke-width="${width}"` +
  (dashes ? ` stroke-dasharray="${dashes}" stroke-linecap="butt"/>` : "/>");

/**
 * A filled shape with a line of ink round it.
 * @type {(path: string, colour: string, ink?: string) => string}
 */
export const inked = (path, colour, ink = INK) => `<path d="${path}" fill="${colour}" stroke="${ink}"/>`;

/** @type {(at: Point, marks: string, scale?: number) => string} */
export const placed = ([x, y], marks, scale = 1) =>
  `<g transform="translate(${rounded(x)} ${rounded(y)})scale(${scale.toFixed(2)})">${marks}</g>`;

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export function oval(x, y, rx, ry = rx) {
  const arc = `a${rounded(rx)} ${rounded(ry)} 0 1 0`;
  return `M${rounded(x - rx)} ${rounded(y)}${arc} ${2 * rounded(rx)} 0${arc} ${-2 * rounded(rx)} 0`;
}

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const box = (x, y, width, height) => `M${rounded(x)} ${rounded(y)}h${width}v${height}h${-width}z`;

/**
 * One path with the same small mark at many points: far cheaper to draw than an element for each.
 * @type {(points: Point[], mark: string) => string}
 */
export const stamps = (points, mark) => points.map(([x, y]) => `M${rounded(x)} ${rounded(y)}${mark}`).join("");

/**
 * The same numbers for the same name, so that a tile looks the same to every player (Park and Miller's generator).
 * @type {(name: string) => Random}
 */
export function seeded(name) {
  const modulus = 2 ** 31 - 1;
  let state = [...name].reduce((sum, letter) => (sum * 7919 + letter.charCodeAt(0) ** 3) % modulus, 1);
  return () => (state = (state * 48271) % modulus) / modulus;
}

/** @type {<Item>(random: Random, items: Item[]) => Item} */
export const pick = (random, items) => items[Math.floor(random() * items.length)];

/** @type {(random: Random, count: number) => Point[]} */
export const sprinkle = (random, count) => Array.from({ length: count }, () => [random() * 100, random() * 100]);
