/** The profile's two small charts. */
import { el, svg } from "../common/dom.js";
import { formatList, locale, t } from "../common/i18n.js";

/** @import { ChartedGame, RatingChange } from "../common/protocol.js" */

const [WIDTH, HEIGHT] = [320, 100];
const FEWEST_SLOTS = 8;
/** @type {Record<string, string>} */
const COLOURS = { village: "#c8502b", trail: "#d9b36c", mill: "#5b8fc7", pasture: "#5f9440", goods: "#8d4a9c" };
const DAY = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });

/**
 * One bar for each game, split by where its points came from. The key gives the same as averages, in words.
 * @param {ChartedGame[]} games
 */
export function featureChart(games) {
  const features = Object.keys(COLOURS).filter((feature) => games.some(({ points }) => feature in points));
  const totals = games.map(({ points }) => Object.values(points).reduce((sum, each) => sum + each, 0));
  const [slot, scale] = [WIDTH / Math.max(games.length, FEWEST_SLOTS), (HEIGHT - 14) / Math.max(1, ...totals)];
  const bars = games.map(({ points, ended_at }, index) => {
    let y = HEIGHT;
    const parts = features.map((feature) => {
      const height = (points[feature] ?? 0) * scale;
      return svg("rect", {
        x: (index + 0.12) * slot,
        y: (y -= height),
        width: slot * 0.76,
        height,
        fill: COLOURS[feature],
      });
    });
    const detail = formatList(features.map((feature) => `${t(`profile.features.${feature}`)} ${points[feature] ?? 0}`));
    const total = svg("text", { x: (index + 0.5) * slot, y: y - 3 }, totals[index]);
    return svg("g", null, svg("title", null, `${DAY.format(ended_at)}: ${detail}`), parts, total);
  });
  const key = features.map((feature) => {
    const mean = games.reduce((sum, { points }) => sum + (points[feature] ?? 0), 0) / games.length;
    const swatch = el("span", { class: "swatch", style: { background: COLOURS[feature] } });
    return el("li", null, swatch, t(`profile.features.${feature}`), " ", el("b", null, Math.round(mean)));
  });
  const caption = t("profile.chart", { count: games.length });
  return el(
    "figure",
    { id: "feature-chart", class: "chart" },
    drawing(`${caption}: ${totals.join(", ")}`, bars),
    el("ul", { class: "row chart-key" }, key),
    el("figcaption", null, caption),
  );
}

/** @param {RatingChange[]} changes */
export function ratingCurve(changes) {
  const values = [changes[0].before, ...changes.map((change) => change.after)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => [
    20 + (index / changes.length) * (WIDTH - 40),
    HEIGHT - 10 - ((value - low) / (high - low || 1)) * (HEIGHT - 30),
  ]);
  const ends = [0, changes.length].map((index) => {
    const [x, y] = points[index];
    return [svg("circle", { cx: x, cy: y, r: 3 }), svg("text", { x, y: y - 8 }, values[index])];
  });
  const caption = t("profile.curve", { count: changes.length });
  const line = svg("polyline", { points: points.join(" ") });
  return el(
    "figure",
    { class: "chart curve" },
    drawing(`${caption}: ${values.join(", ")}`, [line, ...ends.flat()]),
    el("figcaption", null, caption),
  );
}

/** @type {(label: string, parts: SVGElement[]) => SVGElement} */
function drawing(label, parts) {
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, parts);
}
