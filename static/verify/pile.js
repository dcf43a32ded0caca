/** O Vale's pile, and which of its tiles each turn must have drawn. */
import { Stream } from "./fairness.js";

/** @typedef {Record<string, import("../vale/tiles.js").TileData>} Tiles */
/** @typedef {{x: number, y: number, rotation: number}} Placement */

const START_TILE = "D";
const SOURCE = "R1";
const SIDES = ["N", "E", "S", "W"];
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * @param {Tiles} tiles of the base game, then of each expansion, in the order of their files
 * @param {string} seed
 * @param {readonly string[]} salts
 */
export function shuffledPile(tiles, seed, salts) {
  const start = startOf(tiles);
  const all = Object.entries(tiles).flatMap(([kind, { count }]) => Array(count - Number(kind === start)).fill(kind));
  // The river's middle comes first, then the lake, which has only one river side, then the tiles with none.
  const stacks = [2, 1, 0].map((sides) => all.filter((kind) => (tiles[kind].river?.length ?? 0) === sides));
  const stream = new Stream(seed, "vale", salts);
  return stacks.flatMap((stack) => /** @type {string[]} */ (stream.shuffled(stack)));
}

/** @param {Tiles} tiles */
const startOf = (tiles) => (SOURCE in tiles ? SOURCE : START_TILE);

/**
 * Deals a pile as the rules do. It keeps the board's edges to see for itself that a tile fits nowhere: taking the
 * record's word for that would let a server skip any tile that it disliked.
 */
export class Dealer {
  /** @type {Set<string>} */
  #taken = new Set();
  /** @type {Map<string, (string | null)[]>} For each open cell, the edge that each side must match, if any. */
  #demands = new Map();
  #tiles;
  #pile;

  /**
   * @param {Tiles} tiles
   * @param {readonly string[]} pile
   */
  constructor(tiles, pile) {
    this.#tiles = tiles;
    this.#pile = [...pile];
    this.lay(startOf(tiles), { x: 0, y: 0, rotation: 0 });
  }

  /** The next tile that fits, or null at the end; and those before it that fitted nowhere. */
  draw() {
    /** @type {string[]} */
    const discarded = [];
    for (let tile; (tile = this.#pile.shift());) {
      if (this.#fitsSomewhere(tile)) return { tile, discarded };
      discarded.push(tile);
    }
    return { tile: null, discarded };
  }

  /**
   * @param {string} kind
   * @param {Placement} placement
   */
  lay(kind, { x, y, rotation }) {
    this.#taken.add(`${x},${y}`);
    this.#demands.delete(`${x},${y}`);
    this.#edges(kind, rotation).forEach((edge, side) => {
      const neighbour = `${x + STEPS[side][0]},${y + STEPS[side][1]}`;
      if (this.#taken.has(neighbour)) return;
      const demand = this.#demands.get(neighbour) ?? SIDES.map(() => null);
      demand[(side + 2) % 4] = edge;
      this.#demands.set(neighbour, demand);
    });
  }

  /** @param {string} kind */
  #fitsSomewhere(kind) {
    const rotations = SIDES.map((_, rotation) => this.#edges(kind, rotation));
    return [...this.#demands].some(([cell, demand]) =>
      rotations.some(
        (edges) =>
          demand.every((edge, side) => edge === null || edge === edges[side]) && this.#riverAllows(cell, demand, edges),
      ),
    );
  }

  /**
   * A river tile must join the river's open end, and the five cells beside and beyond the next one must be empty.
   * @param {string} cell
   * @param {(string | null)[]} demand
   * @param {string[]} edges
   */
  #riverAllows(cell, demand, edges) {
    if (!edges.includes("river")) return true;
    if (!demand.includes("river")) return false;
    const outlet = edges.findIndex((edge, side) => edge === "river" && demand[side] === null);
    if (outlet < 0) return true;
    const [x, y] = cell.split(",").map(Number);
    const [dx, dy] = STEPS[outlet];
    return [1, 2].every((ahead) =>
      [-1, 0, 1].every((aside) => !this.#taken.has(`${x + ahead * dx + aside * dy},${y + ahead * dy + aside * dx}`)),
    );
  }

  /**
   * @param {string} kind
   * @param {number} rotation
   */
  #edges(kind, rotation) {
    const { villages, trails, river } = this.#tiles[kind];
    return SIDES.map((_, index) => {
      const side = SIDES[(index - rotation) & 3];
      if (river?.includes(side)) return "river";
      if (villages.some(({ sides }) => sides.includes(side))) return "village";
      return trails.some((sides) => sides.includes(side)) ? "trail" : "pasture";
    });
  }
}
