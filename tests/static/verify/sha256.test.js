import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";

import { hex } from "../../../static/common/random.js";
import { hmacSha256, sha256 } from "../../../static/verify/sha256.js";

/** Every length across three blocks, so every way that padding can fall. */
const MESSAGES = Array.from({ length: 200 }, (_, length) => Uint8Array.from({ length }, (_, at) => at * 151 + length));

test("SHA-256 agrees with OpenSSL's", () => {
  for (const message of MESSAGES)
    assert.equal(hex(sha256(message)), createHash("sha256").update(message).digest("hex"));
});

test("HMAC agrees with OpenSSL's, for keys shorter and longer than a block", () => {
  for (const key of MESSAGES) {
    const message = MESSAGES.at(-1 - key.length);
    assert.equal(hex(hmacSha256(key, message)), createHmac("sha256", key).update(message).digest("hex"));
  }
});
