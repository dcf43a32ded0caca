import assert from "node:assert/strict";
import { test } from "node:test";

import { challengeLink, readLink } from "../../../static/forja/links.js";

test("a challenge comes back from its link", () => {
  for (const seed of [0, 35, 2 ** 32 - 1]) {
    const { search } = new URL(challengeLink({ seed, list: "e5dec99a52ba", rival: 412 }), "https://example.org");
    assert.deepEqual(readLink(search), { seed, list: "e5de", rival: 412 });
  }
});

test("what chat apps add to a link is ignored", () => {
  assert.deepEqual(readLink("?desafio=000001Z&pontos=30)."), { seed: 36 + 35, list: null, rival: 30 });
  assert.deepEqual(["?dia", "?dia=&fbclid=1", "?dia!", "?fbclid=1", ""].map(readLink), [
    "daily",
    "daily",
    "daily",
    "free",
    "free",
  ]);
});

test("a seed that is short, long, too large or no number is never taken for another", () => {
  for (const seed of ["", "00001z", "0000001z", "zzzzzzz", "-000001", "00 0001"]) {
    assert.equal(readLink(`?desafio=${seed}`), "broken");
  }
});

test("points that are no count are dropped", () => {
  for (const points of ["-3", "0", "1e9", "<b>", "9".repeat(30)]) {
    assert.equal(readLink(`?desafio=0000001&pontos=${points}`).rival, null);
  }
});
