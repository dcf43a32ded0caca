/** The server's legal placements, as places to choose among. */
import { keyOf, sameCell } from "./position.js";

/** @import { Cell, Game } from "./types.js" */

/** @typedef {Cell & {rotations: number[]}} Place */

/** @type {(a: Cell, b: Cell) => number} */
const byRow = (a, b) => a.y - b.y || a.x - b.x;

/** @type {(a: Cell, b: Cell) => number} */
const byColumn = (a, b) => a.x - b.x || a.y - b.y;

/**
 * In reading order.
 * @type {(placements: Game["placements"]) => Place[]}
 */
export function placesOf(placements) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  for (const [x, y, rotation] of placements) {
    const key = keyOf({ x, y });
    places.set(key, { x, y, rotations: [...(places.get(key)?.rotations ?? []), rotation].sort() });
  }
  return [...places.values()].sort(byRow);
}

/**
 * The first rotation that fits, going clockwise from `wanted`.
 * @type {(place: Place, wanted: number) => number}
 */
export const fittingRotation = ({ rotations }, wanted) => rotations.find((each) => each >= wanted) ?? rotations[0];

/**
 * Where an arrow key leads: along the row or column, then on to the next one, so that any one key visits them all.
 * @template {Cell} Stop
 * @param {Stop[]} stops
 * @param {Cell | null} from
 * @param {Cell} direction
 */
export function nextStop(stops, from, direction) {
  const route = [...stops].sort(direction.x === 0 ? byColumn : byRow);
  if (direction.x + direction.y < 0) route.reverse();
  return route[(route.findIndex((stop) => sameCell(from, stop)) + 1) % route.length];
}
