/** The open country of a tile: grass, trails, the mill, and what stands in the pastures. */
import { box, fill, inked, oval, pick, placed, sprinkle, stamps, stroke } from "./brush.js";
import { mill, STONE, WELL } from "./buildings.js";
import { MILL_RADIUS } from "./courses.js";
import { beside, distance, edgeClearance, pathOf, spaced, TILE } from "./geometry.js";
import { covers, depth, TRAIL_WIDTH } from "./layout.js";
import { bush, crops, HAYSTACK, PALM, POND, ROCKS, SHEEP, tree } from "./nature.js";

/** @import { Figure, Random } from "./brush.js" */
/** @import { Line, Point } from "./geometry.js" */
/** @import { Feature } from "./layout.js" */

const GRASS = "#99b856";
const DIRT = { light: "#f6e7b9", middle: "#e4c98c", dark: "#9a7a45" };

/** @type {(id: string, colour: string) => string} */
const glow = (id, colour) =>
  `<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity=".75"/>` +
  `<stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;

/**
 * Grass over the whole tile. Its light and shade fade out before the edge, so that any two tiles join.
 * @type {(random: Random) => string}
 */
export function grass(random) {
  const washes = sprinkle(random, 16)
    .filter((point) => edgeClearance(point) > 9)
    .map(([x, y], i) => fill(oval(x, y, Math.min(30, edgeClearance([x, y]) + 2)), i % 2 ? "url(#sun)" : "url(#shade)"));
  const flowers = ["#fffbe8", pick(random, ["#ffdf5a", "#f3a6c0", "#ffdf5a"])].map((colour) =>
    stroke(stamps(sprinkle(random, 4), "h0m2.4 1.2h0m-3 1.4h0m4.6-3.4h0"), colour, 1.1),
  );
  return (
    glow("sun", "#cbd372") +
    glow("shade", "#6d9f4a") +
    fill(box(0, 0, TILE, TILE), GRASS) +
    washes.join("") +
    stroke(stamps(sprinkle(random, 40), "q2-.8 4.5-.3"), "#d2e08540", 1.6) +
    stroke(stamps(sprinkle(random, 40), "q2-.8 4-.3"), "#4f8c3a22", 1.6) +
    stroke(stamps(sprinkle(random, 26), "l-.8-1.6m1.7 1.6v-2.2m.9 2.2l.8-1.6"), "#5f943c", 0.5) +
    flowers.join("")
  );
}

/** @type {(random: Random, lines: Line[]) => string} */
export function trails(random, lines) {
  if (!lines.length) return "";
  const path = lines.map(pathOf).join("");
  /** @type {(gap: number, share: number) => Point[]} */
  const aside = (gap, share) =>
    lines
      .flatMap((line) => [-gap, gap].flatMap((side) => spaced(beside(line, side), 2.5)))
      .filter((point) => edgeClearance(point) > 4 && random() < share);
  // Trodden patches along the verges keep a trail from looking paved.
  const patches = stamps(aside(2.9, 0.3), "h0");
  return (
    stroke(path, "#4f7f3230", TRAIL_WIDTH + 4) +
    stroke(path, DIRT.dark, TRAIL_WIDTH) +
    stroke(patches, DIRT.dark, 5.4) +
    stroke(path, DIRT.middle, TRAIL_WIDTH - 1.3) +
    stroke(patches, DIRT.middle, 4.1) +
    stroke(path, DIRT.light, TRAIL_WIDTH - 4.5) +
    stroke(stamps(aside(1.6, 0.3), "h0"), DIRT.light, 3.6) +
    stroke(stamps([...aside(0.8, 0.14), ...aside(2.4, 0.14)], "h.7"), "#c9a765", 0.8) +
    stroke(stamps(aside(5.4, 0.12), "h.7"), "#6a9e40", 1.9) +
    stroke(stamps(aside(4, 0.04), "h.4"), STONE.middle, 1.4)
  );
}

/**
 * A hedged green with a well, wider than the trails, so that they plainly stop at it.
 * @type {(at: Point) => string}
 */
export const crossing = (at) =>
  placed(
    at,
    inked(oval(0, 0, 12), STONE.dark, STONE.ink) +
      stroke(oval(0, 0, 10.8), STONE.light, 1.7, "2.7 .7") +
      fill(oval(0, 0, 9.4), "#5f9a40") +
      placed([0, 0.5], WELL, 1.1),
  );

/**
 * The mill in its round field of wheat.
 * @type {(random: Random, yard: {at: Point, radius: number}) => string}
 */
export function millYard(random, yard) {
  const rows = [21.5, 18, 14.5].map((radius) => oval(0, 0, radius)).join("");
  return placed(
    yard.at,
    fill(oval(0, 0, MILL_RADIUS + 1.5), "#4f7f3240") +
      inked(oval(0, 0, MILL_RADIUS), "#d9ab45", "#8a6a2c") +
      stroke(rows, "#f3d470", 2.2, "1.1 .5") +
      placed([-16, 11], HAYSTACK) +
      placed([0, 0], mill(random), 1.15),
    yard.radius / MILL_RADIUS,
  );
}

/**
 * Groves, plots and flocks, each clear of walls, trails and the others.
 * @type {(random: Random, pasture: Feature) => Figure[]}
 */
export function countryside(random, pasture) {
  const free = sprinkle(random, 150)
    .filter((point) => covers(pasture, point))
    .map((point) => ({ point, room: depth(pasture, point) }));
  /** @type {(Figure & {radius: number})[]} */
  const figures = [];

  /** @type {(marks: string, radius: number, scale: number, near?: Point) => Point | undefined} */
  function plant(marks, radius, scale, near) {
    const at = free.find(
      ({ point, room }) =>
        room > radius + 3 &&
        (!near || distance(point, near) < 15) &&
        figures.every((other) => distance(point, other.at) > (radius + other.radius) * 0.8),
    )?.point;
    if (at) figures.push({ at, radius, marks: placed([0, 0], marks, scale) });
    return at;
  }

  const land = random();
  if (land < 0.28) plant(crops(random), 14, 1.25);
  else if (land < 0.42) plant(POND, 12, 1);
  for (let left = free.length - 12; left > 0; left -= 52) {
    const grove = plant(tree(random), 6, 1.1);
    if (!grove) break;
    for (const scale of [0.95, 0.8, 1]) plant(random() < 0.15 ? PALM : tree(random), 5, scale, grove);
    plant(bush(random), 3, 0.5, grove);
  }
  const flock = random() < 0.45 && plant(SHEEP, 4, 1);
  if (flock) plant(SHEEP, 4, 0.85, flock);
  if (random() < 0.25) plant(ROCKS, 4, 1);
  plant(bush(random), 3, 0.5);
  return figures;
}
