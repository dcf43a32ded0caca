/** The regions into which walls, trails and a river cut a tile. */
import { beside, clearance, distance, reversed, rim } from "../art/geometry.js";

/** @import { Line, Point } from "../art/geometry.js" */
/** @import { Border } from "../art/layout.js" */

/** @type {(a: Point, b: Point) => boolean} */
export const meet = (a, b) => distance(a, b) < 0.01;

/** @type {(line: Line) => Point} */
export const endOf = (line) => line[line.length - 1];

/**
 * Every stretch of border between two meetings, in both directions.
 * @type {(borders: Border[]) => Border[]}
 */
function stretchesOf(borders) {
  return borders.flatMap(({ line, width }) => {
    const others = borders.flatMap((other) => (other.line === line ? [] : other.line));
    const cuts = [...line.keys()].filter(
      (i) => i === 0 || i === line.length - 1 || others.some((point) => meet(point, line[i])),
    );
    const pieces = cuts.slice(1).map((cut, i) => line.slice(cuts[i], cut + 1));
    return [...pieces, ...pieces.map(reversed)].map((piece) => ({ line: piece, width }));
  });
}

/**
 * How far to the right a walker turns from one line on to the next. Going back the same way is the furthest left.
 * @type {(from: Line, to: Line) => number}
 */
function rightTurn(from, to) {
  const [before, at, after] = [from[from.length - 2], to[0], to[1]];
  if (meet(before, after)) return -Infinity;
  const [ax, ay, bx, by] = [at[0] - before[0], at[1] - before[1], after[0] - at[0], after[1] - at[1]];
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
}

/**
 * The outline of a region, found as one finds the way round a room: by always turning as far right as one can.
 * @param {Border[]} borders
 * @param {number | Line} start A half side of the region, or else a border that has the region on its right.
 * @returns {Line} Clockwise.
 */
export function regionOutline(borders, start) {
  const halves = Array.from({ length: 8 }, (_, half) => ({ line: [rim(half), rim(half + 1)], width: 0 }));
  const ways = [...halves, ...stretchesOf(borders)];
  const first =
    typeof start === "number"
      ? halves[start]
      : ways.find(({ line }) => meet(line[0], start[0]) && meet(line[1], start[1]));
  /** @type {Line} */
  const outline = [];
  for (let way = first; way && (way !== first || outline.length === 0);) {
    const { line, width } = way;
    outline.push(...beside(line, width / 2));
    const onward = ways.filter((next) => meet(next.line[0], endOf(line)));
    way = onward.reduce((best, next) => (rightTurn(line, next.line) > rightTurn(line, best.line) ? next : best));
  }
  // Where two borders meet, the edge of one starts inside the other.
  return outline.filter((point) => borders.every(({ line, width }) => clearance([line], point) > width / 2 - 0.5));
}
