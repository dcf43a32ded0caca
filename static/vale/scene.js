/** What there is to draw, whether the table is live, replayed or analysed. */
import { guardsAfter, guardsOf, pointsFrom, tileOf, tilesAfter } from "./position.js";
import { gameOf, pendingOf, turnsShown } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Guard, Move, Tile } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Tile[]} tiles
 * @property {Guard[]} guards
 * @property {(Tile | null)[]} lasts each seat's last tile
 * @property {number[]} scores
 * @property {number[]} supply
 */

/** @type {(state: State) => Scene} */
export function sceneOf(state) {
  const game = gameOf(state);
  const seats = game.scores.map((_, seat) => seat);
  const turns = state.turns.slice(0, turnsShown(state));
  const tiles = tilesAfter(turns);
  // A guard waits on its feature until the points are paid. At the end all stay, for the final picture.
  const lingering = state.unpaid.filter((scoring) => !game.result?.scorings.includes(scoring)).flatMap(guardsOf);
  const guards = [...guardsAfter(turns), ...lingering];
  const lasts = seats.map((seat) => turns.findLast((turn) => turn.seat === seat)).map((last) => last && tileOf(last));

  const trial = trialOf(state);
  if (trial) {
    const { seat, kind, x, y, rotation, guard } = trial;
    tiles.push((lasts[seat] = { kind, x, y, rotation }));
    if (guard) guards.push({ seat, x, y, spot: guard });
  }

  const scored = turns.flatMap((turn) => turn.scorings);
  const upToDate = turns.length === state.turns.length;
  const standing = guardsAfter(state.turns);
  return {
    tiles,
    guards,
    lasts: lasts.map((last) => last ?? null),
    scores: seats.map((seat) =>
      upToDate ? game.scores[seat] - pointsFrom(state.unpaid, seat) : pointsFrom(scored, seat),
    ),
    // A quick player can post a guard again while it is still shown waiting to go home.
    supply: seats.map((seat) => Math.max(game.supply[seat] + countOf(standing, seat) - countOf(guards, seat), 0)),
  };
}

/** @type {(guards: Guard[], seat: number) => number} */
const countOf = (guards, seat) => guards.filter((guard) => guard.seat === seat).length;

/**
 * A move on the board that is not among the turns shown: the one under way, or the one that the analysis discusses.
 * @type {(state: State) => (Move & {seat: number, kind: string}) | null}
 */
function trialOf(state) {
  const { mode, analysis, sent } = state;
  if (mode === "analysis" && analysis?.verdicts && analysis.turn !== null) {
    const played = state.turns[analysis.turn];
    const move = (analysis.better && analysis.verdicts[analysis.turn].better) || played;
    return { ...move, seat: played.seat, kind: played.tile };
  }
  const { current, tile } = gameOf(state);
  const pending = pendingOf(state);
  if (!pending || !tile) return null;
  return { ...pending, seat: current, kind: tile, guard: sent?.type === "guard" ? sent.spot : null };
}
