/** The word being spelled, before it is played. No DOM. */

import constants from "../rules/constants.js";
import { Refused } from "../rules/refusals.js";
import { judge } from "../rules/round.js";
import { placeFor } from "../rules/wheel.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {Wheel} from "../rules/wheel.js" */

/**
 * @typedef {object} Piece
 * @property {string} letter
 * @property {number | undefined} place on the wheel; a typed letter that the wheel lacks has none
 * @property {boolean} [open] a tapped wildcard, which becomes whichever letter makes a word
 */

/** @typedef {readonly Piece[]} Draft */

/** @param {Draft} draft */
export function textOf(draft) {
  return draft.map((piece) => piece.letter).join("");
}

/**
 * @param {Draft} draft
 * @param {Wheel} wheel
 * @param {string} letter
 * @returns {Draft}
 */
export function typed(draft, wheel, letter) {
  if (draft.length === constants.wheel_size) return draft;
  const taken = draft.map((piece) => piece.place);
  return [...draft, { letter, place: placeFor(wheel, letter, taken) }];
}

/**
 * Adds a place's letter, or takes it back if it is in the word already.
 * @param {Draft} draft
 * @param {Wheel} wheel
 * @param {number} place
 * @returns {Draft}
 */
export function tapped(draft, wheel, place) {
  const others = draft.filter((piece) => piece.place !== place);
  if (others.length < draft.length || draft.length === constants.wheel_size) return others;
  return [...draft, { letter: wheel.letters[place], place, open: place === wheel.wildcard }];
}

/**
 * Settles an open wildcard: its own letter if that makes a word, else a vowel that does, a common word's first.
 * @param {Draft} draft
 * @param {Round} round
 * @param {Lexicon | null} lexicon
 * @returns {Draft}
 */
export function settled(draft, round, lexicon) {
  if (!lexicon || !draft.some((piece) => piece.open)) return draft;
  const readings = wildcardLetters(round.wheel).map((letter) =>
    draft.map((piece) => (piece.open ? { ...piece, letter } : piece)),
  );
  const playable = readings.filter((reading) => objection(round, textOf(reading), lexicon) === null);
  if (playable[0] === readings[0]) return readings[0];
  return (
    playable.find((reading) => lexicon.isCommon(textOf(reading))) ??
    playable[0] ??
    readings.find((reading) => lexicon.has(textOf(reading))) ??
    readings[0]
  );
}

/**
 * Turns the wildcard to its next letter, and keeps it there.
 * @param {Draft} draft
 * @param {Wheel} wheel
 * @returns {Draft}
 */
export function wildcardTurned(draft, wheel) {
  const letters = wildcardLetters(wheel);
  return draft.map(({ letter, place }) => ({
    letter: place === wheel.wildcard ? letters[(letters.indexOf(letter) + 1) % letters.length] : letter,
    place,
  }));
}

/**
 * Why the round would refuse a word, or null if it would take it.
 * @param {Round} round
 * @param {string} word
 * @param {Lexicon} lexicon
 */
export function objection(round, word, lexicon) {
  try {
    judge(round, word, lexicon);
    return null;
  } catch (error) {
    if (error instanceof Refused) return error.reason;
    throw error;
  }
}

/** @param {Wheel} wheel */
function wildcardLetters({ letters, wildcard }) {
  return wildcard === null ? [] : [...new Set(letters[wildcard] + constants.vowels)];
}
