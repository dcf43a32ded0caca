/** Every turn and score so far, newest first. A line shows its turn on the board. */
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { seatLabel, seatMark } from "../../common/seats.js";
import { endedEarly } from "../../common/table/facts.js";
import { emblemImage, tileImage } from "../figures.js";
import { syncChildren } from "../keyed.js";
import { moveText } from "../position.js";
import { gradeMark } from "../review/marks.js";
import { replayTo } from "../review/playback.js";
import { finalCount, paying } from "../scorings.js";
import { gameOf, turnInFocus, UNFOCUSED, update } from "../state.js";
import { kindsIn } from "../tile-sets.js";
import { asPlayed, describeGoods, describeScoring, describeTile, postOf, sumOf, titleOf } from "../words.js";

/** @import { State } from "../state.js" */
/** @import { Scoring, Snapshot, Turn } from "../types.js" */

/**
 * Show a turn on the board, or stop showing it.
 * @type {(state: State, turn: number) => void}
 */
export function recall(state, turn) {
  if (state.mode === "live") update(state, { ...UNFOCUSED, recalled: state.recalled === turn ? null : turn });
  else if (state.mode !== "walk" && !state.coach) replayTo(state, turn + 1);
}

/**
 * @param {State} state
 * @param {() => void} [onPick]
 */
export function createHistory(state, onPick) {
  const list = el("ol", { class: "history-list" });
  const empty = el("p", { class: "muted" }, t("vale.hints.aim"));
  const element = el("div", { class: "history" }, empty, list);

  const gradeOf = (/** @type {number} */ index) => state.analysis?.verdicts[index]?.grade;
  /** An undone turn's place is taken by another. */
  const keyOf = (/** @type {number} */ index) =>
    `${index}/${state.turns[index] && moveText(state.turns[index])}/${gradeOf(index)}`;
  /** @type {Turn | undefined} */
  let scrolledTo;

  /** @param {number} index */
  function line(index) {
    const { snapshot } = state.table;
    if (index < state.turns.length) {
      const [summary, grade] = [turnSummary(state, state.turns[index]), gradeOf(index)];
      if (grade) summary.append(gradeMark(grade));
      return el(
        "li",
        null,
        kindsIn(state.turns[index].discarded ?? "")
          .reverse()
          .map(discardLine),
        button(summary, () => recall(state, index)),
      );
    }
    const scorings = finalCount(snapshot.state.result).map((recounted) =>
      button(scoringLine(snapshot, recounted), () => update(state, { ...UNFOCUSED, mode: "results", recounted })),
    );
    const title = endedEarly(snapshot) ? t("lobby.ending.early") : t("vale.walk.title");
    return el("li", { class: "history-end" }, el("b", null, title), scorings);
  }

  /** @type {(content: HTMLElement, show: () => void) => HTMLElement} */
  function button(content, show) {
    const onclick = () => {
      onPick?.();
      show();
    };
    return el("button", { type: "button", onclick }, content);
  }

  function draw() {
    const ended = gameOf(state).result !== null && state.mode !== "walk";
    const lines = Array.from({ length: state.turns.length + Number(ended) }, (_, index) => index).reverse();
    empty.hidden = lines.length > 0;
    syncChildren(list, lines, line, keyOf);
    const shown = turnInFocus(state);
    list
      .querySelectorAll("li:not(.history-end) > button")
      .forEach((each, row) => each.setAttribute("aria-current", String(state.turns.at(-1 - row) === shown)));
    if (state.mode === "replay" && shown !== scrolledTo)
      list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    scrolledTo = shown;
  }

  return { element, draw };
}

/** @param {State} state */
export function openHistory(state) {
  const history = createHistory(state, () => dialog.close());
  state.watchers.add(history.draw);
  history.draw();
  const dialog = openDialog({
    title: t("vale.history.title"),
    body: history.element,
    onClose: () => state.watchers.delete(history.draw),
  });
}

/** @type {(state: State, turn: Turn) => HTMLElement} */
export function turnSummary(state, turn) {
  const { snapshot } = state.table;
  const { seat, tile, rotation, guard, piece, by, scorings, goods } = turn;
  return el(
    "span",
    { class: "turn" },
    el("span", { class: "turn-number" }, state.turns.indexOf(turn) + 1),
    tileImage(tile, rotation),
    el(
      "span",
      { class: "turn-story" },
      seatLabel(asPlayed(snapshot, turn), seat),
      el(
        "span",
        { class: "muted" },
        by === "clock" && [icon("clock"), ` ${t("vale.history.timed_out")} · `],
        turn.hurried && [icon("clock"), ` ${t("vale.history.hurried")} · `],
        by === "copied" && `${t("review.practice.copied")} · `,
        turn.second_turn && `${t("vale.history.second_turn")} · `,
        guard ? postOf(guard, piece) : t("vale.history.no_guard"),
      ),
      paying(scorings).map((scoring) => scoringLine(snapshot, scoring)),
      goods && el("span", null, goods.map(emblemImage), ` ${t("vale.history.goods", { goods: describeGoods(goods) })}`),
    ),
  );
}

/** @type {(kind: string) => HTMLElement} */
const discardLine = (kind) =>
  el(
    "p",
    { class: "turn history-discard muted" },
    el("span", { class: "turn-number" }),
    tileImage(kind, 0, { alt: describeTile(kind, 0) }),
    t("vale.history.discarded"),
  );

/** @type {(snapshot: Snapshot, scoring: Scoring) => HTMLElement} */
const scoringLine = (snapshot, scoring) =>
  el(
    "span",
    { class: "turn-scoring" },
    el(
      "span",
      { "aria-hidden": true },
      el("b", null, scoring.owners.map(seatMark), ` +${scoring.points} `),
      `${titleOf(scoring)}: ${sumOf(scoring)}`,
    ),
    el("span", { class: "visually-hidden" }, describeScoring(snapshot, scoring)),
  );
