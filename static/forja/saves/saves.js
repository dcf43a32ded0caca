/** All that the solo game remembers: a game for each mode, the bests, the wins and the days played. Tabs share it. */

import { ROUNDS_TO_WIN } from "../rules/round.js";
import { isWon, phase } from "../rules/run.js";
import { NO_BESTS, bestsOf, joinBests } from "./bests.js";
import { featsOf } from "./feats.js";
import { goesOnFrom, hasWords, isTouched, isUnderWay } from "./game.js";
import { resultOf } from "./moves.js";

/** @import {Mode} from "../links.js" */
/** @import {Bests} from "./bests.js" */
/** @import {Game, Parts} from "./format.js" */
/** @import {SaveStore} from "./store.js" */

/** @type {Mode[]} */
export const MODES = ["free", "daily", "challenge", "past", "cold", "master"];

/** The parts that only grow, so that any two copies can be joined. */
const JOINED = /** @type {const} */ (["bests", "days", "wins", "results", "forged", "feats"]);
/** An export that is older than this many runs can bring its run back. */
const CLOSED_KEPT = 1000;

/**
 * Whether two values would be stored alike. Reading one back may put its keys in another order.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

export class Saves {
  bests = NO_BESTS;
  /** @type {string[]} the days on whose daily run a word was played, in order */
  days = [];
  /** @type {Parts["wins"]} */
  wins = [];
  /** @type {Parts["results"]} the first of each day, in order */
  results = [];
  /** @type {string[]} */
  forged = [];
  /** @type {string[]} */
  feats = [];
  #store;

  /** @param {SaveStore} store */
  constructor(store) {
    this.#store = store;
    // A game holds the bests that it began with, so lost bests come back from the games.
    this.#take({ ...this.#stored(), ...this.#games() });
    this.reconcile();
  }

  /** @param {Mode} mode */
  game(mode) {
    return this.#store.read(mode);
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
    this.#store.write(mode, game);
  }

  /**
   * Joins this tab's bests, days and wins with the stored ones. Storage has no lock, so two tabs can both read and then
   * both write; the one that was overwritten hears of it, comes here again, and puts back what was lost.
   */
  reconcile() {
    const stored = this.#stored();
    this.#add(stored);
    for (const part of JOINED) if (!same(this[part], stored[part])) this.#store.write(part, this[part]);
  }

  /** @returns {Partial<Parts>} */
  everything() {
    const { bests, days, wins, results, forged, feats } = this;
    const lists = Object.entries({ wins, closed: this.#closed, results, forged, feats });
    const garimpo = this.#store.read("garimpo");
    return {
      bests,
      days,
      ...Object.fromEntries(lists.filter(([, list]) => list.length > 0)),
      ...(garimpo && { garimpo }),
      ...this.#games(),
    };
  }

  /**
   * The words found in a day's Garimpo. Only the latest day's are kept.
   * @param {string} day
   */
  sifted(day) {
    const kept = this.#store.read("garimpo");
    return kept?.day === day ? kept.words : [];
  }

  /** @param {Parts["garimpo"]} found */
  sift({ day, words }) {
    if (day < (this.#store.read("garimpo")?.day ?? "")) return;
    this.#store.write("garimpo", { day, words: [...new Set([...this.sifted(day), ...words])] });
    this.#add({ forged: words });
    this.reconcile();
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
    if (other.garimpo) this.sift(other.garimpo);
    if (other.closed) this.#close(other.closed);
    this.reconcile();
    return leftOut;
  }

  get #closed() {
    return this.#store.read("closed") ?? [];
  }

  /** @param {number[]} seeds */
  #close(seeds) {
    this.#store.write("closed", [...new Set([...this.#closed, ...seeds])].slice(-CLOSED_KEPT));
  }

  /** @returns {Partial<Parts>} */
  #games() {
    return Object.fromEntries(MODES.map((mode) => [mode, this.game(mode)]).filter(([, game]) => game));
  }

  #stored() {
    const store = this.#store;
    return {
      bests: store.stored("bests") ?? NO_BESTS,
      days: store.stored("days") ?? [],
      wins: store.stored("wins") ?? [],
      results: store.stored("results") ?? [],
      forged: store.stored("forged") ?? [],
      feats: store.stored("feats") ?? [],
    };
  }

  /** @param {Partial<Parts>} parts which may be from before wins were kept */
  #take(parts) {
    this.#add({ ...parts, results: parts.results?.filter((result) => this.#isFirst(result)) });
    for (const game of MODES.map((mode) => parts[mode])) if (game) this.#credit(game);
    // Only a run that was won goes past the last round.
    if (this.bests.round > ROUNDS_TO_WIN && this.wins.length === 0) this.wins = [null];
  }

  /** @param {Game} game */
  #credit(game) {
    const { run, before, day, late } = game;
    const result = resultOf(game);
    const forged = run.rounds.flatMap((round) => round.words.map(({ word }) => word));
    this.#add({ forged, feats: featsOf(run), results: result && this.#isFirst(result) ? [result] : [] });
    // The bests and the wins are the classic game's.
    if (run.rounds[0].spent) return;
    this.#add({
      bests: joinBests(before, bestsOf(run)),
      days: day && !late && hasWords(game) ? [day] : [],
      wins: isWon(run) ? [run.seed] : [],
    });
  }

  /** @param {import("./format.js").Result} result */
  #isFirst({ day, late }) {
    return !this.results.some((known) => known.day === day && (late || !known.late));
  }

  /** @param {Partial<Parts>} parts */
  #add({ bests = NO_BESTS, days = [], wins = [], results = [], forged = [], feats = [] }) {
    this.bests = joinBests(this.bests, bests);
    this.days = [...new Set([...this.days, ...days])].sort();
    this.wins = [...new Set([...this.wins, ...wins])].sort();
    this.forged = [...new Set([...this.forged, ...forged])].sort();
    this.feats = [...new Set([...this.feats, ...feats])].sort();
    // A run played on its own day outranks a later one. Otherwise the stored one stands, so that tabs agree.
    const all = [...results, ...this.results].sort((a, b) => Number(a.late) - Number(b.late));
    this.results = [...new Map(all.reverse().map((each) => [each.day, each])).values()].sort((a, b) =>
      a.day.localeCompare(b.day),
    );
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
