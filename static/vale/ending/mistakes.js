/** Picks the turns that an analysis has something to say about. */

/** @import { Verdict } from "../types.js" */

const TURNS_SHOWN = 3;
/** A cost that rounds to "0.0 points" teaches nothing. */
const LEAST_COST = 0.05;

/**
 * A seat's costliest turns, the worst first.
 * @type {(verdicts: Verdict[], seat: number) => number[]}
 */
export const costliestTurns = (verdicts, seat) =>
  [...verdicts.keys()]
    .filter((turn) => verdicts[turn].seat === seat && verdicts[turn].better && verdicts[turn].cost >= LEAST_COST)
    .sort((a, b) => verdicts[b].cost - verdicts[a].cost)
    .slice(0, TURNS_SHOWN);
