/** Each player's projected score, turn by turn. */
import { el, svg } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { SEAT_COLORS, SEAT_SHAPES, seatLabel, seatName } from "../../common/seats.js";

/** @import { Snapshot, Verdict } from "../types.js" */

const SIZE = { width: 340, height: 116 };
const PLOT = { left: 28, right: 330, top: 8, bottom: 98 };
const TURNS_A_TICK = 10;
const TURNS_A_MARK = 14;

/**
 * @param {Snapshot} snapshot
 * @param {Verdict[]} verdicts
 * @param {number[]} costliest
 * @param {number | null} chosen
 */
export function chart(snapshot, verdicts, costliest, chosen) {
  const last = verdicts.length - 1;
  const all = verdicts.flatMap((verdict) => verdict.projected);
  const lowest = Math.floor(Math.min(...all) / 10) * 10;
  const highest = Math.max(lowest + 20, Math.ceil(Math.max(...all) / 10) * 10);
  const x = (/** @type {number} */ turn) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / Math.max(last, 1);
  const y = (/** @type {number} */ points) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (points - lowest)) / (highest - lowest);

  const grid = [lowest, (lowest + highest) / 2, highest].map((points) => [
    svg("path", { class: "chart-grid", d: `M${PLOT.left} ${y(points)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 4, y: y(points) + 3, "text-anchor": "end" }, points),
  ]);
  const ticks = [...verdicts.keys()]
    .filter((turn) => (turn + 1) % TURNS_A_TICK === 0)
    .map((turn) => svg("text", { x: x(turn), y: SIZE.height - 4, "text-anchor": "middle" }, turn + 1));
  const costly = costliest.map((turn) =>
    svg("path", {
      class: `chart-turn ${turn === chosen ? "chosen" : ""}`,
      d: `M${x(turn)} ${PLOT.top}V${PLOT.bottom}`,
    }),
  );
  // The seat's shape recurs along its line, so that colour is never the only clue.
  const lines = snapshot.state.scores.map((_, seat) => [
    svg("polyline", {
      class: "chart-line",
      stroke: SEAT_COLORS[seat],
      points: verdicts.map(({ projected }, turn) => `${x(turn)},${y(projected[seat])}`).join(" "),
    }),
    ...[...verdicts.keys()]
      .filter((turn) => (last - turn) % TURNS_A_MARK === seat * 2)
      .map((turn) =>
        svg("path", {
          class: "chart-mark",
          d: SEAT_SHAPES[seat],
          fill: SEAT_COLORS[seat],
          transform: `translate(${x(turn)} ${y(verdicts[turn].projected[seat])})scale(.45)`,
        }),
      ),
  ]);

  const summary = snapshot.state.scores.map((_, seat) =>
    t("vale.analysis.course", {
      name: seatName(snapshot, seat),
      middle: Math.round(verdicts[last >> 1].projected[seat]),
      end: Math.round(verdicts[last].projected[seat]),
    }),
  );
  return el(
    "figure",
    { class: "chart" },
    el("figcaption", null, t("vale.analysis.chart")),
    svg(
      "svg",
      { viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, role: "img", "aria-label": summary.join(" ") },
      grid,
      ticks,
      costly,
      lines,
    ),
    el(
      "p",
      { class: "chart-key" },
      snapshot.state.scores.map((_, seat) => seatLabel(snapshot, seat)),
    ),
  );
}
