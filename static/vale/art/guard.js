/** A guard: a cloaked sentry in a seat's colour, who wears the seat's shape. A farmer lies down under a straw hat. */
import { svg } from "../../common/dom.js";
import { SEAT_COLORS, SEAT_SHAPES } from "../../common/seats.js";

/** The side of the square that a guard fills, in a tile's units. */
export const GUARD_SIZE = 34;

const INK = "#241a12";
const CLOAK = "M-4.5-4.5q-4.5 1.5-5.3 7l-1 9.5q10.8 4 21.6 0l-1-9.5q-.8-5.5-5.3-7z";
const BOOTS = "M-6 12v3.2h4.5v-3.2zM1.5 12v3.2h4.5v-3.2z";
const HEAD = "M-4.6-9v1.5a4.6 4.6 0 0 0 9.2 0v-1.5z";
const HELMET = "M-8-10.3q1.5 1 3 .8q.3-4.3 3.5-5l1.5-1.3 1.5 1.3q3.2.7 3.5 5q1.5.2 3-.8q-1 2.6-8 2.6t-8-2.6z";
const STRAW_HAT = "M-9-8.8q1.5-1.8 4.8-2q.4-4 4.2-4t4.2 4q3.3.2 4.8 2q-9 2.6-18 0z";

/**
 * @param {number} seat
 * @param {{lying?: boolean}} [pose]
 * @returns {SVGSVGElement} Centred on the origin, when it is put inside another SVG.
 */
export function guardFigure(seat, { lying = false } = {}) {
  const colour = SEAT_COLORS[seat];
  const hat = lying ? STRAW_HAT : HELMET;
  const corner = -GUARD_SIZE / 2;
  return svg(
    "svg",
    {
      x: corner,
      y: corner,
      width: GUARD_SIZE,
      height: GUARD_SIZE,
      viewBox: `${corner} ${corner} ${GUARD_SIZE} ${GUARD_SIZE}`,
      "aria-hidden": true,
    },
    svg("ellipse", { cx: 1, cy: lying ? 9 : 12.5, rx: lying ? 16 : 14, ry: 4.5, fill: "#0006" }),
    svg(
      "g",
      { transform: lying ? "rotate(-90)scale(.95)" : "scale(.95)", stroke: INK, "stroke-linejoin": "round" },
      // A white rim keeps every colour clear of both grass and roofs.
      svg("path", { d: CLOAK + BOOTS + HEAD + hat, stroke: "#fff", "stroke-width": 4 }),
      svg("path", { d: BOOTS, fill: INK }),
      svg("path", { d: CLOAK, fill: colour }),
      svg("path", { d: HEAD, fill: "#e9b78a" }),
      svg("path", { d: "M-1.8-6.3v.4M1.8-6.3v.4", "stroke-linecap": "round" }),
      svg("path", { d: hat, fill: lying ? "#f2d479" : colour }),
      svg("path", {
        d: SEAT_SHAPES[seat],
        fill: "#fff",
        transform: `translate(0 5)rotate(${lying ? 90 : 0})scale(.58)`,
      }),
    ),
  );
}
