/** Lights up whole features: the one being inspected, or those that score. */
import { el, svg } from "../../common/dom.js";
import { TILE } from "../art/geometry.js";
import { featurePath } from "../art/layout.js";
import { probedCell } from "../fits.js";
import { featureAt } from "../insight.js";
import { syncChildren } from "../keyed.js";
import { paying } from "../scorings.js";
import { tallyOf, turnInFocus } from "../state.js";
import { around } from "./camera.js";
import { hungAt, pointOf, tileAt } from "./sites.js";

/** @import { Scene } from "../scene.js" */
/** @import { State } from "../state.js" */
/** @import { Cell, Part, Scoring, Tile } from "../types.js" */

let masks = 0;

/** @param {State} state */
export function createLight(state) {
  const features = el("div", { class: "layer", "aria-hidden": true });
  const rings = el("div", { class: "layer rings", "aria-hidden": true });

  /** @param {Scene} scene */
  function draw({ tiles }) {
    const turn = turnInFocus(state);
    const inspected = featureAt(state, state.inspected);
    const tally = tallyOf(state);
    const scored = tally ? (tally.award ? [] : [tally]) : inspected ? [] : paying(turn?.scorings ?? []);
    syncChildren(
      features,
      [...scored.map((feature) => ({ feature, scores: true })), ...(inspected ? [{ feature: inspected }] : [])],
      (lit) => lightOf(tiles, lit.feature, "scores" in lit),
    );
    const probed = probedCell(state, tiles);
    syncChildren(rings, probed ? [{ ...probed, name: "probed" }] : ringsOf(state), ({ name, ...cell }) =>
      el("div", { class: `cell ring ${name}`, style: hungAt(cell) }),
    );
  }

  return { layers: [features, rings], draw };
}

/** @type {(state: State) => (Cell & {name: string})[]} */
function ringsOf(state) {
  /** @type {(name: string, cell: Cell | null | undefined) => (Cell & {name: string})[]} */
  const ring = (name, cell) => (cell ? [{ name, x: cell.x, y: cell.y }] : []);
  const { mode, analysis, turns } = state;
  if (mode !== "analysis") return [...ring("recalled", turnInFocus(state)), ...ring("cursor", state.cursor)];
  if (!analysis?.verdicts || analysis.turn === null) return [];
  const both = [ring("played", turns[analysis.turn]), ring("better", analysis.verdicts[analysis.turn].better)];
  return (analysis.better ? both : both.reverse()).flat();
}

/** @type {(tiles: Tile[], feature: Scoring, scores: boolean) => HTMLElement} */
function lightOf(tiles, { feature, parts, villages, rate }, scores) {
  const [[x, y]] = parts;
  return el(
    "div",
    { class: `layer light ${scores ? "scores" : "inspected"}`, "data-feature": feature },
    feature === "mill" && el("div", { class: "mill-reach", style: hungAt({ x: x - 1, y: y - 1 }) }),
    glow(tiles, parts, "extent"),
    villages.map((village) => [
      glow(tiles, village, "payer"),
      el(
        "span",
        {
          class: "payment",
          style: hungAt(pointOf(tiles, { x: village[0][0], y: village[0][1], spot: village[0][2] })),
        },
        `+${rate}`,
      ),
    ]),
  );
}

/**
 * A tint with one outline round all the parts. Each part is stroked, and a mask then hides whatever falls inside.
 * @type {(tiles: Tile[], parts: Part[], name: string) => SVGSVGElement}
 */
function glow(tiles, parts, name) {
  const shapes = () =>
    parts.map(([x, y, spot]) => {
      const tile = tileAt(tiles, { x, y });
      const transform = `translate(${x * TILE} ${y * TILE})`;
      return tile && svg("path", { d: featurePath(tile.kind, tile.rotation, spot), transform });
    });
  const cells = parts.map(([x, y]) => ({ x, y }));
  const { left, top, right, bottom } = around(cells, 0.5);
  const box = { x: left * TILE, y: top * TILE, width: (right - left) * TILE, height: (bottom - top) * TILE };
  const id = `outside-${masks++}`;
  return svg(
    "svg",
    { class: `glow ${name}`, viewBox: `0 0 ${TILE} ${TILE}` },
    svg(
      "mask",
      { id, maskUnits: "userSpaceOnUse", ...box },
      svg("rect", { ...box, fill: "#fff" }),
      svg("g", { fill: "#000", stroke: "#000", "stroke-width": 1.5 }, shapes()),
    ),
    svg("g", { class: "glow-tint" }, shapes()),
    svg(
      "g",
      { mask: `url(#${id})` },
      svg("g", { class: "glow-edge" }, shapes()),
      svg("g", { class: "glow-line" }, shapes()),
    ),
  );
}
