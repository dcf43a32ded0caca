/** The board that a list of turns leaves behind. It only adds up what the server reported. */

/** @import { Cell, FeatureKind, Guard, Move, Scoring, Tile, Turn } from "./types.js" */

/** @type {Tile} */
const START = { kind: "D", x: 0, y: 0, rotation: 0 };

/** @type {(cell: Cell) => string} */
export const keyOf = ({ x, y }) => `${x},${y}`;

/** @type {(a: Cell | null | undefined, b: Cell) => boolean} */
export const sameCell = (a, b) => a?.x === b.x && a.y === b.y;

/** @type {(turn: Turn) => Tile} */
export const tileOf = ({ tile, x, y, rotation }) => ({ kind: tile, x, y, rotation });

/** @type {(spot: string) => FeatureKind} */
export const featureOf = (spot) => /** @type {FeatureKind} */ (spot.split(":")[0]);

/** @type {(scoring: Scoring) => Guard[]} */
export const guardsOf = (scoring) => scoring.guards.map(([seat, x, y, spot]) => ({ seat, x, y, spot }));

/** @type {(scoring: Scoring) => Cell[]} */
export const cellsOf = (scoring) => [...scoring.parts, ...scoring.villages.flat()].map(([x, y]) => ({ x, y }));

/**
 * A feature can close with nobody on it, and a pasture can be worth nothing.
 * @type {(scorings: Scoring[]) => Scoring[]}
 */
export const paying = (scorings) => scorings.filter(({ owners, points }) => owners.length > 0 && points > 0);

/** @type {(turns: Turn[]) => Tile[]} */
export const tilesAfter = (turns) => [START, ...turns.map(tileOf)];

/**
 * A guard stands from its turn until a scoring names it.
 * @type {(turns: Turn[]) => Guard[]}
 */
export function guardsAfter(turns) {
  const home = new Set(turns.flatMap((turn) => turn.scorings.flatMap(guardsOf)).map(keyOf));
  return turns.flatMap(({ seat, x, y, guard }) =>
    guard && !home.has(keyOf({ x, y })) ? [{ seat, x, y, spot: guard }] : [],
  );
}

/** @type {(scorings: Scoring[], seat: number) => number} */
export const pointsFrom = (scorings, seat) =>
  scorings.reduce((sum, { owners, points }) => sum + (owners.includes(seat) ? points : 0), 0);

/**
 * A move as one text, which the table and a record give alike.
 * @type {(move: Move) => string}
 */
export const moveText = ({ x, y, rotation, guard }) => `${x},${y},${rotation},${guard ?? ""}`;
