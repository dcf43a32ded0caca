import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { dailySeed, longestStreak, secondsToMidnight, streak, today } from "../../../static/forja/daily.js";

test("the day turns at midnight in São Paulo, three hours after UTC's", () => {
  const [before, after] = [new Date("2027-01-01T02:59:59Z"), new Date("2027-01-01T03:00:00Z")];
  assert.deepEqual([today(before), secondsToMidnight(before)], ["2026-12-31", 1]);
  assert.deepEqual([today(after), secondsToMidnight(after)], ["2027-01-01", 86_400]);
});

test("no two days in thirty years share a seed", () => {
  const days = Array.from({ length: 11_000 }, (_, n) => today(new Date(Date.UTC(2026, 0, n, 12))));
  assert.equal(new Set(days.map(dailySeed)).size, days.length);
});

test("a day keeps the seed that it was released with", () => {
  const { daily } = JSON.parse(readFileSync(new URL("../../fixtures/forja/export-1.json", import.meta.url), "utf8"));
  assert.equal(dailySeed(daily.day), daily.run.seed);
});

test("a streak lasts through the day after it, and across months", () => {
  const played = ["2028-02-20", "2028-02-28", "2028-02-29", "2028-03-01"];
  assert.deepEqual(
    ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"].map((day) => streak(played, day)),
    [2, 3, 3, 0],
  );
  assert.deepEqual([longestStreak([...played, "2028-03-05"]), longestStreak([])], [3, 0]);
});
