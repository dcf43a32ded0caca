/**
 * Where an expansion tile's walls, trails and river run, at rotation 0. A tile that is not listed, or whatever its
 * entry leaves out, is drawn as the base game would draw it. Lines meet only where they share a waypoint.
 */
import { curve, reversed, turnLine } from "../art/geometry.js";

/** @import { Line, Point } from "../art/geometry.js" */

/**
 * @typedef {object} Sketch
 * @property {Line[][]} [walls] For each village, clockwise round it.
 * @property {Line[]} [trails] In the order of the tile's data. One that ends on the tile is drawn from its side.
 * @property {Line} [river] From a side of the tile.
 * @property {{at: Point, radius: number}} [pool] The source or the lake, at whose edge the river ends.
 * @property {{at: Point, radius: number}} [yard] A mill's, when it is not in the middle.
 * @property {Point} [hub] The crossroads.
 * @property {Line[]} [lanes] Short ways from the crossroads to a gate. They part pastures, and belong to no trail.
 * @property {{at: Point, quarters: number}} [bridge] With no turn, it carries a trail from west to east.
 * @property {Point} [mark] Where its inn, cathedral or good stands.
 */

// These walls have their village to the north.
// prettier-ignore
const WALLS = {
  lowCap: curve([100, 0], [86, 9], [70, 19], [50, 24], [30, 19], [14, 9], [0, 0]),
  hollowCorner: curve([100, 0], [82, 14], [61, 27], [44, 44], [27, 61], [14, 82], [0, 100]),
  bay: curve([100, 100], [88, 82], [71, 71], [50, 67], [29, 71], [12, 82], [0, 100]),
  deepBay: curve([100, 100], [90, 79], [73, 62], [50, 56], [27, 62], [10, 79], [0, 100]),
  // It leaves its corners at a narrow angle, so that a village can run between two of these to a corner.
  lens: curve([100, 100], [86, 91], [70, 76], [50, 68], [30, 76], [14, 91], [0, 100]),
  slope: curve([100, 100], [80, 88], [56, 73], [36, 54], [22, 34], [12, 16], [0, 0]),
};

/** @type {(side: number) => Line[]} */
const lowCap = (side) => [turnLine(WALLS.lowCap, side)];
const CORNER = [WALLS.hollowCorner];
const BAYS = [WALLS.bay, turnLine(WALLS.bay, 2)];
const SPUR = [turnLine(WALLS.lens, 3), WALLS.lens];
const ABOVE_A_CAP = [[WALLS.deepBay, reversed(WALLS.lowCap)], lowCap(2)];

// prettier-ignore
const COURSES = {
  meander: curve([0, 50], [7, 50], [20, 46], [34, 43], [50, 50], [66, 57], [80, 54], [93, 50], [100, 50]),
  gentle: curve([0, 50], [7, 50], [28, 52], [50, 50], [72, 48], [93, 50], [100, 50]),
  sag: curve([0, 50], [7, 50], [28, 55], [50, 57], [72, 55], [93, 50], [100, 50]),
  bend: curve([0, 50], [7, 50], [22, 48], [38, 50], [49, 61], [51, 78], [50, 93], [50, 100]),
  tightBend: curve([0, 50], [7, 50], [21, 54], [35, 65], [46, 79], [50, 93], [50, 100]),
};

/** @type {Record<string, Sketch | undefined>} */
// prettier-ignore
export const SKETCHES = {
  R1: { river: curve([100, 50], [93, 50], [80, 54], [66, 53], [53, 48]), pool: { at: [40, 48], radius: 13 } },
  R2: { river: COURSES.meander },
  R3: { river: COURSES.bend },
  R4: { river: turnLine(COURSES.meander, 1), trails: [COURSES.gentle], bridge: { at: [50, 50], quarters: 0 } },
  R5: { river: COURSES.tightBend, trails: [turnLine(COURSES.tightBend, 2)] },
  R6: {
    river: curve([0, 50], [7, 50], [18, 55], [32, 64], [50, 67], [68, 64], [82, 55], [93, 50], [100, 50]),
    trails: [curve([50, 100], [50, 88], [50, 67], [50, 52])],
    yard: { at: [50, 31], radius: 21 },
    bridge: { at: [50, 67], quarters: 1 },
  },
  R7: {
    walls: [lowCap(0)],
    river: COURSES.sag,
    trails: [curve([50, 100], [50, 86], [50, 57], [50, 40], [50, 24])],
    bridge: { at: [50, 57], quarters: 1 },
  },
  R8: { walls: [lowCap(0), lowCap(2)], river: COURSES.gentle },
  R9: { walls: [CORNER], river: turnLine(COURSES.tightBend, 3) },
  R10: { river: curve([0, 50], [7, 50], [17, 48], [29, 50]), pool: { at: [54, 50], radius: 25 } },

  I1: { mark: [54, 33] },
  I2: { mark: [58, 30] },
  I3: { mark: [78, 27] },
  I4: { walls: [lowCap(0)], mark: [69, 66] },
  I5: { walls: [CORNER], mark: [72, 70] },
  I6: { walls: [CORNER], trails: [turnLine(COURSES.bend, 3)], mark: [78, 77] },
  I7: { mark: [50, 46] },
  I8: { trails: [turnLine(COURSES.tightBend, 1), turnLine(COURSES.tightBend, 3)] },
  I10: { walls: [[turnLine(WALLS.lens, 3), WALLS.slope]] },
  I12: { hub: [50, 50], lanes: [[[50, 50], [50, 33]], [[50, 50], [50, 67]]] },
  I13: { walls: [lowCap(0), lowCap(1), lowCap(3)] },
  I14: { walls: [lowCap(0), lowCap(1), lowCap(2), lowCap(3)] },
  I16: { walls: [CORNER, lowCap(2)] },
  I17: { walls: [BAYS] },

  T2: { walls: [SPUR] },
  T3: {
    walls: [CORNER],
    trails: [curve([100, 50], [92, 50], [76, 44], [61, 27]), curve([50, 100], [50, 92], [44, 76], [27, 61])],
  },
  T4: { walls: [CORNER, [turnLine(WALLS.hollowCorner, 2)]] },
  T6: { walls: [[WALLS.bay, reversed(WALLS.lowCap)]] },
  T7: { walls: [BAYS] },
  T8: { walls: ABOVE_A_CAP },
  T12: { walls: [SPUR] },
  T13: { walls: [CORNER, lowCap(2)], trails: [curve([100, 50], [93, 50], [70, 52], [44, 44])] },
  T14: { walls: [[WALLS.bay, reversed(WALLS.lowCap)]] },
  T17: { walls: [SPUR] },
  T18: { walls: [CORNER, lowCap(2)], trails: [curve([100, 50], [93, 50], [70, 52], [44, 44])] },
  T19: { walls: [CORNER, lowCap(1), lowCap(2)] },
  T20: { walls: ABOVE_A_CAP },
  T21: { trails: [curve([100, 50], [93, 50], [78, 56], [61, 56], [51, 46], [50, 33])] },
  T22: { hub: [50, 50], lanes: [[[50, 50], [50, 33]]] },
  T23: { trails: [turnLine(COURSES.gentle, 1), COURSES.gentle], bridge: { at: [50, 50], quarters: 0 } },
};
