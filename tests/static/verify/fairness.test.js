import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";

import { Stream } from "../../../static/verify/fairness.js";

test("words past the last whole multiple of n are passed over", () => {
  // Just over half of the range, so only words under n itself count: about every second one.
  const n = 2 ** 31 + 1;
  const blocks = [0, 1, 2].map((index) => createHmac("sha256", "seed").update(`vale:a,,b:${index}`).digest());
  const words = blocks.flatMap((block) => Array.from({ length: 8 }, (_, index) => block.readUInt32BE(4 * index)));
  const kept = words.filter((word) => word < n);
  assert.ok(kept.length > 0 && kept.length < words.length);

  const stream = new Stream("seed", "vale", ["a", "", "b"]);
  assert.deepEqual(
    kept.map(() => stream.below(n)),
    kept,
  );
});
