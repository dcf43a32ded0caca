import assert from "node:assert/strict";
import { test } from "node:test";

import { sightingOf, witness, witnessMoves } from "../../../static/common/witness.js";
import { compareHistory } from "../../../static/verify/history.js";

const GAME = { names: ["Ana", "Bia"], moves: ["1,0,0,", "2,0,0,trail:E", "3,0,0,"] };
const SWAPPED = { ...GAME, names: ["Bia", "Ana"] };
const UNGUARDED = { ...GAME, moves: GAME.moves.with(1, "2,0,0,") };

function followed(code, turns) {
  witness({
    code,
    status: "playing",
    you: 0,
    seats: GAME.names.map((name) => ({ name })),
    fingerprint: "f",
    salts: ["", ""],
  });
  witnessMoves(code, GAME.moves.slice(0, turns));
  return sightingOf(code);
}

/** With no page there is no catalogue, so each text is its key. */
function findings({ mock }, ...given) {
  mock.method(console, "error", () => {});
  return compareHistory(...given).map(({ status, text }) => `${status} ${text.replace("verify.history.", "")}`);
}

test("a record that nothing can be compared with is not vouched for", (context) => {
  assert.deepEqual(findings(context, GAME, undefined, { matches_table: null }), ["unchecked not_compared"]);
  assert.deepEqual(findings(context, GAME, followed("HALF22", 2), {}), ["unchecked partly_compared"]);
});

test("the server's table settles it for a browser that saw nothing", (context) => {
  assert.deepEqual(findings(context, GAME, undefined, { matches_table: true }), ["pass same_as_table"]);
  assert.deepEqual(findings(context, GAME, undefined, { matches_table: false, differs: "players" }), [
    "fail differs.players",
  ]);
});

test("what the browser saw stands, whatever the server says", (context) => {
  const seen = followed("ENDED2", 3);
  assert.deepEqual(findings(context, GAME, seen, {}), ["pass same_as_seen"]);
  assert.equal(findings(context, SWAPPED, seen, { matches_table: true }).at(-1), "fail other_names");
  assert.equal(findings(context, UNGUARDED, seen, { matches_table: true }).at(-1), "fail other_moves");
});

test("moves once seen are not replaced by another account of them", (context) => {
  followed("RETELL", 2);
  witnessMoves("RETELL", UNGUARDED.moves);
  assert.deepEqual(findings(context, UNGUARDED, sightingOf("RETELL"), {}), ["fail other_moves"]);
});

test("in practice, moves seen and then undone on another device neither fail a record nor vouch for it", (context) => {
  const [seen, undone] = [followed("UNDONE", 3), { ...UNGUARDED, practice: true }];
  assert.deepEqual(findings(context, undone, seen, { matches_table: true }), ["pass same_as_table"]);
  assert.deepEqual(findings(context, undone, seen, {}), ["unchecked partly_compared"]);
  witnessMoves("UNDONE", undone.moves, true);
  assert.deepEqual(findings(context, undone, sightingOf("UNDONE"), {}), ["pass same_as_seen"]);
});
