/** "Analisar": the turns that cost a player most, each with the better move on the board. */
import { announce } from "../../common/announce.js";
import { get, reasonOf } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { locale, t } from "../../common/i18n.js";
import { seatName } from "../../common/seats.js";
import { syncChild } from "../keyed.js";
import { sameCell } from "../position.js";
import { gameOf, UNFOCUSED, update } from "../state.js";
import { describeCell, postOf } from "../words.js";
import { chart } from "./chart.js";
import { costliestTurns } from "./mistakes.js";
import { backToResults } from "./replay.js";

/** @import { Analysis, State } from "../state.js" */
/** @import { Move, Verdict } from "../types.js" */

const POLL_MS = 700;

/** @type {(state: State, changes: Partial<Analysis>) => void} */
function revise(state, changes) {
  if (state.analysis) update(state, { analysis: { ...state.analysis, ...changes } });
}

/** @type {(state: State, seat: number, verdicts: Verdict[] | null, wanted?: number | null) => void} */
function judge(state, seat, verdicts, wanted) {
  const turns = costliestTurns(verdicts ?? [], seat);
  revise(state, { seat, verdicts, turn: turns.find((turn) => turn === wanted) ?? turns[0] ?? null, better: true });
}

/**
 * @param {State} state
 * @param {{seat: number, turn: number | null}} [linked] what the address asks for
 */
export async function analyse(state, linked) {
  const { code, you, seats } = state.table.snapshot;
  const seat = linked && seats[linked.seat] ? linked.seat : (state.analysis?.seat ?? you ?? 0);
  if (state.analysis && !state.analysis.failure) return update(state, { ...UNFOCUSED, mode: "analysis" });
  const analysis = { seat, progress: 0, verdicts: null, failure: null, turn: null, better: true };
  update(state, { ...UNFOCUSED, mode: "analysis", analysis });
  try {
    for (;;) {
      const { turns, progress } = await get(`/api/tables/${code}/analysis`);
      if (turns) {
        announce(t("vale.analysis.ready"));
        return judge(state, state.analysis?.seat ?? 0, turns, linked?.turn);
      }
      revise(state, { progress });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } catch (error) {
    revise(state, { failure: reasonOf(error) });
  }
}

/** @param {State} state */
export function createAnalysis(state) {
  const whose = el("select", {
    class: "field",
    id: "analysis-seat",
    "aria-label": t("vale.analysis.whose"),
    onchange: ({ target }) => judge(state, target.selectedIndex, state.analysis?.verdicts ?? null),
  });
  const progress = el("progress", { id: "analysis-progress" });
  const waiting = el("label", { class: "stack" }, t("vale.analysis.thinking"), progress);
  const [failure, turns, moves, graph] = Array.from({ length: 4 }, () => el("div"));
  const element = el(
    "section",
    { class: "ending analysis", "aria-label": t("vale.analysis.title") },
    el(
      "div",
      { class: "ending-head" },
      backToResults(state),
      el("h2", { class: "dock-title", tabindex: -1 }, t("vale.analysis.title")),
      whose,
    ),
    waiting,
    failure,
    turns,
    moves,
    graph,
  );

  function draw() {
    const { analysis, table } = state;
    element.hidden = state.mode !== "analysis";
    if (element.hidden || !analysis) return;
    const { seat, verdicts, turn } = analysis;
    if (whose.length === 0)
      whose.append(...gameOf(state).scores.map((_, each) => new Option(seatName(table.snapshot, each))));
    whose.selectedIndex = seat;
    waiting.hidden = verdicts !== null || analysis.failure !== null;
    progress.value = analysis.progress;
    syncChild(failure, analysis.failure, (text) =>
      el(
        "div",
        { class: "stack" },
        el("p", { class: "error-text", role: "alert" }, text),
        el("button", { type: "button", class: "button", onclick: () => analyse(state) }, t("vale.analysis.retry")),
      ),
    );
    if (!verdicts) return;
    const costliest = costliestTurns(verdicts, seat);
    syncChild(turns, [seat], () => turnChoice(state, verdicts, costliest));
    syncChild(moves, turn !== null && [turn], ([each]) => moveChoice(state, state.turns[each], verdicts[each].better));
    syncChild(graph, verdicts.length > 0 && [seat, turn], () => chart(table.snapshot, verdicts, costliest, turn));
  }

  return { element, draw };
}

/**
 * Radio buttons drawn as a bar.
 * @param {string} name
 * @param {string} legend
 * @param {{title: string, detail: string, pick: () => void}[]} options
 */
const choice = (name, legend, options, chosen = 0) =>
  el(
    "fieldset",
    { class: `choice ${name}` },
    el("legend", { class: "visually-hidden" }, legend),
    el(
      "div",
      null,
      options.map(({ title, detail, pick }, index) =>
        el(
          "label",
          null,
          el("input", { type: "radio", name, checked: index === chosen, onchange: pick }),
          el("b", null, title),
          el("small", null, detail),
        ),
      ),
    ),
  );

/** @type {(state: State, verdicts: Verdict[], turns: number[]) => HTMLElement} */
function turnChoice(state, verdicts, turns) {
  if (turns.length === 0) return el("p", null, t("vale.analysis.flawless"));
  const points = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return choice(
    "costly-turns",
    t("vale.analysis.costliest"),
    turns.map((turn) => ({
      title: t("vale.analysis.turn", { turn: turn + 1 }),
      detail: t("vale.analysis.cost", { points: points.format(verdicts[turn].cost) }),
      pick: () => revise(state, { turn, better: true }),
    })),
    turns.indexOf(state.analysis?.turn ?? turns[0]),
  );
}

/** @type {(state: State, played: Move, better: Move | null) => HTMLElement} */
function moveChoice(state, played, better) {
  /** @type {(move: Move) => string} */
  const guardOf = ({ guard, piece }) => (guard ? postOf(guard, piece) : t("vale.history.no_guard"));
  const best = better ?? played;
  const difference = !sameCell(best, played)
    ? "elsewhere"
    : best.rotation !== played.rotation
      ? "turned"
      : "same_place";
  const element = choice("compared-moves", t("vale.analysis.compare"), [
    {
      title: t("vale.analysis.better"),
      detail: `${t(`vale.analysis.${difference}`)}, ${guardOf(best)}`,
      pick: () => revise(state, { better: true }),
    },
    { title: t("vale.analysis.played"), detail: guardOf(played), pick: () => revise(state, { better: false }) },
  ]);
  const cells = t("vale.analysis.cells", { better: describeCell(best), played: describeCell(played) });
  element.append(el("p", { class: "visually-hidden" }, cells));
  return element;
}
