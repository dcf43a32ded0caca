/** Points and lines in a tile's 100 × 100 space, where x grows east and y grows south. */

/** @typedef {[number, number]} Point */
/** @typedef {Point[]} Line A polyline, or the outline of a shape. */

export const TILE = 100;
/** @type {Point} */
export const CENTRE = [50, 50];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/**
 * A point after some quarter turns of its tile, clockwise.
 * @type {(point: Point, quarters: number) => Point}
 */
export const turn = ([x, y], quarters) => (quarters % 4 ? turn([TILE - y, x], (quarters + 3) % 4) : [x, y]);

/**
 * The corner or the middle of a side at which a half side starts, going clockwise.
 * @type {(half: number) => Point}
 */
export const rim = (half) => turn([half % 2 ? 50 : 0, 0], Math.floor(half / 2));

/** @type {(line: Line, quarters: number) => Line} */
export const turnLine = (line, quarters) => line.map((point) => turn(point, quarters));

/** @type {(line: Line) => Line} */
export const reversed = (line) => [...line].reverse();

/**
 * East for west, and walked from its other end, so that what was on its right still is.
 * @type {(line: Line) => Line}
 */
export const mirrored = (line) => reversed(line).map(([x, y]) => [TILE - x, y]);

/**
 * A smooth line through waypoints (a Catmull-Rom spline).
 * @param {...Point} waypoints
 * @returns {Line}
 */
export function curve(...waypoints) {
  const last = waypoints.length - 1;
  const line = waypoints.slice(0, last).flatMap((b, i) => {
    const [a, c, d] = [i - 1, i + 1, i + 2].map((j) => waypoints[Math.max(0, Math.min(last, j))]);
    return [0, 0.25, 0.5, 0.75].map((t) => {
      /** @param {number} k */
      const along = (k) =>
        b[k] +
        (t / 2) * (c[k] - a[k] + t * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k] + t * (3 * (b[k] - c[k]) + d[k] - a[k])));
      return /** @type {Point} */ ([along(0), along(1)]);
    });
  });
  return [...line, waypoints[last]];
}

/** @type {(centre: Point, radius: number) => Line} */
export const ring = ([x, y], radius) =>
  Array.from({ length: 32 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 16),
    y + radius * Math.sin((i * Math.PI) / 16),
  ]);

/**
 * The line that runs beside another, on the right of whoever walks it.
 * @type {(line: Line, gap: number) => Line}
 */
export const beside = (line, gap) =>
  line.map(([x, y], i) => {
    const [from, to] = [line[i - 1] ?? line[i], line[i + 1] ?? line[i]];
    const scale = gap / distance(from, to);
    return [x - (to[1] - from[1]) * scale, y + (to[0] - from[0]) * scale];
  });

/**
 * Points at even steps along a line, about `step` apart, and half a step from each end.
 * @type {(line: Line, step: number) => Point[]}
 */
export function spaced(line, step) {
  let length = 0;
  const reached = line.map((point, i) => (length += i && distance(line[i - 1], point)));
  const count = Math.round(length / step);
  return Array.from({ length: count }, (_, n) => {
    const wanted = ((n + 0.5) * length) / count;
    const i = reached.findIndex((so) => so > wanted);
    const share = (wanted - reached[i - 1]) / (reached[i] - reached[i - 1]);
    const [from, to] = [line[i - 1], line[i]];
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  });
}

/**
 * Whether a point lies inside an outline: a ray from it crosses the outline an odd number of times.
 * @type {(outline: Line, point: Point) => boolean}
 */
export function encloses(outline, [x, y]) {
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const a = outline[i];
    const b = outline[j];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/**
 * How far a point is from the nearest of some lines.
 * @type {(lines: Line[], point: Point) => number}
 */
export function clearance(lines, [x, y]) {
  let least = Infinity;
  for (const line of lines) {
    for (let i = 1; i < line.length; i++) {
      const a = line[i - 1];
      const dx = line[i][0] - a[0];
      const dy = line[i][1] - a[1];
      const t = Math.max(0, Math.min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1)));
      least = Math.min(least, (a[0] + t * dx - x) ** 2 + (a[1] + t * dy - y) ** 2);
    }
  }
  return Math.sqrt(least);
}

/** @type {(point: Point) => number} */
export const edgeClearance = ([x, y]) => Math.min(x, y, TILE - x, TILE - y);

/** @type {(value: number) => number} */
export const rounded = (value) => Math.round(value * 10) / 10;

/**
 * SVG path data.
 * @type {(line: Line) => string}
 */
export const pathOf = (line) => `M${line.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
