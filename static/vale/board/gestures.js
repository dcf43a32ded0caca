/** Turns pointer and wheel events into drags, pinches, taps and hovers. A drag is never a tap. */

/** @typedef {import("./camera.js").Point} Point */

/**
 * @typedef {object} Gestures Points are in pixels from the surface's corner.
 * @property {(by: Point, factor: number, about: Point) => void} move Pan, then zoom about a point.
 * @property {() => void} rest The fingers have lifted, or the wheel has stopped.
 * @property {(at: Point) => void} tap On the surface itself: its buttons hear their own clicks.
 * @property {(at: Point | null) => void} hover A mouse over the surface itself, or gone from it.
 */

/** How far a press may wander and still be a tap. */
const SLOP = { mouse: 5, finger: 10 };
const WHEEL_PIXELS_TO_DOUBLE = 400;
/** A touchpad reports a pinch as a wheel with Ctrl held, in much smaller steps. */
const TOUCHPAD_PIXELS_TO_DOUBLE = 80;
const PIXELS_A_LINE = 32;
const WHEEL_REST_MS = 140;

/**
 * @param {HTMLElement} surface
 * @param {Gestures} on
 */
export function watchGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;
  /** @type {Point | null} In the window, until its click has come. */
  let pressed = null;
  let pressedButton = false;
  let wheelTimer = 0;
  let corner = surface.getBoundingClientRect();

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) => ({ x: event.clientX - corner.left, y: event.clientY - corner.top });

  /** @type {(event: MouseEvent) => Point} */
  function measuredPointOf(event) {
    corner = surface.getBoundingClientRect();
    return pointOf(event);
  }

  /** @type {(event: Event) => boolean} */
  const onButton = ({ target }) => target instanceof Element && target.closest("button") !== null;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (event.isPrimary) pointers.clear();
    dragged = pointers.size > 0;
    pressed = { x: event.clientX, y: event.clientY };
    pressedButton = Boolean(document.elementFromPoint(pressed.x, pressed.y)?.closest("button"));
    pointers.set(event.pointerId, measuredPointOf(event));
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType === "mouse" && !onButton(event)) on.hover(measuredPointOf(event));
      return;
    }
    const now = pointOf(event);
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    if (!dragged && Math.hypot(now.x - last.x, now.y - last.y) < slop) return;
    dragged = true;
    // Captured only now: a capture from the start would take the click away from the button that was pressed.
    surface.setPointerCapture(event.pointerId);
    const before = grip(pointers);
    const after = grip(pointers.set(event.pointerId, now));
    const factor = before.spread > 0 ? after.spread / before.spread : 1;
    on.move({ x: after.x - before.x, y: after.y - before.y }, factor, after);
  });

  // Left to Chromium, a flick starts a fling that moves nothing, and the next tap is spent on stopping it.
  surface.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), {
    passive: false,
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (pointers.delete(event.pointerId) && pointers.size === 0 && dragged) on.rest();
  }
  window.addEventListener("pointerup", lift);
  window.addEventListener("pointercancel", lift);
  surface.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && on.hover(null));

  surface.addEventListener(
    "click",
    (event) => {
      // No pointer made this click: a key or a screen reader did.
      if (event.detail === 0 || !pressed) return;
      const { x, y } = pressed;
      pressed = null;
      // Phones hand a tap to a button that is merely near, which would make a tile's edge impossible to touch.
      if (!dragged && pressedButton && onButton(event)) return;
      event.stopPropagation();
      if (!dragged) on.tap({ x: x - corner.left, y: y - corner.top });
    },
    { capture: true },
  );

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
      const doublings = -pixels / (event.ctrlKey ? TOUCHPAD_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
      on.move({ x: 0, y: 0 }, 2 ** Math.max(-0.5, Math.min(0.5, doublings)), measuredPointOf(event));
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(on.rest, WHEEL_REST_MS);
    },
    { passive: false },
  );
}

/**
 * The middle of the pointers that are down, and their mean distance from it.
 * @param {Map<number, Point>} pointers
 */
function grip(pointers) {
  const points = [...pointers.values()];
  /** @type {(measure: (point: Point) => number) => number} */
  const mean = (measure) => points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  const x = mean((point) => point.x);
  const y = mean((point) => point.y);
  return { x, y, spread: mean((point) => Math.hypot(point.x - x, point.y - y)) };
}
