/** The seconds before a round: its target, the card that opened it, and 3, 2, 1. */

import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { seatName } from "../../common/seats.js";
import { tone } from "../../common/sound.js";
import { firstRound } from "../rules/round.js";
import { flare } from "../view/fire.js";
import { roundTitle } from "../view/gauge.js";
import { offer } from "../view/offer.js";
import { startsAt } from "./reading.js";

/** @import {Pick} from "./round-history.js" */
/** @import {LiveSnapshot, LiveTable} from "./types.js" */

/**
 * @param {LiveTable} table
 * @param {Pick | null} pick
 */
export function countdown(table, pick) {
  const { round, target } = table.snapshot.state;
  const end = startsAt(table.snapshot);
  const digit = el("b", { class: "billet countdown-digit", "aria-hidden": true });

  function tick() {
    const left = end - table.now();
    if (left <= 0) return;
    setChildren(digit, Math.ceil(left / 1000));
    flare(digit, 1.5);
    tone({ frequency: left > 1000 ? 440 : 660, duration: 0.14, volume: 0.12, type: "triangle" });
    setTimeout(() => digit.isConnected && tick(), left % 1000 || 1000);
  }

  tick();
  return el(
    "div",
    { class: "countdown" },
    el("h2", { tabindex: -1 }, roundTitle(round)),
    el("p", { class: "countdown-target" }, t("live.countdown.target", { count: target })),
    digit,
    pick && [
      el("p", { class: "muted" }, pickedBy(table.snapshot, pick)),
      offer([pick.card], { round: firstRound(pick.wheel), lexicon: null, watching: true }),
    ],
    round === 1 && el("p", { class: "countdown-rule" }, t("live.countdown.rule")),
  );
}

/**
 * @param {LiveSnapshot} snapshot
 * @param {Pick} pick
 */
export function pickedBy(snapshot, { seat }) {
  if (seat === null) return t("live.picked.clock");
  return seat === snapshot.you ? t("live.picked.you") : t("live.picked.other", { name: seatName(snapshot, seat) });
}
