/** What a word is worth, and how that is counted out. */

import constants from "./constants.js";
import { valueOf } from "./letters.js";
import { sum } from "./sum.js";
import { SCORING_RULES } from "./upgrades.js";

/** @import {AnyUpgrade, Term} from "./upgrades.js" */

/**
 * @typedef {object} Step an upgrade that fired
 * @property {AnyUpgrade} upgrade
 * @property {Term} term
 * @property {number} amount multiplies the terms `triple` and `last`, and adds to the others
 */

/**
 * @typedef {object} Breakdown
 * @property {number} letters the sum of the letters' values, before any upgrade
 * @property {number} multiplier the multiplier for the word's length, before any upgrade
 * @property {Step[]} steps
 */

/** @type {Record<number, number>} */
export const MULTIPLIERS = constants.multipliers;

/**
 * @param {string} word folded, of 3 to 7 letters
 * @param {readonly AnyUpgrade[]} [upgrades]
 * @returns {Breakdown}
 */
export function breakdown(word, upgrades = [], { links = 0, lastPlay = false } = {}) {
  const steps = SCORING_RULES.filter(({ upgrade }) => upgrades.includes(upgrade))
    .map(({ upgrade, term, rule }) => ({ upgrade, term, amount: rule({ word, links, lastPlay }) }))
    .filter(({ amount }) => amount);
  return { letters: valueOf(word), multiplier: MULTIPLIERS[word.length], steps };
}

/**
 * Each part of the score, with its upgrades applied.
 * @param {Breakdown} counted
 * @returns {Record<Term, number>}
 */
export function terms({ letters, multiplier, steps }) {
  /** @param {Term} term */
  const amounts = (term) => steps.filter((step) => step.term === term).map((step) => step.amount);
  /** @param {Term} term */
  const factor = (term) => amounts(term).reduce((product, amount) => product * amount, 1);
  return {
    letters: letters + sum(amounts("letters")),
    multiplier: multiplier + sum(amounts("multiplier")),
    triple: factor("triple"),
    bonus: sum(amounts("bonus")),
    last: factor("last"),
  };
}

/** @param {Breakdown} counted */
export function worth(counted) {
  const { letters, multiplier, triple, bonus, last } = terms(counted);
  return (letters * multiplier * triple + bonus) * last;
}
