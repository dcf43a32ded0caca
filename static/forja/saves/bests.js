/** Personal bests. They only ever rise, so two copies are joined by keeping the higher of each. */

import { roundsPassed, total } from "../rules/run.js";

/** @import {ScoredWord} from "../rules/round.js" */
/** @import {Run} from "../rules/run.js" */

/** @typedef {{round: number, score: number, word: ScoredWord | null}} Bests `round` is the highest reached. Passing a round reaches the next, whether or not the player goes on */
/** @typedef {keyof Bests} Best */

/** @type {Bests} */
export const NO_BESTS = { round: 0, score: 0, word: null };
export const BESTS = /** @type {Best[]} */ (Object.keys(NO_BESTS));

/**
 * A tie is settled by the alphabet, so that two tabs agree whichever of them writes last.
 * @param {ScoredWord | null} a
 * @param {ScoredWord | null} b
 */
function betterWord(a, b) {
  if (!a || !b) return a ?? b;
  return a.points > b.points || (a.points === b.points && a.word < b.word) ? a : b;
}

/**
 * @param {Bests} a
 * @param {Bests} b
 * @returns {Bests}
 */
export function joinBests(a, b) {
  return { round: Math.max(a.round, b.round), score: Math.max(a.score, b.score), word: betterWord(a.word, b.word) };
}

/**
 * @param {Run} run
 * @returns {Bests}
 */
export function bestsOf(run) {
  const word = run.rounds.flatMap((round) => round.words).reduce(betterWord, null);
  return word ? { round: roundsPassed(run) + 1, score: total(run), word } : NO_BESTS;
}

/**
 * @param {Bests} bests
 * @param {Best} best
 */
export function figure(bests, best) {
  return best === "word" ? (bests.word?.points ?? 0) : bests[best];
}
