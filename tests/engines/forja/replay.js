/** Plays each line of standard input, `[seed, actions]`, with the browser's rules, and prints a line of its states. */

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";

import { loadLexicon } from "../../../static/forja/rules/lexicon.js";
import { Refused } from "../../../static/forja/rules/refusals.js";
import { appraise, discardsLeft, missed, playsLeft, points, target } from "../../../static/forja/rules/round.js";
import * as runs from "../../../static/forja/rules/run.js";

const lexicon = await loadLexicon((name) => readFile(new URL(`../../../wordlists/${name}`, import.meta.url), "utf8"));
const ACTIONS = { play: runs.play, discard: runs.discard, pick: runs.pick, give_up: runs.giveUp };

function describe(run, refusal) {
  const round = runs.currentRound(run);
  const last = round.words.at(-1);
  const counted = last && appraise({ ...round, words: round.words.slice(0, -1) }, last.word);
  return {
    refusal,
    phase: runs.phase(run),
    run: [run.seed, runs.total(run), runs.roundsPassed(run), runs.isWon(run)],
    round: [round.number, target(round.number), round.headStart, points(round), playsLeft(round), discardsLeft(round)],
    wheel: [round.wheel.letters, round.wheel.wildcard],
    upgrades: round.upgrades,
    words: round.words.map(Object.values),
    counted: counted ? [counted.letters, counted.multiplier, counted.steps.map(Object.values)] : null,
    cards: run.cards.map(Object.values),
    missed: refusal === "run_over" ? missed(round, lexicon).map(Object.values) : null,
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const [seed, actions] = JSON.parse(line);
  let run = runs.start(seed, lexicon);
  const states = [describe(run, null)];
  for (const [name, argument] of actions) {
    try {
      // Through JSON, as a saved run would be.
      run = JSON.parse(JSON.stringify(ACTIONS[name](run, argument, lexicon)));
      states.push(describe(run, null));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      states.push(describe(run, error.reason));
    }
  }
  console.log(JSON.stringify(states));
}
