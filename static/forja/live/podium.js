/** The end: the podium, the best word of the game, the last round, and what to do next. */

import { el } from "../../common/dom.js";
import { formatList, t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { nameElement, seatColor, seatMark, seatName } from "../../common/seats.js";
import { absenceAtTheEnd, aftermath, explainEnding } from "../../common/table/ending.js";
import { wasCancelled } from "../../common/table/facts.js";
import { verifyLink } from "../../common/table/fingerprint.js";
import { rematchButton } from "../../common/table/rematch.js";
import { recapsButton, titledRecap } from "./recap.js";

/** @import {LiveSnapshot, LiveTable} from "./types.js" */

/** From left to right, so that a lone winner stands in the middle. */
const COLUMNS = [3, 2, 4, 1, 5];

/**
 * @param {LiveTable} table
 * @param {import("./round-history.js").RoundHistory} roundHistory
 */
export function podium(table, roundHistory) {
  const { snapshot } = table;
  const explanation = explainEnding(snapshot);
  return el(
    "div",
    { class: "finale" },
    el(
      "section",
      { class: "scrolling", tabindex: 0, "aria-labelledby": "fate" },
      el(
        "div",
        { class: "finale-result" },
        el("h2", { id: "fate", tabindex: -1 }, verdict(snapshot)),
        explanation && el("p", { class: "ending-reason" }, explanation),
        !wasCancelled(snapshot) && steps(snapshot),
        aftermath(table),
      ),
      el(
        "div",
        { class: "finale-words" },
        bestWord(snapshot),
        roundHistory.summaries.length > 0 && titledRecap(snapshot, roundHistory.latest),
        roundHistory.summaries.length > 1 && recapsButton(table, roundHistory),
      ),
    ),
    el("div", { class: "row finale-actions" }, verifyLink(table), rematchButton(table)),
  );
}

/** @param {LiveSnapshot} snapshot */
export function verdict(snapshot) {
  if (wasCancelled(snapshot)) return t("lobby.ending.cancelled");
  const winners = snapshot.state.players.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
  const names = formatList(winners.map((seat) => seatName(snapshot, seat)));
  if (winners.length > 1) return t("live.podium.tie", { names });
  return winners[0] === snapshot.you ? t("live.podium.you_won") : t("live.podium.won", { name: names });
}

/** @param {LiveSnapshot} snapshot */
function steps(snapshot) {
  const ranked = snapshot.state.players
    .map((player, seat) => ({ ...player, seat, place: Number(player.place) }))
    .sort((a, b) => a.place - b.place);
  const tied = ranked[1].place === 1;
  return el(
    "ol",
    { class: "podium" },
    ranked.map(({ seat, place, passed, total }, rank) =>
      el(
        "li",
        {
          "data-seat": seat,
          "data-place": place,
          style: { "--seat": seatColor(seat), "--place": place, order: tied ? rank : COLUMNS[rank] },
        },
        el(
          "span",
          { class: "podium-player" },
          place === 1 && icon("crown"),
          seatMark(seat),
          nameElement(snapshot, seat),
          seat === snapshot.you && el("small", null, t("live.you")),
          snapshot.seats[seat]?.away && el("small", null, absenceAtTheEnd(snapshot, seat)),
        ),
        el(
          "span",
          { class: "podium-step" },
          el("b", null, t(`live.places.${place}`)),
          el("span", null, t("live.podium.rounds", { count: passed })),
          el("span", null, t("live.podium.points", { count: total })),
        ),
      ),
    ),
  );
}

/** @param {LiveSnapshot} snapshot */
function bestWord(snapshot) {
  const best = snapshot.state.best_word;
  if (!best) return null;
  const { word, seat, round, points } = best;
  return el(
    "div",
    { class: "best-word" },
    el("h3", null, t("live.podium.best_word")),
    el(
      "div",
      { id: "best-word", class: "billets", translate: "no", role: "img", lang: "pt-BR", "aria-label": word },
      [...word].map((letter) => el("span", { class: "billet" }, el("b", null, letter))),
    ),
    el(
      "p",
      { class: "muted" },
      t("live.podium.best_word_by", { name: seatName(snapshot, seat), round, count: points }),
    ),
  );
}
