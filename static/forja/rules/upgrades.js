/** The ten upgrades. Seven change a word's score, two change a round, and the wildcard lives on the wheel. */

import constants from "./constants.js";
import { LETTER_VALUES, isVowel, valueOf } from "./letters.js";

/** @typedef {keyof typeof constants.upgrades} Upgrade */
/** @typedef {keyof typeof constants.master.upgrades} AnyUpgrade one of those ten, or of the master's twenty */
/** @typedef {"letters" | "multiplier" | "triple" | "bonus" | "last"} Term */
/** @typedef {{word: string, links: number, lastPlay: boolean}} Play all that a scoring rule may look at */
/** @typedef {(play: Play) => number} Rule gives its amount for a term, or 0 when it does not fire */

const FIGURES = constants.upgrades;

export const UPGRADES = /** @type {Upgrade[]} */ (Object.keys(FIGURES));
export const LUCKY_LETTER = "z";

/** @type {Rule} */
const goldenVowels = ({ word }) => valueOf([...word].filter(isVowel));

/** @type {Rule} */
const richConsonant = ({ word }) =>
  Math.max(...[...word].map((letter) => (isVowel(letter) ? 0 : LETTER_VALUES[letter])));

/** @type {Rule} */
const longWord = ({ word }) => (word.length >= FIGURES.long_word.length ? FIGURES.long_word.multiplier : 0);

/** @type {Rule} */
const chain = ({ links }) => links * FIGURES.chain.multiplier;

/** @type {Rule} */
const threeForOne = ({ word }) => (word.length === FIGURES.three_for_one.length ? FIGURES.three_for_one.factor : 0);

/** @type {Rule} */
const luckyZ = ({ word }) => (word.includes(LUCKY_LETTER) ? FIGURES.lucky_z.bonus : 0);

/** @type {Rule} */
const lastBullet = ({ lastPlay }) => (lastPlay ? FIGURES.last_bullet.factor : 0);

/**
 * In the order that a score is counted out.
 * @type {{upgrade: Upgrade, term: Term, rule: Rule}[]}
 */
export const SCORING_RULES = [
  { upgrade: "golden_vowels", term: "letters", rule: goldenVowels },
  { upgrade: "rich_consonant", term: "letters", rule: richConsonant },
  { upgrade: "long_word", term: "multiplier", rule: longWord },
  { upgrade: "chain", term: "multiplier", rule: chain },
  { upgrade: "three_for_one", term: "triple", rule: threeForOne },
  { upgrade: "lucky_z", term: "bonus", rule: luckyZ },
  { upgrade: "last_bullet", term: "last", rule: lastBullet },
];

/**
 * The points that the next round starts with.
 * @param {readonly string[]} held
 * @param {number} playsLeft
 */
export function saver(held, playsLeft) {
  return held.includes("saver") ? playsLeft * FIGURES.saver.points : 0;
}

/**
 * The extra discards in a round.
 * @param {readonly string[]} held
 */
export function secondChance(held) {
  return held.includes("second_chance") ? FIGURES.second_chance.discards : 0;
}
