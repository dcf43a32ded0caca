/** All that the solo game remembers: a game for each mode, the bests, and the days played. Tabs share it. */

import { NO_BESTS, bestsOf, joinBests } from "./bests.js";
import { hasWords, isTouched, isUnderWay } from "./game.js";

/** @import {Mode} from "../links.js" */
/** @import {Bests} from "./bests.js" */
/** @import {Game, Parts} from "./format.js" */
/** @import {Shelf} from "./shelf.js" */

/** @type {Mode[]} */
export const MODES = ["free", "daily", "challenge"];

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

export class Saves {
  bests = NO_BESTS;
  /** @type {string[]} the days on whose daily run a word was played, in order */
  days = [];
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    // A game holds the bests that it began with, so lost bests come back from the games.
    for (const mode of MODES) {
      const game = this.game(mode);
      if (game) this.#credit(game);
    }
    this.reconcile();
  }

  /** @param {Mode} mode */
  game(mode) {
    return this.#shelf.read(mode);
  }

  /**
   * @param {Mode} mode
   * @param {Game} game
   */
  keep(mode, game) {
    this.#credit(game);
    this.reconcile();
    this.#shelf.write(mode, game);
  }

  /**
   * Joins this tab's bests and days with the stored ones. Storage has no lock, so two tabs can both read and then both
   * write; the one that was overwritten hears of it, comes here again, and puts back what was lost.
   */
  reconcile() {
    const [bests, days] = [this.#shelf.stored("bests") ?? NO_BESTS, this.#shelf.stored("days") ?? []];
    this.#add(bests, days);
    if (!same(this.bests, bests)) this.#shelf.write("bests", this.bests);
    if (!same(this.days, days)) this.#shelf.write("days", this.days);
  }

  /** @returns {Partial<Parts>} */
  everything() {
    const games = MODES.map((mode) => [mode, this.game(mode) ?? undefined]);
    return { bests: this.bests, days: this.days, ...Object.fromEntries(games) };
  }

  /**
   * Takes in another browser's saves. No best falls, no run under way is replaced, and no daily run gets a second try.
   * @param {Partial<Parts>} other
   * @returns {boolean} whether an unfinished game of theirs was left out
   */
  absorb(other) {
    let leftOut = false;
    this.#add(other.bests ?? NO_BESTS, other.days ?? []);
    for (const mode of MODES) {
      const [ours, theirs] = [this.game(mode), other[mode]];
      if (!theirs || !isTouched(theirs) || same(ours, theirs)) continue;
      if (!ours || givesWay(ours, theirs)) this.keep(mode, theirs);
      else leftOut ||= isUnderWay(theirs);
    }
    this.reconcile();
    return leftOut;
  }

  /** @param {Game} game */
  #credit(game) {
    this.#add(joinBests(game.before, bestsOf(game.run)), game.day && hasWords(game) ? [game.day] : []);
  }

  /**
   * @param {Bests} bests
   * @param {string[]} days
   */
  #add(bests, days) {
    this.bests = joinBests(this.bests, bests);
    this.days = [...new Set([...this.days, ...days])].sort();
  }
}

/**
 * @param {Game} ours
 * @param {Game} theirs
 */
function givesWay(ours, theirs) {
  if (!isTouched(ours)) return true;
  if (isUnderWay(ours)) return false;
  return ours.day && theirs.day ? ours.day < theirs.day : isUnderWay(theirs);
}
