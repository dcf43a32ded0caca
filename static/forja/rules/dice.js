/** Chance, as in engines/forja/dice.py. */

import { sum } from "./sum.js";

/** @typedef {{below(n: number): number}} Dice gives a whole number from 0 to n - 1, each as likely as the next */

/** In a solo run each draw has a stream of its own, so a discard never changes the luck of a later offer. */
export const STREAM = { wheel: 0, discard: 1, offer: 2, bosses: 3, recast: 4, wildcard: 5 };

export const SEEDS = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/** @param {number} value */
function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A scrambled counter in 32-bit integers. */
export class Generator {
  #counter;

  /**
   * @param {number} seed
   * @param {...number} labels name one of the seed's many independent streams
   */
  constructor(seed, ...labels) {
    this.#counter = scramble(seed);
    for (const label of labels) this.#counter = scramble(this.#next() ^ label);
  }

  #next() {
    this.#counter = (this.#counter + GOLDEN_RATIO) >>> 0;
    return scramble(this.#counter);
  }

  /** @param {number} n */
  below(n) {
    const unbiased = SEEDS - (SEEDS % n);
    let value = this.#next();
    while (value >= unbiased) value = this.#next();
    return value % n;
  }
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {Dice} dice
 */
export function shuffled(items, dice) {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = dice.below(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/**
 * Draws each item once, lazily, the heavier ones likelier to come early.
 * @param {Record<string, number>} weights
 * @param {Dice} dice
 */
export function* weightedDraws(weights, dice) {
  const bag = new Map(Object.entries(weights));
  while (bag.size) {
    let ticket = dice.below(sum(bag.values()));
    for (const [item, weight] of bag) {
      ticket -= weight;
      if (ticket < 0) {
        bag.delete(item);
        yield item;
        break;
      }
    }
  }
}
