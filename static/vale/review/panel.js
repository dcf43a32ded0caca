/** What the review says beside the board: the verdict on the turn on show, or the summary. */
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon, iconButton } from "../../common/icons.js";
import { seatLabel } from "../../common/seats.js";
import { share } from "../../common/share.js";
import { syncChild, syncText } from "../keyed.js";
import { turnSummary } from "../panels/history.js";
import { betterShown, UNFOCUSED, update, verdictOf } from "../state.js";
import { asPlayed, describeDifference } from "../words.js";
import { analyse } from "./analysis.js";
import { gradeMark } from "./marks.js";
import { compare, followPlaying, titleOf } from "./playback.js";
import { offerRetry } from "./retry.js";
import { describeBetter, describeCost, describePlayed } from "./sentences.js";
import { createSummary } from "./summary.js";

/** @import { State } from "../state.js" */
/** @import { Turn, Verdict } from "../types.js" */

/** @type {(state: State) => string} */
const linkToTurn = ({ replayed, table }) => `${location.origin}/mesa/${table.snapshot.code}?turno=${replayed}`;

/** @param {State} state */
export function createReview(state) {
  const keepPlaying = followPlaying(state);
  const summary = createSummary(state);
  const title = el("h2", { class: "dock-title", tabindex: -1 });
  const card = el("div", { class: "verdict-slot" });
  const progress = el("progress", { id: "analysis-progress" });
  const patience = el("span");
  const waiting = el("label", { class: "review-waiting" }, patience, progress);
  const failure = el("div");
  const body = el("div", { class: "review-body" }, failure, waiting, card, summary.element);
  const retry = el(
    "button",
    { type: "button", id: "retry", class: "button quiet", onclick: () => offerRetry(state) },
    el("span", null, t("review.retry.button")),
  );
  const link = iconButton("link", t("review.link"), () => share({ url: linkToTurn(state) }), { id: "replay-link" });
  const toResults = () => update(state, { ...UNFOCUSED, mode: "results" });
  const element = el(
    "section",
    { class: "ending replay", "aria-label": t("review.title") },
    el(
      "div",
      { class: "ending-head" },
      iconButton("back", t("vale.results.back"), toResults, { class: "icon-button to-results" }),
      title,
      retry,
      link,
    ),
    body,
  );

  function draw() {
    keepPlaying();
    element.hidden = state.mode !== "replay";
    if (element.hidden) return;
    const { replayed, turns, analysis } = state;
    const [turn, verdict] = [turns[replayed - 1], verdictOf(state)];
    const summing = state.shown === "summary";

    syncText(title, summing ? t("review.summary") : titleOf(state));
    retry.hidden = summing || turns.length === 0;
    link.hidden = summing;
    body.classList.toggle("summing", summing);
    summary.element.hidden = !summing;
    if (summing) summary.draw();
    syncChild(card, !summing && [replayed, verdict?.grade], () => {
      if (!turn) return el("p", { class: "muted" }, t("review.start"));
      return verdict ? verdictCard(state, turn, verdict) : turnSummary(state, turn);
    });
    card.querySelectorAll("button").forEach((button, better) => {
      button.setAttribute("aria-pressed", String(Boolean(better) === Boolean(betterShown(state))));
    });

    const lacking = analysis && !analysis.done && (summing || !verdict);
    waiting.hidden = !lacking || analysis.failure !== null;
    syncText(patience, analysis?.ahead ? t("review.queued", { count: analysis.ahead }) : t("review.thinking"));
    progress.value = (analysis?.verdicts.length ?? 0) / Math.max(turns.length, 1);
    syncChild(failure, lacking && analysis.failure, (text) =>
      el(
        "div",
        { class: "review-failure" },
        el("p", { class: "error-text", role: "alert" }, text),
        el("button", { type: "button", class: "button", onclick: () => analyse(state) }, t("vale.try_again")),
      ),
    );
  }

  return { element, draw };
}

/**
 * Where there was a better move, the two are buttons that each put theirs on the board.
 * @type {(state: State, turn: Turn, verdict: Verdict) => HTMLElement}
 */
function verdictCard(state, turn, verdict) {
  const { snapshot } = state.table;
  const { grade, better, cost } = verdict;
  const played = [
    el(
      "span",
      { class: "verdict-head" },
      grade && el("span", { "aria-hidden": true }, gradeMark(grade)),
      el("b", null, t(`review.grades.${grade}`)),
      better && el("span", { class: "muted" }, describeCost(cost)),
      better && turn.by === "clock" && el("span", { title: t("vale.history.timed_out") }, icon("clock")),
      seatLabel(asPlayed(snapshot, turn), turn.seat),
    ),
    el("span", { class: "verdict-reason" }, describePlayed(snapshot, verdict)),
  ];
  if (!better) {
    // A long sentence leaves no room for the turn's details, and has told those that matter.
    const details = grade !== "great" && (verdict.reasons?.length ?? 0) < 2 && turnSummary(state, turn);
    return el("div", { class: "verdict" }, el("p", { class: "verdict-move played" }, played), details);
  }
  return el(
    "div",
    { class: "verdict compared", role: "group", "aria-label": t("review.compare") },
    el("button", { type: "button", class: "verdict-move played", onclick: () => compare(state, false) }, played),
    el(
      "button",
      { type: "button", class: "verdict-move better", onclick: () => compare(state, !betterShown(state)) },
      el(
        "span",
        { class: "verdict-head" },
        icon("eye"),
        el("b", null, t("review.better")),
        el("span", { class: "muted difference" }, describeDifference(turn, better)),
      ),
      el("span", { class: "verdict-reason" }, describeBetter(snapshot, verdict)),
    ),
  );
}
