/** A live game as the server tells it. docs/live.md says what each key means. */

/** @import {Card} from "../rules/cards.js" */
/** @import {ScoredWord} from "../rules/round.js" */
/** @import {Upgrade} from "../rules/upgrades.js" */

/**
 * @typedef {object} Player
 * @property {"playing" | "passed" | "eliminated"} status
 * @property {number} points
 * @property {number} total
 * @property {number} passed
 * @property {number} plays
 * @property {number} discards
 * @property {number | null} place
 */

/**
 * @typedef {object} Summary
 * @property {number} round
 * @property {number} target
 * @property {string} wheel
 * @property {{seat: number, passed: boolean, points: number, words: ScoredWord[]}[]} players
 * @property {ScoredWord | null} missed
 */

/**
 * @typedef {object} State
 * @property {number} round
 * @property {"play" | "pick"} phase
 * @property {number} target
 * @property {Upgrade[]} upgrades
 * @property {string} wheel
 * @property {number | null} wildcard
 * @property {ScoredWord[]} words
 * @property {number | null} first
 * @property {number | null} picker
 * @property {Card[]} cards
 * @property {Player[]} players
 * @property {(ScoredWord & {seat: number, round: number}) | null} best_word
 * @property {Summary[]} summaries as of the last snapshot
 */

/** @typedef {import("../../common/table/types.js").Table<State>} LiveTable */
/** @typedef {import("../../common/table/types.js").Snapshot<State>} LiveSnapshot */

export {};
