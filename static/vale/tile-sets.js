/** The tiles that this page knows. An expansion's tiles and art are fetched only for a page that needs them. */
import BASE from "./tiles.js";

/** @import { TileData } from "./tiles.js" */
/** @typedef {Record<string, TileData>} TileSet */

/** In the order in which records list them. */
export const EXPANSIONS = /** @type {const} */ (["river", "inns", "traders"]);
export const GOODS = ["wine", "grain", "cloth"];

/**
 * Every kind that has been loaded.
 * @type {TileSet}
 */
export const TILES = { ...BASE };

/** @type {Record<string, TileSet>} */
export const TILE_SETS = { base: BASE };

/** Rejects if the network fails. */
export async function loadExpansions() {
  (await import("./expansions/install.js")).install();
}

/**
 * The tiles of one game, in the order of the pile before its shuffle.
 * @type {(expansions: readonly string[]) => TileSet}
 */
export const tilesOf = (expansions) => Object.assign({}, ...["base", ...expansions].map((name) => TILE_SETS[name]));

/**
 * The kinds in a text that joins them, such as "CR10I7".
 * @type {(joined: string) => string[]}
 */
export const kindsIn = (joined) => joined.match(/[A-Z]\d*/g) ?? [];
