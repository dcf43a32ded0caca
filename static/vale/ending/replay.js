/** A finished game, turn by turn. */
import { announce } from "../../common/announce.js";
import { el, prefersReducedMotion } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon, iconButton } from "../../common/icons.js";
import { share } from "../../common/share.js";
import { syncChild, syncText } from "../keyed.js";
import { turnSummary } from "../panels/history.js";
import { UNFOCUSED, update } from "../state.js";
import { describeTurn } from "../words.js";

/** @import { State } from "../state.js" */

const AUTOPLAY_MS = 900;
const PAUSE = { path: "M8.5 5v14M15.5 5v14" };

/** @type {(state: State, turn: number) => void} */
export function replayTo(state, turn) {
  update(state, { ...UNFOCUSED, mode: "replay", replayed: Math.max(0, Math.min(turn, state.turns.length)) });
}

/** @type {(state: State) => string} */
const linkToTurn = ({ replayed, table }) => `${location.origin}/mesa/${table.snapshot.code}?turno=${replayed}`;

/** @type {(state: State) => HTMLElement} */
export const backToResults = (state) =>
  iconButton("back", t("vale.results.back"), () => update(state, { ...UNFOCUSED, mode: "results" }), {
    class: "icon-button to-results",
  });

/** @param {State} state */
export function createReplay(state) {
  let playing = 0;
  let reached = 0;

  const title = el("h2", { class: "dock-title", tabindex: -1 });
  const summary = el("div", { class: "replay-summary" });
  const slider = el("input", {
    type: "range",
    id: "replay-slider",
    min: 0,
    "aria-label": t("vale.replay.slider"),
    oninput: ({ target }) => seek(target.valueAsNumber),
  });
  const play = iconButton("play", t("vale.replay.play"), () => autoplay(!playing), {
    id: "replay-play",
    "aria-pressed": false,
  });
  const element = el(
    "section",
    { class: "ending replay", "aria-label": t("vale.results.replay") },
    el(
      "div",
      { class: "ending-head" },
      backToResults(state),
      title,
      iconButton("link", t("vale.replay.link"), () => share({ url: linkToTurn(state) }), { id: "replay-link" }),
    ),
    summary,
    el(
      "div",
      { class: "replay-controls" },
      play,
      iconButton("back", t("vale.replay.previous"), () => step(-1), { id: "replay-previous" }),
      slider,
      iconButton("next", t("vale.replay.next"), () => step(1), { id: "replay-next" }),
    ),
  );

  /** @param {number} turn */
  function seek(turn) {
    autoplay(false);
    replayTo(state, turn);
  }

  /** @param {number} by */
  function step(by) {
    seek(state.replayed + by);
    announce(storyOf(state));
  }

  /** @param {boolean} on */
  function autoplay(on) {
    if (on === (playing !== 0)) return;
    clearInterval(playing);
    playing = 0;
    play.setAttribute("aria-pressed", String(on));
    play.replaceChildren(icon(on ? PAUSE : "play"));
    if (!on) return;
    reached = state.replayed < state.turns.length ? state.replayed : 0;
    playing = setInterval(() => {
      if (state.replayed < state.turns.length) replayTo(state, ++reached);
      else autoplay(false);
    }, AUTOPLAY_MS);
    replayTo(state, reached);
  }

  function draw() {
    const shown = state.mode === "replay";
    element.hidden = !shown;
    if (!shown) return autoplay(false);

    const { replayed, turns } = state;
    // Whoever picks a turn, by whatever means, wants to look at it.
    if (replayed !== reached) autoplay(false);
    syncText(title, t("vale.replay.turn", { turn: replayed, total: turns.length }));
    syncChild(summary, [replayed], () =>
      replayed > 0 ? turnSummary(state, turns[replayed - 1]) : el("p", { class: "muted" }, storyOf(state)),
    );
    slider.max = String(turns.length);
    slider.value = String(replayed);
    slider.setAttribute("aria-valuetext", `${title.textContent}. ${storyOf(state)}`);
  }

  /** From the first tile, and by itself unless the player would rather have things still. */
  function start() {
    replayTo(state, 0);
    autoplay(!prefersReducedMotion());
  }

  return { element, draw, start };
}

/** @type {(state: State) => string} */
function storyOf({ turns, replayed, table }) {
  const turn = turns[replayed - 1];
  return turn ? describeTurn(table.snapshot, turn) : t("vale.replay.start");
}
