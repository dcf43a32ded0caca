/** What shows beside the race for whoever is not playing in it: they have passed, are out, or came to watch. */

import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { LETTER_VALUES } from "../rules/letters.js";
import { roundTitle } from "../view/gauge.js";
import { upgradeList } from "../view/upgrades.js";
import { wordList } from "../view/words.js";
import { ownPlayer } from "./reading.js";
import { recapsButton } from "./recap.js";

/** @import {LiveSnapshot, LiveTable} from "./types.js" */

/**
 * @param {LiveTable} table
 * @param {import("./round-history.js").RoundHistory} roundHistory
 */
export function sidelines(table, roundHistory) {
  const { round, target, wheel, wildcard, words, upgrades } = table.snapshot.state;
  const role = roleOf(table.snapshot);
  const letters = [...wheel].map((letter, place) =>
    el(
      "span",
      { class: place === wildcard ? "billet wild" : "billet" },
      el("b", null, letter),
      el("small", null, LETTER_VALUES[letter]),
    ),
  );
  const spoken = t("forja.announce.wheel", { letters: [...wheel.toUpperCase()].join(", ") });
  return el(
    "section",
    { class: "sidelines scrolling", "data-role": role, tabindex: 0, "aria-labelledby": "fate" },
    el("h2", { id: "fate", tabindex: -1 }, t(`live.sidelines.${role}.title`)),
    el("p", { class: "muted" }, t(`live.sidelines.${role}.text`)),
    words.length > 0 && wordList(words, null),
    el("h3", null, `${roundTitle(round)} · ${t("live.countdown.target", { count: target })}`),
    el("div", { class: "billets", translate: "no", role: "img", "aria-label": spoken }, letters),
    upgrades.length > 0 && upgradeList(upgrades),
    roundHistory.summaries.length > 0 && recapsButton(table, roundHistory),
  );
}

/** @param {LiveSnapshot} snapshot */
export function roleOf(snapshot) {
  const player = ownPlayer(snapshot);
  if (!player) return "spectator";
  return snapshot.state.first === snapshot.you ? "first" : player.status;
}
