/** Setting up a round so that it keeps the guarantee and its boss can be beaten, as in engines/forja/master/opening.py. */

import { best } from "../best.js";
import { placeForZ } from "../cards.js";
import constants from "../constants.js";
import { Generator, STREAM } from "../dice.js";
import { isVowel } from "../letters.js";
import { counting, isOver, judge, openWords, points, withWord } from "../round.js";
import { LUCKY_LETTER } from "../upgrades.js";
import { keepsGuarantee, startingWheel, withLetter } from "../wheel.js";
import { heatTarget, working } from "./terms.js";

/** @import {Lexicon} from "../lexicon.js" */
/** @import {Round} from "../round.js" */
/** @import {MasterRound, Terms} from "./terms.js" */

/**
 * @param {MasterRound} round
 * @param {Partial<Terms>} changes
 * @returns {MasterRound}
 */
export function withTerms(round, changes) {
  return { ...round, master: { ...round.master, ...changes } };
}

/**
 * A planned round with its final wheel, its boss's letter and its target.
 * @param {MasterRound} planned
 * @param {number} seed
 * @param {Lexicon} lexicon
 */
export function opened(planned, seed, lexicon) {
  let now = withBossLetter(planned, lexicon);
  const dice = new Generator(seed, STREAM.recast, planned.number);
  for (let left = lexicon.startingWheels.length; left > 0; left--) {
    if (keepsGuarantee(now.wheel, counting(now, lexicon))) break;
    now = withBossLetter({ ...planned, wheel: startingWheel(lexicon, dice) }, lexicon);
  }

  const held = working(now);
  const needsZ = held.includes("lucky_z") && !now.wheel.letters.includes(LUCKY_LETTER);
  const place = needsZ ? placeForZ(now.wheel, counting(now, lexicon)) : null;
  const { letters } = place === null ? now.wheel : withLetter(now.wheel, place, LUCKY_LETTER);
  const wildcard = held.includes("wildcard") ? new Generator(seed, STREAM.wildcard).below(constants.wheel_size) : null;
  const goal = heatTarget(now.number, now.master);
  now = withTerms({ ...now, wheel: { letters, wildcard } }, { goal });
  // A boss never asks for more than common words can score.
  return now.master.boss ? withTerms(now, { goal: Math.min(goal, points(playedGreedily(now, lexicon))) }) : now;
}

/**
 * The round after playing the best common word each time, until it ends or the words do.
 * @param {Round} round
 * @param {Lexicon} lexicon
 */
export function playedGreedily(round, lexicon) {
  while (!isOver(round)) {
    const scored = openWords(round, lexicon).map((word) => judge(round, word, lexicon));
    if (scored.length === 0) break;
    round = withWord(
      round,
      best(scored, (each) => each.points),
    );
  }
  return round;
}

/**
 * A boss that needs a letter takes the consonant that leaves the most words.
 * @param {MasterRound} planned
 * @param {Lexicon} lexicon
 */
function withBossLetter(planned, lexicon) {
  const { boss } = planned.master;
  if (boss !== "required_letter" && boss !== "frozen_letter") return planned;
  const { letters } = planned.wheel;
  const choices = [...letters].filter((letter) => !isVowel(letter)).map((letter) => withTerms(planned, { letter }));
  return best(choices, (choice) => counting(choice, lexicon).countCommon(letters)) ?? planned;
}
