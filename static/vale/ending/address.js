/**
 * The address of a finished table names what is on show: `?turno=N` the replay, and `?analise=SEAT&jogada=N` the
 * analysis, with both counted from 1. So a reload comes back to it, and the browser's Back returns to the results.
 */
import { UNFOCUSED, update } from "../state.js";
import { analyse } from "./analysis.js";
import { replayTo } from "./replay.js";

/** @import { State } from "../state.js" */

/** Safari throws when the address changes too often, as it would under a slider. */
const SETTLE_MS = 300;
const PARAMETERS = ["turno", "analise", "jogada"];

/** @param {State} state */
export function followAddress(state) {
  /** Whether the current history entry is of the replay or the analysis. */
  let beyondResults = false;
  let timer = 0;

  /** Show what the address asks for. */
  function open() {
    if (!["results", "replay", "analysis"].includes(state.mode)) return;
    clearTimeout(timer);
    const [turn, seat, costly] = PARAMETERS.map(numberInAddress);
    beyondResults = turn !== null || seat !== null;
    if (turn !== null) replayTo(state, turn);
    else if (seat !== null) analyse(state, { seat: seat - 1, turn: costly === null ? null : costly - 1 });
    else if (state.mode !== "results") update(state, { ...UNFOCUSED, mode: "results" });
  }

  /** Make the address follow what is on show. */
  function follow() {
    const wasBeyond = beyondResults;
    beyondResults = state.mode === "replay" || state.mode === "analysis";
    if (!beyondResults && !wasBeyond) return;
    clearTimeout(timer);
    const replace = () => history.replaceState(history.state, "", addressOf(state));
    if (!wasBeyond) history.pushState({ afterResults: true }, "", addressOf(state));
    else if (beyondResults) timer = setTimeout(replace, SETTLE_MS);
    else if (history.state?.afterResults) history.back();
    else replace();
  }

  addEventListener("popstate", open);
  return { open, update: follow };
}

/** @param {string} name */
function numberInAddress(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}

/** @param {State} state */
function addressOf({ mode, replayed, analysis }) {
  const url = new URL(location.href);
  for (const name of PARAMETERS) url.searchParams.delete(name);
  if (mode === "replay") url.searchParams.set("turno", String(replayed));
  if (mode === "analysis" && analysis) {
    url.searchParams.set("analise", String(analysis.seat + 1));
    if (analysis.turn !== null) url.searchParams.set("jogada", String(analysis.turn + 1));
  }
  return url;
}
