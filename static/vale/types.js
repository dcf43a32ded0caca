/** O Vale's part of the protocol. docs/protocol.md says what each key means. */

/** @typedef {"trail" | "village" | "mill" | "pasture"} FeatureKind */
/** @typedef {{x: number, y: number}} Cell */
/** @typedef {Cell & {rotation: number}} Placement */
/** @typedef {Placement & {kind: string}} Tile */
/** @typedef {Cell & {spot: string}} Site One feature of one tile of the board. */
/** @typedef {Site & {seat: number}} Guard */
/** @typedef {[x: number, y: number, spot: string]} Part */
/** @typedef {Placement & {guard: string | null}} Move */
/** @typedef {Move & {seat: number, tile: string, by: "player" | "bot" | "clock", scorings: Scoring[], discarded?: string}} Turn */

/**
 * @typedef {object} Scoring
 * @property {FeatureKind} feature
 * @property {boolean} closed
 * @property {number} points
 * @property {number[]} owners
 * @property {number} tiles
 * @property {number} banners
 * @property {Part[]} parts
 * @property {Part[][]} villages
 * @property {[seat: number, x: number, y: number, spot: string][]} guards
 * @property {number | null} [if_closed] in an insight only
 */

/** @typedef {{places: number[], scorings: Scoring[], points: Record<FeatureKind, number>[]}} Result */

/**
 * @typedef {object} Game
 * @property {number} turn
 * @property {"place" | "guard"} phase
 * @property {number} current
 * @property {string | null} tile
 * @property {[x: number, y: number, rotation: number][]} placements
 * @property {[x: number, y: number, rotation: number] | null} pending
 * @property {string[]} spots
 * @property {number[]} scores
 * @property {number[]} supply
 * @property {number} left
 * @property {string} discarded
 * @property {Result | null} result
 * @property {Turn[]} [turns]
 */

/**
 * @typedef {object} Insight
 * @property {Scoring[]} features
 * @property {Record<string, number>} remaining
 * @property {[x: number, y: number][]} dead
 * @property {number[]} projected
 */

/** @typedef {{seat: number, cost: number, better: Move | null, projected: number[]}} Verdict */

/** @typedef {import("../common/table/types.js").Table<Game>} Table */
/** @typedef {import("../common/table/types.js").Snapshot<Game>} Snapshot */

export {};
