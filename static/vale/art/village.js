/** A village: paving, houses, walls and towers, and its banner. */
import { fill, inked, placed, seeded, SHADOW, sprinkle, stamps, stroke } from "./brush.js";
import { CHURCH, GATE, house, OPEN_TOWER, ROOFED_TOWER, STONE } from "./buildings.js";
import { clearance, distance, edgeClearance, pathOf, spaced, TILE } from "./geometry.js";
import { covers } from "./layout.js";
import { PALM, tree } from "./nature.js";

/** @import { Figure, Random } from "./brush.js" */
/** @import { Line, Point } from "./geometry.js" */
/** @import { Feature } from "./layout.js" */

const PAVING = "#d3a56c";
const HOUSE_GAP = 13.5;

/** @type {(random: Random, village: Feature) => string} */
export function paving(random, village) {
  const cobbles = () => sprinkle(random, 130).filter((point) => covers(village, point));
  return (
    fill(pathOf(village.outline), PAVING) +
    stroke(stamps(cobbles(), "h1m1.5 1.5h.8"), "#e6c48f", 1.2) +
    stroke(stamps(cobbles(), "h1"), "#b98a55", 1.1)
  );
}

/**
 * Houses astride a village's open sides. Every tile paints the same ones, so each is made whole by the next tile:
 * a village has no seam, and one that is still open looks it.
 * @type {(village: Feature) => Figure[]}
 */
function borderHouses(village) {
  return [33, 50, 67].flatMap((along) =>
    [0, TILE].flatMap((edge) => {
      const inward = edge ? TILE - 1 : 1;
      /** @type {[Point, Point, string][]} */
      const places = [
        [[along, edge], [along, inward], `Row${along}`],
        [[edge, along], [inward, along], `Column${along}`],
      ];
      return places
        .filter(([, inside]) => covers(village, inside))
        .map(([at, , name]) => ({ at, marks: house(seeded(name)) }));
    }),
  );
}

/** @type {(random: Random, village: Feature, bannerAt: Point | null) => Figure[]} */
export function houses(random, village, bannerAt) {
  const figures = borderHouses(village);
  const plots = sprinkle(random, 500).filter((point) => edgeClearance(point) > 9 && covers(village, point));
  /** @type {(point: Point) => boolean} */
  const roomy = (point) =>
    edgeClearance(point) > 21 && distance(point, bannerAt ?? [0, 0]) > 22 && clearance(village.lines, point) > 19;
  const square = random() < 0.45 && plots.find(roomy);
  if (square) figures.push({ at: square, marks: CHURCH });

  /** @type {(gap: number, wallGap: number, draw: () => string) => void} */
  function build(gap, wallGap, draw) {
    for (const at of plots) {
      if (figures.some((other) => distance(at, other.at) < gap + (other.at === square ? 5 : 0))) continue;
      if (clearance(village.lines, at) > wallGap) figures.push({ at, marks: draw() });
    }
  }
  // Filling from the top packs houses closer than filling at random.
  plots.sort((a, b) => a[1] - b[1]);
  build(HOUSE_GAP, 7.5, () => house(random));
  build(10.5, 6, () => (random() < 0.15 ? PALM : placed([0, 0], tree(random), 0.7)));
  return figures;
}

/** @type {(walls: Line[]) => string} */
export function ramparts(walls) {
  if (!walls.length) return "";
  const path = walls.map(pathOf).join("");
  /** @type {(heights: number[], colour: string, width: number) => string} */
  const courses = (heights, colour, width) => heights.map((y) => placed([0, y], stroke(path, colour, width))).join("");
  const merlons = walls.flatMap((wall) => spaced(wall, 5.6));
  const stones = walls.flatMap((wall) => spaced(wall, 3.4)).filter((_, i) => i % 3);
  return (
    placed([1.6, 3.6], stroke(path, SHADOW, 6)) +
    courses([2, -1.2], STONE.ink, 5.4) +
    courses([2, 0], STONE.dark, 4.1) +
    stroke(stamps(stones, "m-1 2.9h1.3m.4-1.4h1"), STONE.middle, 0.6) +
    courses([-1.2], STONE.light, 4.1) +
    inked(stamps(merlons, "m-1.6-5.2h3.2v3.6h-3.2z"), STONE.middle, STONE.dark) +
    fill(stamps(merlons, "m-1.3-4.9h2.6v1.9h-2.6z"), STONE.light)
  );
}

/** @type {(random: Random, wall: Line, gates: Point[]) => Figure[]} */
export function towers(random, wall, gates) {
  const marks = random() < 0.6 ? ROOFED_TOWER : OPEN_TOWER;
  // A wall that leans away from another has room for one tower only.
  if ([wall[4], wall[wall.length - 5]].some((point) => edgeClearance(point) < 8.5))
    return [{ at: wall[wall.length >> 1], marks }];
  const flanks = [1, 2].map((third) => ({ at: wall[Math.round(((wall.length - 1) * third) / 3)], marks }));
  const own = gates.filter((gate) => clearance([wall], gate) < 1);
  const apart = flanks.filter(({ at }) => own.every((gate) => distance(at, gate) > 12));
  return [...apart, ...own.map((at) => ({ at, marks: GATE }))];
}

/**
 * The banner hangs well inside its village, and away from where a guard would hide it.
 * @type {(random: Random, village: Feature, guard: Point) => Point}
 */
export function bannerPlace(random, village, guard) {
  const points = sprinkle(random, 160).filter((point) => edgeClearance(point) > 17 && covers(village, point));
  const merits = points.map(
    (point) =>
      Math.min(distance(point, guard), 28) + Math.min(clearance(village.lines, point), edgeClearance(point), 20),
  );
  return points[merits.indexOf(Math.max(...merits))];
}
