/** Between rounds: how the last one went, and the three cards, which one player picks from while all watch. */

import { reasonOf } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { seatName } from "../../common/seats.js";
import { toast } from "../../common/toast.js";
import { target } from "../rules/round.js";
import { offer } from "../view/offer.js";
import { ownPlayer, ownRound } from "./reading.js";
import { recap } from "./recap.js";

/** The cards come a moment after the round ends, so that a quick picker leaves everyone time to see the words. */
const PAUSE_MS = 1200;

/**
 * @param {import("./types.js").LiveTable} table
 * @param {import("./round-history.js").RoundHistory} roundHistory
 * @param {import("../rules/lexicon.js").Lexicon | null} lexicon
 */
export function interlude(table, { latest }, lexicon) {
  const { snapshot } = table;
  const { round, picker, cards } = snapshot.state;
  const own = latest.players.find(({ seat }) => seat === snapshot.you);
  const outcome = !own ? "over" : own.passed ? "passed" : "eliminated";
  const picking = picker === snapshot.you;
  const prompt = picking
    ? t("live.interlude.your_pick")
    : t("live.interlude.their_pick", { name: seatName(snapshot, Number(picker)) });

  /** @param {number} card */
  async function pick(card) {
    if (choice.hasAttribute("aria-busy")) return;
    choice.setAttribute("aria-busy", "true");
    choice.children[card].classList.add("picked");
    try {
      await table.move("pick", { round, card });
    } catch (error) {
      choice.removeAttribute("aria-busy");
      choice.children[card].classList.remove("picked");
      toast(reasonOf(error), { tone: "bad" });
    }
  }

  const pause = Math.max(0, snapshot.now + PAUSE_MS - table.now());
  const watching = ownPlayer(snapshot)?.status !== "passed";
  const choice = offer(cards, { round: ownRound(snapshot), lexicon, watching, onPick: picking ? pick : undefined });
  return el(
    "div",
    { class: "interlude-live", "data-outcome": outcome },
    el(
      "section",
      { class: "scrolling", tabindex: 0, "aria-labelledby": "fate" },
      el("h2", { id: "fate", tabindex: -1 }, t(`live.interlude.${outcome}`, { number: round })),
      recap(snapshot, latest),
    ),
    el(
      "div",
      { class: picking ? "choosing yours" : "choosing", style: { "--pause": `${pause}ms` } },
      el("h3", { id: "prompt" }, prompt),
      el("p", { class: "muted" }, t("live.interlude.next_target", { count: target(round + 1) })),
      choice,
    ),
  );
}
