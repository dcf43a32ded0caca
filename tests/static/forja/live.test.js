import assert from "node:assert/strict";
import { test } from "node:test";

import { RoundHistory } from "../../../static/forja/live/round-history.js";
import { foreseen, ownRound, places, startsAt } from "../../../static/forja/live/reading.js";
import { discardsLeft, playsLeft, points } from "../../../static/forja/rules/round.js";

const state = {
  round: 3,
  phase: "play",
  upgrades: ["saver", "second_chance", "chain"],
  wheel: "caminho",
  wildcard: null,
  words: [{ word: "mão", points: 3 }],
  players: [{ points: 23, discards: 2 }],
  summaries: [],
};

test("a snapshot reads as the player's own round, saved points and discards included", () => {
  const round = ownRound({ you: 0, state, options: {} });
  assert.deepEqual(round.words, [{ word: "mao", points: 3 }]);
  assert.deepEqual([round.headStart, points(round), playsLeft(round), discardsLeft(round)], [20, 23, 5, 2]);
});

test("words on their way are scored in order, once each, and not past the target", () => {
  const { words } = foreseen(ownRound({ you: 0, state, options: {} }), ["mao", "oca", "caminho", "minha"]);
  // OCA follows MÃO in a chain: (1 + 2 + 1) × 2.
  assert.deepEqual(
    words.map((played) => played.points),
    [3, 8, 65],
  );
});

test("the countdown takes three seconds of the clock, or a tenth of a short one", () => {
  const start = (turn_seconds) => startsAt({ deadline: turn_seconds * 1000, options: { turn_seconds }, state });
  assert.deepEqual([start(120), start(5)], [3000, 500]);
});

test("the standing goes by rounds, then points, and a full tie shares it", () => {
  const players = [
    { passed: 1, total: 900 },
    { passed: 2, total: 80 },
    { passed: 2, total: 80 },
    { passed: 2, total: 81 },
  ];
  assert.deepEqual(places(players), [4, 2, 2, 1]);
});

test("nobody has a place while all are level, and a player who is out ranks below one who may still pass", () => {
  const playing = { status: "playing", passed: 0, total: 0 };
  assert.deepEqual(places([playing, playing]), []);
  assert.deepEqual(places([{ status: "eliminated", passed: 0, total: 25 }, playing]), [2, 1]);
});

test("a card picked before the line dropped is not shown for a later round", () => {
  const cards = [{ upgrade: "long_word" }];
  let tell;
  const table = { snapshot: { state: { ...state, picker: 1, cards } }, subscribe: (listener) => (tell = listener) };
  const roundHistory = new RoundHistory(table);
  table.snapshot = { state: { ...state, round: 4 } };
  tell({ event: "card_picked", card: 0, by_clock: false });
  assert.deepEqual([roundHistory.lastPick.card, roundHistory.lastPick.seat], [cards[0], 1]);
  table.snapshot = { state: { ...state, round: 5, summaries: [{ round: 4 }] } };
  tell({ type: "snapshot" });
  assert.deepEqual([roundHistory.lastPick, roundHistory.latest], [null, { round: 4 }]);
});
