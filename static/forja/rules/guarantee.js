/** Which words count toward the guarantee, as in engines/forja/guarantee.py. */

/** @typedef {{countCommon(wheel: string): number}} WordCount a lexicon counts every common word; other rules, fewer */

/**
 * Counts the common words that are left to whichever player has the fewest.
 * @param {import("./lexicon.js").Lexicon} lexicon
 * @param {readonly (readonly string[])[]} spent the words that each player has used
 * @returns {WordCount}
 */
export function unspent(lexicon, spent) {
  return {
    countCommon(wheel) {
      const words = lexicon.playable(wheel, { common: true });
      return Math.min(...spent.map((own) => words.filter((word) => !own.includes(word)).length));
    },
  };
}
