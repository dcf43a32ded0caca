import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { Lexicon, fold, loadLexicon } from "../../../static/forja/rules/lexicon.js";

const read = (name) => readFile(new URL(`../../../wordlists/${name}`, import.meta.url), "utf8");

test("case and accents fold away", () => {
  assert.deepEqual(["MAÇÃ", "mac\u0327a\u0303"].map(fold), ["maca", "maca"]);
});

test("a word is shown by its first spelling", () => {
  const words = Lexicon.fromWords(["maçã", "maca", "órgão"], { common: ["órgão"] });
  assert.deepEqual(
    ["MACA", "orgao", "mac", ""].map((word) => words.spelling(word)),
    ["maçã", "órgão", null, null],
  );
  assert.deepEqual([words.isCommon("orgao"), words.isCommon("maçã")], [true, false]);
});

test("a wheel uses each letter at most once", () => {
  const words = Lexicon.fromWords(["asa", "assa", "casa", "saco", "sol"], { common: ["casa", "sol"] });
  assert.deepEqual(words.playable("aacosxz"), ["asa", "casa", "saco"]);
  assert.deepEqual(words.playable("aacosxz", { common: true }), ["casa"]);
  assert.equal(words.countCommon("aacosxz"), 1);
});

test("every common word is unpacked from the accepted list", async () => {
  const lexicon = await loadLexicon(read);
  const common = (await read("common.txt")).trim().split("\n");
  assert.deepEqual(
    common.filter((word) => !lexicon.has(word) || !lexicon.isCommon(word)),
    [],
  );
  assert.equal(lexicon.spelling("orgaos"), "órgãos");
  assert.equal(lexicon.version, (await read("version.txt")).trim());
});

test("other tasks run while the list is indexed", async () => {
  const texts = { "accepted.txt": "asa3", "common.txt": "asa", "starting.txt": "", "version.txt": "v" };
  let loaded = false;
  const loading = loadLexicon(async (name) => texts[name]).then(() => (loaded = true));
  for (let microtask = 0; microtask < 100; microtask++) await null;
  assert.equal(loaded, false);
  await loading;
});
