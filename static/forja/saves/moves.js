/** A run's moves as one text, which engines/forja/daily.py replays: `caminho +2 -0 macho`. */

import { ROUNDS_TO_WIN } from "../rules/round.js";
import { isWon, phase, playsOf, roundsPassed } from "../rules/run.js";
import { hasWords, isTouched } from "./game.js";

/** @import {Game, Result} from "./format.js" */

/**
 * The fields that a game gains with one more move. A run begun before moves were kept gains none.
 * @param {Game} game before the move
 * @param {string} move a word, `-` and the place discarded, or `+` and the card picked
 * @param {string | undefined} list the word list's version
 * @returns {Pick<Game, "moves" | "list">}
 */
export function withMove(game, move, list) {
  if (!isTouched(game)) return { moves: move, list };
  return game.moves && !isWon(game.run) ? { moves: `${game.moves} ${move}` } : {};
}

/**
 * The result of a day's run, once its eight rounds are decided.
 * @param {Game} game
 * @returns {Result | null}
 */
export function resultOf(game) {
  const { run, day, late = false, moves, list } = game;
  if (!day || !hasWords(game) || !(isWon(run) || phase(run) === "over")) return null;
  const passed = Math.min(roundsPassed(run), ROUNDS_TO_WIN);
  return { day, passed, plays: playsOf(run), late, ...(moves && list && { moves, list }) };
}
