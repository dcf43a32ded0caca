import assert from "node:assert/strict";
import { test } from "node:test";

import { recordsIn } from "../../../static/verify/pasted.js";

const RECORD = { format: 1, game: "vale", players: [{ name: 'Zé "}" {' }, { name: "Bia" }] };
const TEXT = JSON.stringify(RECORD, null, 2);
const read = (text) => recordsIn(text).map((found) => JSON.parse(found));

test("a record is found however it was wrapped", () => {
  for (const text of [
    `\`\`\`json\n${TEXT}\n\`\`\``,
    `[25/12 10:02] Ana: olha {isso} "aí :-{ \n${TEXT}\nconfere? }`,
    `{"from": "Ana"} ${TEXT}`,
    `${TEXT}\n${TEXT}`,
    TEXT.replace(/^/gm, "> "),
    TEXT.replaceAll("  ", "\u00a0\u00a0"),
    `\u200e${TEXT.replace('"format": 1', '"format": 1.0')}`,
  ]) {
    assert.deepEqual(read(text), [RECORD], text);
  }
  assert.deepEqual(read("{“format”: 1}"), [{ format: 1 }]);
});

test("a record is passed on as it was written, so that the server can still refuse a repeated key", () => {
  const doubled = '{"game": "vale", "game": "“forja”"}';
  assert.deepEqual(recordsIn(`veja: ${doubled}.`), [doubled]);
});

test("two different records are both reported, and a text with none comes back whole", () => {
  assert.equal(recordsIn(`${TEXT} ou {"game": "forja"}`).length, 2);
  for (const text of [TEXT.slice(0, -3), '{"'.repeat(100_000), "[1]"]) assert.deepEqual(recordsIn(text), [text]);
});

test("whole numbers lose their .0, and nothing else changes", () => {
  const [read] = recordsIn('{"format": 1.0, "x": [-2.00, 1.05, 1.0e1], "name": "v\\"1.0"}');
  assert.equal(read, '{"format": 1, "x": [-2, 1.05, 1.0e1], "name": "v\\"1.0"}');
});
