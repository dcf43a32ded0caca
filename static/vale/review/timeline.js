/** The whole game on one strip: a player's lead, a mark for each turn in its seat's lane, and the controls. */
import { el, svg } from "../../common/dom.js";
import { locale, t } from "../../common/i18n.js";
import { icon, iconButton } from "../../common/icons.js";
import { seatColor, seatMark, seatName } from "../../common/seats.js";
import { syncChild, syncChildren, syncText } from "../keyed.js";
import { gameOf, verdictOf } from "../state.js";
import { judgedOf } from "./analysis.js";
import { accuracyOf, leadOf } from "./grades.js";
import {
  changeSpeed,
  replayTo,
  showSummary,
  speed,
  storyOf,
  togglePlaying,
  visit,
  visitHighlight,
} from "./playback.js";

/** @import { State } from "../state.js" */

const PAUSE = { path: "M8.5 5v14M15.5 5v14" };
/** The chart spans at least this lead either way, so that a close game looks close. */
const LEAST_SPAN = 15;

/** @param {State} state */
export function createTimeline(state) {
  const seats = [...gameOf(state).scores.keys()];
  const chart = el("div", { class: "lead-chart" });
  const lead = el("b", { class: "lead-figure" });
  const caption = el("span", { class: "lead-caption", "aria-hidden": true });
  const lanes = seats.map((seat) => el("div", { class: "lane", "data-lane": seat }));
  const accuracies = seats.map(() => el("span"));
  const cursor = el("div", { class: "timeline-cursor" });
  const plot = el("div", { class: "timeline-plot", "aria-hidden": true }, chart, lanes, cursor);
  // Keys and screen readers use this. A finger uses the plot, because iOS ignores a tap on a slider's track.
  const slider = el("input", {
    type: "range",
    id: "replay-slider",
    min: 0,
    "aria-label": t("review.slider"),
    oninput: ({ target }) => replayTo(state, target.valueAsNumber),
  });
  const play = iconButton("play", t("review.play"), () => togglePlaying(state), { id: "replay-play" });
  const playSign = el("span");
  play.replaceChildren(playSign);
  const pace = el("button", {
    type: "button",
    id: "replay-speed",
    class: "icon-button",
    onclick: () => changeSpeed(state),
  });
  const toggleSummary = () => (state.shown === "summary" ? visit(state, state.replayed) : showSummary(state));
  const summary = iconButton("chart", t("review.summary"), toggleSummary, { id: "review-summary" });
  const element = el(
    "section",
    { class: "timeline", "aria-label": t("review.timeline"), "data-seats": seats.length },
    caption,
    el(
      "div",
      { class: "timeline-key", "aria-hidden": true },
      lead,
      seats.map((seat) =>
        el("span", { class: "lane-key", title: t("review.accuracy") }, seatMark(seat), accuracies[seat]),
      ),
    ),
    el("div", { class: "timeline-track" }, slider, plot),
    el(
      "div",
      { class: "replay-controls" },
      summary,
      pace,
      iconButton("back", t("review.previous"), () => visit(state, state.replayed - 1), { id: "replay-previous" }),
      play,
      iconButton("next", t("review.next"), () => visit(state, state.replayed + 1), { id: "replay-next" }),
      el(
        "button",
        {
          type: "button",
          id: "review-highlight",
          class: "button quiet",
          title: t("review.highlight_hint"),
          onclick: () => visitHighlight(state),
        },
        t("review.highlight"),
        icon("last"),
      ),
    ),
  );

  /**
   * A press in a lane means that seat's nearest turn, since the marks are narrower than a finger.
   * @type {(event: PointerEvent, lane?: number) => void}
   */
  function seek({ clientX }, lane = -1) {
    const { left, width } = plot.getBoundingClientRect();
    const at = ((clientX - left) / width) * state.turns.length;
    const own = state.turns.flatMap(({ seat }, turn) => (seat === lane ? [turn + 1] : []));
    replayTo(state, own.sort((a, b) => Math.abs(a - at) - Math.abs(b - at))[0] ?? Math.round(at));
  }

  /** @type {number | undefined} */
  let pressedLane;
  plot.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressedLane = lanes.findIndex((lane) => lane === event.target);
    plot.setPointerCapture(event.pointerId);
    seek(event, pressedLane);
  });
  plot.addEventListener("pointermove", (event) => plot.hasPointerCapture(event.pointerId) && seek(event, pressedLane));

  function draw() {
    element.hidden = state.mode !== "replay";
    if (element.hidden) return;
    const { turns, replayed, followed, analysis, playing } = state;
    const verdicts = analysis?.verdicts ?? [];
    const along = (/** @type {number} */ shown) => `${(100 * shown) / Math.max(turns.length, 1)}%`;

    for (const seat of seats) {
      const marks = turns.flatMap((each, turn) => (each.seat === seat ? [{ turn, grade: verdicts[turn]?.grade }] : []));
      syncChildren(lanes[seat], marks, ({ turn, grade }) =>
        el("span", { class: "grade", "data-grade": grade, "data-turn": turn + 1, style: { left: along(turn + 1) } }),
      );
      const accuracy = analysis?.done ? accuracyOf(judgedOf(state, seat)) : null;
      syncText(accuracies[seat], accuracy === null ? "" : `${accuracy}%`);
    }
    const leads = verdicts.map((verdict) => leadOf(verdict, followed));
    syncChild(chart, [followed, leads.length, analysis?.done], () => leadChart(leads, turns.length, followed));
    const now = verdictOf(state) && Math.round(leads[replayed - 1]);
    syncText(lead, now === undefined ? "" : `${["−", "", "+"][Math.sign(now) + 1]}${Math.abs(now)}`);
    syncText(caption, t("review.lead", { name: seatName(state.table.snapshot, followed) }));
    cursor.style.left = along(replayed);

    slider.max = String(turns.length);
    slider.value = String(replayed);
    slider.setAttribute("aria-valuetext", storyOf(state));
    play.setAttribute("aria-pressed", String(playing));
    syncChild(playSign, [playing], () => icon(playing ? PAUSE : "play"));
    summary.setAttribute("aria-pressed", String(state.shown === "summary"));
    const times = `${speed().toLocaleString(locale)}×`;
    syncText(pace, times);
    pace.title = t("review.speed", { times });
    pace.setAttribute("aria-label", pace.title);
  }

  return { element, draw };
}

/**
 * Above the line, in the seat's colour, it is ahead.
 * @type {(leads: number[], turns: number, seat: number) => SVGSVGElement}
 */
function leadChart(leads, turns, seat) {
  const [top, bottom] = [Math.max(LEAST_SPAN, ...leads), Math.min(-LEAST_SPAN, ...leads)];
  const line = `M0 0${leads.map((points, turn) => `L${turn + 1} ${-points}`).join("")}`;
  /** @type {(name: string, from: number, height: number) => SVGSVGElement} */
  const half = (name, from, height) =>
    svg(
      "svg",
      { y: from, width: turns, height, viewBox: `0 ${from} ${turns} ${height}`, preserveAspectRatio: "none" },
      svg("path", { class: name, d: `${line}V0z` }),
    );
  return svg(
    "svg",
    { viewBox: `0 ${-top} ${turns} ${top - bottom}`, preserveAspectRatio: "none", style: { color: seatColor(seat) } },
    half("ahead", -top, top),
    half("behind", 0, -bottom),
    svg("path", { class: "level", d: `M0 0H${turns}` }),
    svg("path", { class: "chart-line", d: line }),
  );
}
