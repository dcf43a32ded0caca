/** Where the board is looked at from. Pure geometry: cell (x, y) covers x..x+1 and y..y+1 of the board. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{x: number, y: number, zoom: number}} Camera The screen point of the board's origin, and pixels a cell.
 */

export const MIN_ZOOM = 12;
export const MAX_ZOOM = 320;

/** A board of three tiles should not fill a monitor. */
const MAX_FIT_ZOOM = 132;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(camera: Camera, point: Point) => Point} */
export const toScreen = ({ x, y, zoom }, point) => ({ x: x + point.x * zoom, y: y + point.y * zoom });

/** @type {(camera: Camera, point: Point) => Point} */
export const toBoard = ({ x, y, zoom }, point) => ({ x: (point.x - x) / zoom, y: (point.y - y) / zoom });

/** @type {(box: Box) => Point} */
export const centre = (box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

/**
 * The smallest box that holds the cells, with a margin in cells.
 * @param {Point[]} cells
 * @returns {Box}
 */
export function around(cells, margin = 0) {
  const xs = cells.map((cell) => cell.x);
  const ys = cells.map((cell) => cell.y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + 1 + margin,
    bottom: Math.max(...ys) + 1 + margin,
  };
}

/** @type {(camera: Camera, by: Point) => Camera} */
export const panned = (camera, by) => ({ ...camera, x: camera.x + by.x, y: camera.y + by.y });

/**
 * Zoom, keeping still whatever lies under a screen point.
 * @param {Camera} camera
 * @param {number} wanted
 * @param {Point} about
 * @returns {Camera}
 */
export function zoomed(camera, wanted, about) {
  return pinned(toBoard(camera, about), about, clamp(wanted, MIN_ZOOM, MAX_ZOOM));
}

/** @type {(onBoard: Point, onScreen: Point, zoom: number) => Camera} */
export const pinned = (onBoard, onScreen, zoom) => ({
  x: onScreen.x - onBoard.x * zoom,
  y: onScreen.y - onBoard.y * zoom,
  zoom,
});

/** @type {(box: Box, view: Box) => number} */
function zoomToHold(box, view) {
  const across = (view.right - view.left) / (box.right - box.left);
  const down = (view.bottom - view.top) / (box.bottom - box.top);
  return clamp(Math.floor(Math.min(across, down)), MIN_ZOOM, MAX_ZOOM);
}

/**
 * The camera that shows a part of the board in the middle of a part of the screen.
 * @param {Box} box
 * @param {Box} view
 */
export function fitted(box, view) {
  return pinned(centre(box), centre(view), Math.min(zoomToHold(box, view), MAX_FIT_ZOOM));
}

/**
 * The least change of camera that brings a part of the board into view, at `leastZoom` or more where that fits.
 * @param {Camera} camera
 * @param {Box} box
 * @param {Box} view
 */
export function revealing(camera, box, view, leastZoom = MIN_ZOOM) {
  const zoom = Math.min(Math.max(camera.zoom, leastZoom), zoomToHold(box, view));
  const next = zoomed(camera, zoom, toScreen(camera, centre(box)));
  return {
    x: clamp(next.x, view.left - box.left * zoom, view.right - box.right * zoom),
    y: clamp(next.y, view.top - box.top * zoom, view.bottom - box.bottom * zoom),
    zoom,
  };
}

/**
 * Stop a drag before the board is lost: part of it always stays in view.
 * @param {Camera} camera
 * @param {Box} board
 * @param {Box} view
 * @returns {Camera}
 */
export function tethered(camera, board, view) {
  const { zoom } = camera;
  const kept = Math.min(zoom, 80);
  return {
    x: clamp(camera.x, view.left + kept - board.right * zoom, view.right - kept - board.left * zoom),
    y: clamp(camera.y, view.top + kept - board.bottom * zoom, view.bottom - kept - board.top * zoom),
    zoom,
  };
}

/** @type {(from: Camera, to: Camera, share: number) => Camera} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  zoom: from.zoom + (to.zoom - from.zoom) * share,
});

/** Pixels between a signpost and the edge that it stands at. */
const SIGNPOST_INSET = 9;

/**
 * Where to draw an arrow toward a screen point that is outside the view or under a cover; null if it can be seen.
 * @param {Point} point
 * @param {Box} view
 * @param {Box[]} covers along the foot of the view
 * @returns {(Point & {angle: number}) | null}
 */
export function signpost(point, view, covers) {
  /** @type {(box: Box, at: Point) => boolean} */
  const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  if (holds(view, point) && !covers.some((cover) => holds(cover, point))) return null;
  const x = clamp(point.x, view.left + SIGNPOST_INSET, view.right - SIGNPOST_INSET);
  const floor = covers.find((cover) => cover.left <= x && x <= cover.right)?.top ?? view.bottom;
  const y = clamp(point.y, view.top + SIGNPOST_INSET, floor - SIGNPOST_INSET);
  return { x, y, angle: Math.atan2(point.y - y, point.x - x) };
}
