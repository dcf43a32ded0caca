/** Where walls and trails run. A wall joins two corners, and a trail meets a side squarely at its middle. */
import { CENTRE, curve, mirrored, turn, turnLine } from "./geometry.js";

/** @import { Line, Point } from "./geometry.js" */

export const MILL_RADIUS = 25;

// Each wall is drawn with its village to the north, clockwise round the village.
// prettier-ignore
const WALLS = {
  cap: curve([100, 0], [88, 15], [72, 28], [50, 33], [28, 28], [12, 15], [0, 0]),
  // Two villages that start at one corner lean apart, to keep a wedge of grass between them.
  leaningCap: curve([100, 0], [91, 15], [77, 28], [58, 31], [41, 21], [23, 8], [0, 0]),
  corner: curve([100, 0], [89, 20], [73, 35], [57, 57], [35, 73], [20, 89], [0, 100]),
  slimCorner: curve([100, 0], [83, 17], [62, 29], [47, 47], [29, 62], [17, 83], [0, 100]),
  waist: curve([100, 100], [86, 87], [69, 77], [50, 74], [31, 77], [14, 87], [0, 100]),
  bay: curve([100, 100], [89, 81], [72, 67], [50, 62], [28, 67], [11, 81], [0, 100]),
};

// Each trail starts on the west side.
// prettier-ignore
const TRAILS = {
  straight: curve([0, 50], [7, 50], [20, 47], [34, 44], [50, 50], [66, 56], [80, 53], [93, 50], [100, 50]),
  detour: curve([0, 50], [7, 50], [20, 53], [35, 61], [50, 64], [65, 61], [80, 53], [93, 50], [100, 50]),
  bend: curve([0, 50], [7, 50], [19, 49], [34, 52], [45, 61], [48, 76], [50, 93], [50, 100]),
  tightBend: curve([0, 50], [7, 50], [20, 55], [34, 66], [45, 80], [50, 93], [50, 100]),
};

/** @type {(side: number, walledSides: number[]) => Line} */
function cap(side, walledSides) {
  if (walledSides.includes((side + 3) % 4)) return WALLS.leaningCap;
  return walledSides.includes((side + 1) % 4) ? mirrored(WALLS.leaningCap) : WALLS.cap;
}

/**
 * The walls of one village, in clockwise order: one across each run of sides that the village doesn't reach.
 * @param {number[]} sides The village's, where north is 0.
 * @param {number[]} walledSides Those of every village on the tile.
 * @param {boolean} hasTrail
 * @returns {Line[]}
 */
export function wallsOf(sides, walledSides, hasTrail) {
  return sides
    .filter((side) => !sides.includes((side + 1) % 4))
    .map((side) => {
      if (sides.length === 1) return turnLine(cap(side, walledSides), side);
      if (sides.length === 3) return turnLine(WALLS.bay, side + 3);
      if (sides.includes((side + 2) % 4)) return turnLine(WALLS.waist, side + 3);
      return turnLine(hasTrail ? WALLS.slimCorner : WALLS.corner, side);
    });
}

/**
 * A trail that crosses its tile, keeping away from any village.
 * @param {number[]} sides Its two sides, in order.
 * @param {number[]} walledSides
 * @returns {Line}
 */
export function throughTrail([first, second], walledSides) {
  if (second - first === 2) {
    return walledSides.length ? turnLine(TRAILS.detour, walledSides[0]) : turnLine(TRAILS.straight, first + 1);
  }
  const start = second - first === 1 ? second : first;
  return turnLine(walledSides.length > 1 ? TRAILS.tightBend : TRAILS.bend, start + 1);
}

/**
 * A trail from the middle of a side to the place where it ends.
 * @param {number} side
 * @param {Point} end
 * @returns {Line}
 */
export function endingTrail(side, end) {
  const [x, y] = turn(end, 4 - side);
  return turnLine(curve([50, 0], [50, 6], [(50 + x) / 2 + y / 25, y * 0.55], [x, y]), side);
}

/**
 * Where trails meet: the centre, or a little further from the tile's village.
 * @param {number[]} walledSides
 * @returns {Point}
 */
export const crossroads = (walledSides) => (walledSides.length ? turn([50, 62], walledSides[0]) : CENTRE);
