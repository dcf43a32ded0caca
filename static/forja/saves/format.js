/** The stored format, and the check that a value read back is in it. docs/forja.md describes it. */

import constants from "../rules/constants.js";
import { SEEDS } from "../rules/dice.js";
import { LONGEST, SHORTEST } from "../rules/lexicon.js";
import { discardsLeft, isPassed } from "../rules/round.js";
import { phase } from "../rules/run.js";
import { UPGRADES } from "../rules/upgrades.js";

/** @import {Round} from "../rules/round.js" */
/** @import {Run} from "../rules/run.js" */
/** @import {Bests} from "./bests.js" */

/**
 * @typedef {object} Game a run, and what the page knows about it
 * @property {Run} run
 * @property {Bests} before the player's bests when it began
 * @property {string | null} day of a daily run
 * @property {number | null} rival the points to beat in a challenge, or in a daily run that a challenge led to
 * @property {number} [endedAt] when a daily run ended, in milliseconds since 1970
 */

/**
 * `wins` and `closed` came later than the rest, and are absent while empty. A reader that does not know them skips them.
 * @typedef {object} Parts
 * @property {Bests} bests
 * @property {string[]} days
 * @property {(number | null)[]} wins the seeds of the runs that were won; null for a win from before they were kept
 * @property {number[]} closed the seeds of the latest runs that gave way to another
 * @property {Game} free
 * @property {Game} daily
 * @property {Game} challenge
 */
/** @typedef {keyof Parts} Part */
/** @typedef {(value: any, path: string) => any} Shape returns the value without unknown keys, or throws */

export const VERSION = 1;

export class Unreadable extends Error {
  /**
   * @param {"damaged" | "newer" | "foreign"} reason
   * @param {string} [path] of the damaged value
   */
  constructor(reason, path = "") {
    super(`${reason} ${path}`);
    this.name = "Unreadable";
    this.reason = reason;
    this.path = path;
  }
}

/** @type {(test: (value: any) => boolean, shape?: Shape) => Shape} */
const where =
  (test, shape = (value) => value) =>
  (value, path) => {
    const shaped = shape(value, path);
    if (!test(shaped)) throw new Unreadable("damaged", path);
    return shaped;
  };

/** @type {(least: number, most?: number) => Shape} */
const whole = (least, most = Infinity) =>
  where((value) => Number.isSafeInteger(value) && least <= value && value <= most);

/** @type {(least: number, most?: number) => Shape} */
const letters = (least, most = least) =>
  where(
    (value) => typeof value === "string" && /^[a-z]+$/.test(value) && least <= value.length && value.length <= most,
  );

/** @type {(shape: Shape) => Shape} */
const orNull = (shape) => (value, path) => (value === null || value === undefined ? null : shape(value, path));

/** @type {(shape: Shape) => Shape} */
const optional = (shape) => (value, path) => (value === undefined ? undefined : shape(value, path));

/** @type {(item: Shape, most?: number) => Shape} */
const list =
  (item, most = Infinity) =>
  (value, path) => {
    if (!Array.isArray(value) || value.length > most) throw new Unreadable("damaged", path);
    return value.map((each, index) => item(each, `${path}.${index}`));
  };

/** @type {(fields: Record<string, Shape>) => Shape} */
const record = (fields) => (value, path) => {
  if (typeof value !== "object" || value === null) throw new Unreadable("damaged", path);
  const entries = Object.entries(fields).map(([key, shape]) => [key, shape(value[key], `${path}.${key}`)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
};

const seed = whole(0, SEEDS - 1);
const place = whole(0, constants.wheel_size - 1);
const upgrade = where((value) => UPGRADES.includes(value));
const day = where((value) => typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value);
const scoredWord = record({ word: letters(SHORTEST, LONGEST), points: whole(1) });
const bests = record({ round: whole(0), score: whole(0), word: orNull(scoredWord) });
const letterCard = record({ letter: letters(1), index: place });
const upgradeCard = record({ upgrade, index: orNull(place) });

const round = where(
  (/** @type {Round} */ value) => discardsLeft(value) >= 0,
  record({
    wheel: record({ letters: letters(constants.wheel_size), wildcard: orNull(place) }),
    number: whole(1),
    upgrades: list(upgrade, constants.most_upgrades),
    headStart: whole(0),
    words: list(scoredWord, constants.plays),
    discarded: whole(0),
  }),
);

/** @param {Round[]} rounds */
function followOneAnother(rounds) {
  return rounds.length > 0 && rounds.every((each, n) => each.number === n + 1 && (n === 0 || isPassed(rounds[n - 1])));
}

const run = where(
  (/** @type {Run} */ value) => value.cards.length > 0 === (phase(value) === "pick"),
  record({
    seed,
    rounds: where(followOneAnother, list(round)),
    cards: list((card, path) => (card?.letter ? letterCard : upgradeCard)(card, path), constants.offer_size),
    gaveUp: where((value) => typeof value === "boolean"),
  }),
);

/** @param {Shape} dayShape */
const game = (dayShape) =>
  record({ run, before: bests, day: dayShape, rival: orNull(whole(1)), endedAt: optional(whole(0)) });

/** @type {Record<Part, Shape>} */
const SHAPES = {
  bests,
  days: list(day),
  wins: list(orNull(seed)),
  closed: list(seed),
  free: game(() => null),
  daily: game(day),
  challenge: game(() => null),
};

export const PARTS = /** @type {Part[]} */ (Object.keys(SHAPES));

/**
 * One part of a stored entry or of an exported file. Both are `{"version": 1, part: value, …}`.
 * @template {Part} Name
 * @param {any} stored
 * @param {Name} part
 * @returns {Parts[Name]}
 */
export function readPart(stored, part) {
  if (whole(1)(stored?.version, "version") > VERSION) throw new Unreadable("newer");
  return SHAPES[part](stored[part], part);
}
