import assert from "node:assert/strict";
import { test } from "node:test";

import { typedLetter } from "../../../static/forja/view/keys.js";

test("accented keys, and dead keys that did not combine, type the plain letter", () => {
  const letters = ["Ç", "ã", "Ê", "~t", "´s"].map((key) => typedLetter({ key }));
  assert.deepEqual(letters, ["c", "a", "e", "t", "s"]);
});

test("named keys and shortcuts type nothing", () => {
  for (const key of ["Dead", "Enter", "F1", "1", " "]) assert.equal(typedLetter({ key }), null);
  for (const held of ["ctrlKey", "metaKey", "altKey"]) assert.equal(typedLetter({ key: "r", [held]: true }), null);
});

test("Option and AltGr type accented letters", () => {
  assert.equal(typedLetter({ key: "ç", altKey: true }), "c");
  assert.equal(typedLetter({ key: "á", altKey: true, ctrlKey: true }), "a");
});
