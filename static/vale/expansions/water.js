/** The river, its source and its lake, and the bridges. */
import { fill, inked, oval, placed, stamps, stroke } from "../art/brush.js";
import { STONE } from "../art/buildings.js";
import { beside, edgeClearance, pathOf, spaced } from "../art/geometry.js";
import { ROCKS } from "../art/nature.js";

/** @import { Random } from "../art/brush.js" */
/** @import { Line, Point } from "../art/geometry.js" */

export const RIVER_WIDTH = 18;

const BANK = { damp: "#4f7f3240", sand: "#dcd39a" };
const WATER = { edge: "#2f6f96", shallow: "#4a9fd0", bright: "#69b9e2", foam: "#e4f6fb" };
/** A pool with a smaller radius than this is the source. */
const SMALLEST_LAKE = 20;

const BOAT =
  fill(oval(1, 3.6, 7, 1.4), "#1f547655") +
  inked("M-7 1h14l-3 3.2h-8z", "#8a5a2e") +
  inked("M.3-11v10.5h6z", "#fff8e7") +
  inked("M-.7-8v7.5h-4.3z", "#dd6a3a");

/** @type {(random: Random, river: Line, pool?: {at: Point, radius: number}) => string} */
export function water(random, river, pool) {
  const path = pathOf(river);
  /** @type {(colour: string, beyond: number) => string} */
  const layer = (colour, beyond) =>
    stroke(path, colour, RIVER_WIDTH + 2 * beyond) + (pool ? fill(oval(...pool.at, pool.radius + beyond), colour) : "");
  /** @type {(gap: number, share: number) => Point[]} */
  const along = (gap, share) =>
    [-gap, gap]
      .flatMap((side) => spaced(beside(river, side), 5))
      .filter((at) => edgeClearance(at) > 6 && random() < share);
  return (
    layer(BANK.damp, 2.5) +
    layer(BANK.sand, 0.6) +
    layer(WATER.edge, -1) +
    layer(WATER.shallow, -1.9) +
    layer(WATER.bright, -5) +
    stroke(stamps(along(3.2, 0.28), "m-2 0q1-1 2 0t2 0"), WATER.foam, 0.6) +
    stroke(stamps(along(9, 0.12), "l-.8-3.5m1.6 3.8v-4.5m.9 4.4l.9-3.2"), "#35672f", 0.6) +
    (pool ? placed(pool.at, pool.radius < SMALLEST_LAKE ? SPRING : LAKE) : "")
  );
}

const SPRING =
  stroke(oval(0, 1.5, 3.5, 2.4) + oval(0, 1.5, 7, 5), WATER.foam, 0.8, "4 2") +
  placed([-9, -9], ROCKS, 2.2) +
  placed([7, -12], ROCKS, 1.7) +
  placed([-1, -14], ROCKS, 2.8) +
  stroke("M-2-11q-1.5 5-.5 11M0-11.5v11.5M2-11q1.5 5 .5 11", WATER.foam, 1.3);

const LAKE =
  stroke("M-14 8q1.5-1.4 3 0t3 0M5 13q1.5-1.4 3 0t3 0M-12-9q1.5-1.4 3 0t3 0M9-8q1.5-1.4 3 0t3 0", WATER.foam, 0.7) +
  placed([1, 1], BOAT, 1.15);

const DECK =
  fill("M-14-5h29v15h-29z", "#14281e40") +
  inked("M-15-6.5q15-2 30 0v13q-15 2-30 0z", "#e9d9b0", "#e9d9b0") +
  stroke("M-9-5v10M-3-5.5v11M3-5.5v11M9-5v10", "#c9b283", 0.6) +
  stroke("M-15-7q15-2.4 30 0M-15 7q15 2.4 30 0", STONE.ink, 3.8) +
  stroke("M-15-7q15-2.4 30 0M-15 7q15 2.4 30 0", STONE.light, 2.5, "3.4 .5");

/** @type {(at: Point, quarters: number) => string} */
export const bridge = (at, quarters) => placed(at, `<g transform="rotate(${(quarters % 2) * 90})">${DECK}</g>`);
