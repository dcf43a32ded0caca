/** One player's round, as in engines/forja/round.py. It is plain data: every action returns a new round. */

import { applyCard } from "./cards.js";
import constants from "./constants.js";
import { weightedDraws } from "./dice.js";
import { fold } from "./lexicon.js";
import { Refused } from "./refusals.js";
import { breakdown, worth } from "./scoring.js";
import { sum } from "./sum.js";
import { saver, secondChance } from "./upgrades.js";
import { PLACES, commonWords, keepsGuarantee, spells, withLetter } from "./wheel.js";

/** @import {Card} from "./cards.js" */
/** @import {Dice} from "./dice.js" */
/** @import {Lexicon} from "./lexicon.js" */
/** @import {Upgrade} from "./upgrades.js" */
/** @import {Wheel} from "./wheel.js" */

/** @typedef {{word: string, points: number}} ScoredWord */

/**
 * @typedef {object} Round
 * @property {Wheel} wheel
 * @property {number} number counts from 1
 * @property {Upgrade[]} upgrades
 * @property {number} headStart
 * @property {ScoredWord[]} words
 * @property {number} discarded
 */

export const ROUNDS_TO_WIN = constants.targets.length;

/**
 * @param {Wheel} wheel
 * @returns {Round}
 */
export function firstRound(wheel) {
  return { wheel, number: 1, upgrades: [], headStart: 0, words: [], discarded: 0 };
}

/** @param {number} number of a round */
export function target(number) {
  const { percent, step } = constants.endless;
  let points = constants.targets[Math.min(number, ROUNDS_TO_WIN) - 1];
  for (let beyond = ROUNDS_TO_WIN; beyond < number; beyond++) {
    points = Math.ceil((points * percent) / (100 * step)) * step;
  }
  return points;
}

/** @param {Round} round */
export function points(round) {
  return round.headStart + sum(round.words.map((played) => played.points));
}

/** @param {Round} round */
export function playsLeft(round) {
  return constants.plays - round.words.length;
}

/** @param {Round} round */
export function discardsLeft(round) {
  return constants.discards + secondChance(round.upgrades) - round.discarded;
}

/**
 * A head start alone passes nothing: a round takes at least one word.
 * @param {Round} round
 */
export function isPassed(round) {
  return round.words.length > 0 && points(round) >= target(round.number);
}

/** @param {Round} round */
export function isOver(round) {
  return isPassed(round) || playsLeft(round) === 0;
}

/**
 * What a folded word would score if it were played now.
 * @param {Round} round
 * @param {string} word
 */
export function appraise(round, word) {
  const words = [...round.words.map((played) => played.word), word];
  let links = 0;
  for (let i = 1; i < words.length; i++) links = words[i][0] === words[i - 1].at(-1) ? links + 1 : 0;
  return breakdown(word, round.upgrades, { links, lastPlay: playsLeft(round) === 1 });
}

/**
 * @param {Round} round
 * @param {string} text
 * @param {Lexicon} lexicon
 * @returns {ScoredWord}
 */
export function judge(round, text, lexicon) {
  if (isOver(round)) throw new Refused("round_over");
  const word = fold(text);
  if (!lexicon.has(word)) throw new Refused("not_a_word");
  if (!spells(round.wheel, word)) throw new Refused("not_on_wheel");
  if (round.words.some((played) => played.word === word)) throw new Refused("already_played");
  return { word, points: worth(appraise(round, word)) };
}

/**
 * @param {Round} round
 * @param {ScoredWord} played
 * @returns {Round}
 */
export function withWord(round, played) {
  return { ...round, words: [...round.words, played] };
}

/**
 * The letter that discarding this place would bring.
 * @param {Round} round
 * @param {number} index
 * @param {Lexicon} lexicon
 * @param {Dice} dice
 */
export function draw(round, index, lexicon, dice) {
  if (isOver(round)) throw new Refused("round_over");
  if (!PLACES.includes(index)) throw new Refused("no_such_place");
  if (discardsLeft(round) === 0) throw new Refused("no_discards");
  const { wheel } = round;
  for (const letter of weightedDraws(constants.letter_weights, dice)) {
    if (letter !== wheel.letters[index] && keepsGuarantee(withLetter(wheel, index, letter), lexicon)) return letter;
  }
  throw new Refused("no_safe_letter");
}

/**
 * @param {Round} round
 * @param {number} index
 * @param {string} letter
 * @returns {Round}
 */
export function withDiscard(round, index, letter) {
  return { ...round, wheel: withLetter(round.wheel, index, letter), discarded: round.discarded + 1 };
}

/**
 * The next round, once this card is picked.
 * @param {Round} round
 * @param {Card} card
 * @returns {Round}
 */
export function following(round, card) {
  const upgrades = "upgrade" in card ? [...round.upgrades, card.upgrade] : round.upgrades;
  return {
    ...firstRound(applyCard(card, round.wheel)),
    number: round.number + 1,
    upgrades,
    headStart: saver(upgrades, playsLeft(round)),
  };
}

/**
 * The wheel's common words that were not played, best first, each scored as a round's opening word.
 * @param {Round} round
 * @param {Lexicon} lexicon
 * @returns {ScoredWord[]}
 */
export function missed(round, lexicon) {
  return commonWords(round.wheel, lexicon)
    .filter((word) => !round.words.some((played) => played.word === word))
    .map((word) => ({ word, points: worth(breakdown(word, round.upgrades)) }))
    .sort((a, b) => b.points - a.points);
}
