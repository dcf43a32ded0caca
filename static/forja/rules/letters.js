/** What each letter is worth, and which are vowels. */

import constants from "./constants.js";
import { sum } from "./sum.js";

/** @type {Record<string, number>} */
export const LETTER_VALUES = Object.fromEntries(
  Object.entries(constants.letters_by_value).flatMap(([value, letters]) =>
    [...letters].map((letter) => [letter, Number(value)]),
  ),
);

/** @param {string} letter */
export function isVowel(letter) {
  return constants.vowels.includes(letter);
}

/** @param {Iterable<string>} letters */
export function valueOf(letters) {
  return sum(Array.from(letters, (letter) => LETTER_VALUES[letter]));
}
