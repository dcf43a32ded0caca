/** The seven letters, what they spell, and the guarantee that they always spell enough. */

import constants from "./constants.js";
import { shuffled } from "./dice.js";
import { isVowel } from "./letters.js";

/** @import {Dice} from "./dice.js" */
/** @import {Lexicon} from "./lexicon.js" */

/**
 * @typedef {object} Wheel
 * @property {string} letters
 * @property {number | null} wildcard the place that also stands for any vowel
 */

export const PLACES = [...Array(constants.wheel_size).keys()];

/**
 * @param {Lexicon} lexicon
 * @param {Dice} dice
 * @returns {Wheel}
 */
export function startingWheel(lexicon, dice) {
  const word = lexicon.startingWheels[dice.below(lexicon.startingWheels.length)];
  let letters = word;
  while (letters === word) letters = shuffled(word, dice).join("");
  return { letters, wildcard: null };
}

/**
 * @param {Wheel} wheel
 * @param {number} index
 * @param {string} letter
 * @returns {Wheel}
 */
export function withLetter({ letters, wildcard }, index, letter) {
  return { letters: letters.slice(0, index) + letter + letters.slice(index + 1), wildcard };
}

/**
 * The place that would give one more letter to a word, or undefined. The wildcard is spent last.
 * @param {Wheel} wheel
 * @param {string} letter
 * @param {readonly (number | undefined)[]} taken
 */
export function placeFor({ letters, wildcard }, letter, taken) {
  const plain = PLACES.find((index) => index !== wildcard && letters[index] === letter && !taken.includes(index));
  if (plain !== undefined || wildcard === null || taken.includes(wildcard)) return plain;
  return letters[wildcard] === letter || isVowel(letter) ? wildcard : undefined;
}

/**
 * @param {Wheel} wheel
 * @param {string} word folded
 */
export function spells(wheel, word) {
  /** @type {(number | undefined)[]} */
  const taken = [];
  for (const letter of word) taken.push(placeFor(wheel, letter, taken));
  return !taken.includes(undefined);
}

/**
 * Every common word that the wheel spells, in alphabetical order.
 * @param {Wheel} wheel
 * @param {Lexicon} lexicon
 */
export function commonWords(wheel, lexicon) {
  const { wildcard } = wheel;
  const asVowels = wildcard === null ? [] : [...constants.vowels].map((vowel) => withLetter(wheel, wildcard, vowel));
  return [
    ...new Set([wheel, ...asVowels].flatMap(({ letters }) => lexicon.playable(letters, { common: true }))),
  ].sort();
}

/**
 * The wildcard is left out of the count: it is a gift on top of the guarantee.
 * @param {Wheel} wheel
 * @param {import("./guarantee.js").WordCount} lexicon
 */
export function keepsGuarantee(wheel, lexicon) {
  return lexicon.countCommon(wheel.letters) >= constants.guaranteed_words;
}
