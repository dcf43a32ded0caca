/** All that the solo game remembers: a game for each mode, the bests, the wins and the days played. Tabs share it. */

import { ROUNDS_TO_WIN } from "../rules/round.js";
import { isWon, phase } from "../rules/run.js";
import { NO_BESTS, bestsOf, joinBests } from "./bests.js";
import { goesOnFrom, hasWords, isTouched, isUnderWay } from "./game.js";

/** @import {Mode} from "../links.js" */
/** @import {Bests} from "./bests.js" */
/** @import {Game, Parts} from "./format.js" */
/** @import {Shelf} from "./shelf.js" */

/** @type {Mode[]} */
export const MODES = ["free", "daily", "challenge"];

/** The parts that only grow, so that any two copies can be joined. */
const JOINED = /** @type {const} */ (["bests", "days", "wins"]);
/** An export that is older than this many runs can bring its run back. */
const CLOSED_KEPT = 1000;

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
  /** @type {Parts["wins"]} */
  wins = [];
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    // A game holds the bests that it began with, so lost bests come back from the games.
    this.#take({ ...this.#stored(), ...this.#games() });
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
    const replaced = this.game(mode);
    if (replaced && isTouched(replaced) && replaced.run.seed !== game.run.seed) this.#close([replaced.run.seed]);
    this.#credit(game);
    this.reconcile();
    this.#shelf.write(mode, game);
  }

  /**
   * Joins this tab's bests, days and wins with the stored ones. Storage has no lock, so two tabs can both read and then
   * both write; the one that was overwritten hears of it, comes here again, and puts back what was lost.
   */
  reconcile() {
    const stored = this.#stored();
    this.#add(stored);
    for (const part of JOINED) if (!same(this[part], stored[part])) this.#shelf.write(part, this[part]);
  }

  /** @returns {Partial<Parts>} */
  everything() {
    const { bests, days, wins } = this;
    const closed = this.#closed;
    return { bests, days, ...(wins.length > 0 && { wins }), ...(closed.length > 0 && { closed }), ...this.#games() };
  }

  /**
   * Takes in another browser's saves. No best falls, no run that ended comes back, and no daily run gets a second try.
   * @param {Partial<Parts>} other
   * @returns {boolean} whether a game of theirs was left out that its player may miss
   */
  absorb(other) {
    let leftOut = false;
    this.#take(other);
    for (const mode of MODES) {
      const [ours, theirs] = [this.game(mode), other[mode]];
      if (!theirs || !isTouched(theirs) || same(ours?.run, theirs.run)) continue;
      const ended = this.#closed.includes(theirs.run.seed) && ours?.run.seed !== theirs.run.seed;
      if (!ended && (!ours || givesWay(ours, theirs))) this.keep(mode, theirs);
      else leftOut ||= isUnderWay(theirs) || ours?.run.seed === theirs.run.seed;
    }
    if (other.closed) this.#close(other.closed);
    this.reconcile();
    return leftOut;
  }

  get #closed() {
    return this.#shelf.read("closed") ?? [];
  }

  /** @param {number[]} seeds */
  #close(seeds) {
    this.#shelf.write("closed", [...new Set([...this.#closed, ...seeds])].slice(-CLOSED_KEPT));
  }

  /** @returns {Partial<Parts>} */
  #games() {
    return Object.fromEntries(MODES.map((mode) => [mode, this.game(mode)]).filter(([, game]) => game));
  }

  #stored() {
    const shelf = this.#shelf;
    return {
      bests: shelf.stored("bests") ?? NO_BESTS,
      days: shelf.stored("days") ?? [],
      wins: shelf.stored("wins") ?? [],
    };
  }

  /** @param {Partial<Parts>} parts which may be from before wins were kept */
  #take(parts) {
    this.#add(parts);
    for (const game of MODES.map((mode) => parts[mode])) if (game) this.#credit(game);
    // Only a run that was won goes past the last round.
    if (this.bests.round > ROUNDS_TO_WIN && this.wins.length === 0) this.wins = [null];
  }

  /** @param {Game} game */
  #credit(game) {
    const { run, before, day } = game;
    this.#add({
      bests: joinBests(before, bestsOf(run)),
      days: day && hasWords(game) ? [day] : [],
      wins: isWon(run) ? [run.seed] : [],
    });
  }

  /** @param {Partial<Parts>} parts */
  #add({ bests = NO_BESTS, days = [], wins = [] }) {
    this.bests = joinBests(this.bests, bests);
    this.days = [...new Set([...this.days, ...days])].sort();
    this.wins = [...new Set([...this.wins, ...wins])].sort();
  }
}

/**
 * @param {Game} ours
 * @param {Game} theirs
 */
function givesWay(ours, theirs) {
  if (!isTouched(ours)) return true;
  if (ours.run.seed === theirs.run.seed) {
    return phase(ours.run) !== "over" && (phase(theirs.run) === "over" || goesOnFrom(theirs, ours));
  }
  // Keeping an earlier day's run in its place would give the later one a second try.
  if (ours.day && theirs.day) return ours.day < theirs.day;
  return !isUnderWay(ours) && isUnderWay(theirs);
}
