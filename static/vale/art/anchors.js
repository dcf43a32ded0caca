/** Where each feature's dot and guard go: well inside it, and far from the tile's other anchors. */
import { distance, edgeClearance, TILE, turn } from "./geometry.js";
import { covers, depth, featureIndex, layout } from "./layout.js";
import { memo } from "./memo.js";

/** @import { Point } from "./geometry.js" */
/** @import { Feature } from "./layout.js" */

const MARGIN = 12;
// Past these, more room gains nothing, and an anchor settles towards the middle of its feature.
const AMPLE_GAP = 42;
const LEAST_DEPTH = 5;

const STEPS = Array.from({ length: 21 }, (_, i) => MARGIN + (i * (TILE - 2 * MARGIN)) / 20);
const GRID = STEPS.flatMap((x) => STEPS.map((y) => /** @type {Point} */ ([x, y])));

/**
 * The points where a guard would clearly stand on a feature, each with how well it would look there.
 * @type {(feature: Feature) => {point: Point, comfort: number}[]}
 */
function candidates(feature) {
  if (feature.type === "trail") {
    const [line] = feature.lines;
    return line
      .map((point) => ({ point, comfort: Math.min(distance(point, line[0]), distance(point, line[line.length - 1])) }))
      .filter(({ point, comfort }) => edgeClearance(point) >= MARGIN && comfort >= MARGIN - 2);
  }
  return GRID.filter((point) => covers(feature, point))
    .map((point) => ({ point, comfort: depth(feature, point) }))
    .filter(({ comfort }) => comfort >= LEAST_DEPTH);
}

/**
 * The anchors at rotation 0. Each in turn moves to its best place, given the others, until none would move.
 * @type {(kind: string) => Point[]}
 */
const anchors = memo((kind) => {
  const { features, yard, landmarks } = layout(kind, 0);
  const choices = features.map((feature) => {
    if (feature.type === "mill" && yard) return [{ point: yard.at, comfort: 0 }];
    const all = candidates(feature);
    const clear = all.filter(({ point }) => landmarks.every(({ at, room }) => distance(point, at) >= room));
    return clear.length > 0 ? clear : all;
  });
  /** @type {Point[]} */
  const points = [];
  for (let round = 0; round < 6; round++) {
    choices.forEach((options, i) => {
      const others = round ? points.filter((_, j) => j !== i) : [];
      const merits = options.map(({ point, comfort }) => {
        const gap = Math.min(AMPLE_GAP, ...others.map((other) => distance(point, other)));
        return gap + comfort / 2;
      });
      points[i] = options[merits.indexOf(Math.max(...merits))].point;
    });
  }
  return points;
});

/** @type {(kind: string, rotation: number, spot: string) => Point} */
export const anchor = (kind, rotation, spot) => turn(anchors(kind)[featureIndex(kind, rotation, spot)], rotation);

/**
 * The smallest distance between two anchors of a tile.
 * @type {(kind: string) => number}
 */
export const anchorGap = (kind) =>
  Math.min(TILE, ...anchors(kind).flatMap((a, i, all) => all.slice(0, i).map((b) => distance(a, b))));
