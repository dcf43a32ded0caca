/** The cards offered between rounds. */

import { best } from "./best.js";
import constants from "./constants.js";
import { shuffled, weightedDraws } from "./dice.js";
import { isVowel } from "./letters.js";
import { LUCKY_LETTER, UPGRADES } from "./upgrades.js";
import { PLACES, keepsGuarantee, withLetter } from "./wheel.js";

/** @import {Dice} from "./dice.js" */
/** @import {WordCount} from "./guarantee.js" */
/** @import {Upgrade} from "./upgrades.js" */
/** @import {Wheel} from "./wheel.js" */

/** @typedef {{letter: string, index: number}} LetterCard */
/** @typedef {{upgrade: Upgrade, index?: number | null}} UpgradeCard `index` becomes the wildcard, or turns into Z */
/** @typedef {LetterCard | UpgradeCard} Card */

/**
 * @param {Card} card
 * @param {Wheel} wheel
 * @returns {Wheel}
 */
export function applyCard(card, wheel) {
  if ("letter" in card) return withLetter(wheel, card.index, card.letter);
  if (typeof card.index !== "number") return wheel;
  return card.upgrade === "wildcard" ? { ...wheel, wildcard: card.index } : withLetter(wheel, card.index, LUCKY_LETTER);
}

/**
 * Three different cards that keep the guarantee: upgrades first, if there is room for one, then letters.
 * If a spent wheel has fewer than three such cards, the letters that leave the most words make up the number.
 * @param {Wheel} wheel
 * @param {readonly string[]} held
 * @param {WordCount} lexicon
 * @param {Dice} dice
 * @returns {Card[]}
 */
export function deal(wheel, held, lexicon, dice) {
  const wanted = held.length < constants.most_upgrades ? 1 + dice.below(constants.offer_size - 1) : 0;
  const isSafe = (/** @type {Card} */ card) => keepsGuarantee(applyCard(card, wheel), lexicon);
  const upgrades = take(upgradeCards(wheel, held, lexicon, dice), wanted, isSafe);
  const cards = [...upgrades, ...take(letterCards(wheel, lexicon, dice), constants.offer_size - upgrades.length)];
  if (cards.length === constants.offer_size) return cards;
  return [...cards, ...nextBestLetters(wheel, lexicon)].slice(0, constants.offer_size);
}

/**
 * The letters that cannot restore the guarantee, each in its best place, from the most words to the fewest.
 * @param {Wheel} wheel
 * @param {WordCount} lexicon
 */
function nextBestLetters(wheel, lexicon) {
  const words = (/** @type {LetterCard} */ card) => lexicon.countCommon(applyCard(card, wheel).letters);
  return Object.keys(constants.letter_weights)
    .map((letter) =>
      best(
        PLACES.filter((index) => wheel.letters[index] !== letter).map((index) => ({ letter, index })),
        words,
      ),
    )
    .filter((card) => words(card) < constants.guaranteed_words)
    .sort((a, b) => words(b) - words(a));
}

/**
 * Never asks for one item more than it returns: that would roll the dice.
 * @template T
 * @param {Iterator<T>} items
 * @param {number} count
 * @param {(item: T) => boolean} [passes]
 */
export function take(items, count, passes = () => true) {
  const taken = [];
  while (taken.length < count) {
    const next = items.next();
    if (next.done) break;
    if (passes(next.value)) taken.push(next.value);
  }
  return taken;
}

/**
 * @param {Wheel} wheel
 * @param {readonly string[]} held
 * @param {WordCount} lexicon
 * @param {Dice} dice
 * @returns {Iterator<UpgradeCard>}
 */
function* upgradeCards(wheel, held, lexicon, dice) {
  for (const upgrade of shuffled(UPGRADES, dice)) {
    if (held.includes(upgrade)) continue;
    if (upgrade === "wildcard") {
      yield { upgrade, index: dice.below(constants.wheel_size) };
    } else if (upgrade !== "lucky_z" || wheel.letters.includes(LUCKY_LETTER)) {
      yield { upgrade, index: null };
    } else {
      const index = placeForZ(wheel, lexicon);
      if (index !== null) yield { upgrade, index };
    }
  }
}

/**
 * The consonant whose loss leaves the most common words (the first, on a tie), if it leaves enough.
 * @param {Wheel} wheel
 * @param {WordCount} lexicon
 */
export function placeForZ(wheel, lexicon) {
  const counts = PLACES.map((index) =>
    isVowel(wheel.letters[index]) ? 0 : lexicon.countCommon(withLetter(wheel, index, LUCKY_LETTER).letters),
  );
  const most = Math.max(...counts);
  return most >= constants.guaranteed_words ? counts.indexOf(most) : null;
}

/**
 * @param {Wheel} wheel
 * @param {WordCount} lexicon
 * @param {Dice} dice
 * @returns {Iterator<LetterCard>}
 */
export function* letterCards(wheel, lexicon, dice) {
  for (const letter of weightedDraws(constants.letter_weights, dice)) {
    const index = shuffled(PLACES, dice).find(
      (place) => wheel.letters[place] !== letter && keepsGuarantee(withLetter(wheel, place, letter), lexicon),
    );
    if (index !== undefined) yield { letter, index };
  }
}
