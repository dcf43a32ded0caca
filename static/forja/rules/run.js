/** A solo run, as in engines/forja/run.py: a pure function of a seed and the actions taken. */

import { deal } from "./cards.js";
import { Generator } from "./dice.js";
import { Refused } from "./refusals.js";
import {
  ROUNDS_TO_WIN,
  draw,
  firstRound,
  following,
  isOver,
  isPassed,
  judge,
  points,
  withDiscard,
  withWord,
} from "./round.js";
import { sum } from "./sum.js";
import { startingWheel } from "./wheel.js";

/** @import {Card} from "./cards.js" */
/** @import {Lexicon} from "./lexicon.js" */
/** @import {Round} from "./round.js" */

/** @typedef {{seed: number, rounds: Round[], cards: Card[], gaveUp: boolean}} Run */

/** Each draw has a stream of its own, so a discard never changes the luck of a later offer. */
const STREAM = { wheel: 0, discard: 1, offer: 2 };

/**
 * @param {number} seed a whole number under 2³²
 * @param {Lexicon} lexicon
 * @returns {Run}
 */
export function start(seed, lexicon) {
  const wheel = startingWheel(lexicon, new Generator(seed, STREAM.wheel));
  return { seed, rounds: [firstRound(wheel)], cards: [], gaveUp: false };
}

/** @param {Run} run */
export function currentRound(run) {
  return run.rounds[run.rounds.length - 1];
}

/**
 * @param {Run} run
 * @returns {"play" | "pick" | "over"}
 */
export function phase(run) {
  if (run.gaveUp) return "over";
  if (isPassed(currentRound(run))) return "pick";
  return isOver(currentRound(run)) ? "over" : "play";
}

/** @param {Run} run */
export function total(run) {
  return sum(run.rounds.map(points));
}

/** @param {Run} run */
export function roundsPassed(run) {
  return run.rounds.filter(isPassed).length;
}

/** @param {Run} run */
export function isWon(run) {
  return roundsPassed(run) >= ROUNDS_TO_WIN;
}

/**
 * @param {Run} run
 * @param {string} text
 * @param {Lexicon} lexicon
 * @returns {Run}
 */
export function play(run, text, lexicon) {
  const round = unfinishedRound(run);
  const after = withWord(round, judge(round, text, lexicon));
  const dice = new Generator(run.seed, STREAM.offer, after.number);
  const cards = isPassed(after) ? deal(after.wheel, after.upgrades, lexicon, dice) : [];
  return { ...run, rounds: [...run.rounds.slice(0, -1), after], cards };
}

/**
 * @param {Run} run
 * @param {number} index
 * @param {Lexicon} lexicon
 * @returns {Run}
 */
export function discard(run, index, lexicon) {
  const round = unfinishedRound(run);
  const dice = new Generator(run.seed, STREAM.discard, round.number, round.discarded);
  return { ...run, rounds: [...run.rounds.slice(0, -1), withDiscard(round, index, draw(round, index, lexicon, dice))] };
}

/**
 * @param {Run} run
 * @param {number} card
 * @returns {Run}
 */
export function pick(run, card) {
  const round = unfinishedRound(run);
  if (!run.cards[card]) throw new Refused("no_such_card");
  return { ...run, rounds: [...run.rounds, following(round, run.cards[card])], cards: [] };
}

/**
 * @param {Run} run
 * @returns {Run}
 */
export function giveUp(run) {
  unfinishedRound(run);
  return { ...run, cards: [], gaveUp: true };
}

/** @param {Run} run */
function unfinishedRound(run) {
  if (phase(run) === "over") throw new Refused("run_over");
  return currentRound(run);
}
