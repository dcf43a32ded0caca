/** Questions about a saved game. */

import { today } from "../daily.js";
import { phase } from "../rules/run.js";
import { NO_BESTS, bestsOf, figure } from "./bests.js";

/** @import {Best, Bests} from "./bests.js" */
/** @import {Game} from "./format.js" */

const FRESH_RESULT_MS = 15 * 60 * 1000;

/** @param {Game} game */
export function hasWords({ run }) {
  return run.rounds[0].words.length > 0;
}

/** @param {Game} game */
export function isTouched(game) {
  return hasWords(game) || game.run.rounds[0].discarded > 0 || game.run.gaveUp;
}

/**
 * Whether putting another game in its place would cut it short.
 * @param {Game} game
 */
export function isUnderWay(game) {
  return hasWords(game) && phase(game.run) !== "over";
}

/**
 * Whether a daily run ended today, or only a moment before midnight.
 * @param {Game} game
 * @param {Date} now
 */
export function isFreshResult({ endedAt }, now) {
  if (endedAt === undefined || endedAt > now.getTime()) return false;
  return now.getTime() - endedAt < FRESH_RESULT_MS || today(new Date(endedAt)) === today(now);
}

/**
 * Whether a game is another one played further.
 * @param {Game} later
 * @param {Game} earlier
 */
export function goesOnFrom({ run: later }, { run: earlier }) {
  return (
    later.seed === earlier.seed &&
    earlier.rounds.every((round, n) => {
      const again = later.rounds[n];
      const sameWords = round.words.every(({ word }, play) => again?.words[play]?.word === word);
      return again && sameWords && again.discarded >= round.discarded;
    })
  );
}

/** @param {Game} game */
export function isFirstEver({ before }) {
  return before.round === NO_BESTS.round;
}

/**
 * Whether a game beat one of the bests that it began with, and no other game has done better since.
 * @param {Game} game
 * @param {Best} best
 * @param {Bests} bests as they are now
 */
export function holdsBest({ run, before }, best, bests) {
  const reached = figure(bestsOf(run), best);
  return reached > figure(before, best) && reached >= figure(bests, best);
}
