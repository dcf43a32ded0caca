/** The captain, the builder and the pig. Each has an outline of its own, since all wear their seat's colour. */
import { FARMER, INK, SKIN } from "../art/guard.js";

const GOLD = "#ffd24a";
const STEEL = "#cfd6dc";
const WOOD = "#8a5a2e";

/** @type {Record<string, import("../art/guard.js").Pose>} */
export const PIECE_POSES = {
  captain: {
    parts: [
      ["M-5.5 13v3h4v-3zM1.5 13v3h4v-3z", INK],
      ["M-6-3q-6 5-8.5 16.5q14.5 2 29 0q-2.5-11.5-8.5-16.5z", GOLD],
      ["M-4.5-3.5q-3.5 1.5-4 6.5l-.5 10.5q9 2 18 0l-.5-10.5q-.5-5-4-6.5z"],
      ["M-4.2-7.5v1.3a4.2 4.2 0 0 0 8.4 0v-1.3z", SKIN],
      ["M0-12q-1-5 4.5-4.7q4 .3 5.5 3.7q-5-2-7 1.5z", GOLD],
      ["M-10.5-7.5q4-1 5.5-4q5-4 10 0q1.5 3 5.5 4q-10.5 1.5-21 0z"],
    ],
    face: "M-1.7-5.3v.4M1.7-5.3v.4M-2.2-3.2q2.2-1.2 4.4 0",
    badge: "translate(0 6)scale(.52)",
    shadow: { cy: 13, rx: 15.5 },
    scale: 1.35,
  },
  "captain lying": {
    ...FARMER,
    parts: [
      ["M-14 7.5q14-3 29 0l1 4q-16 2-31 0z", GOLD],
      ...FARMER.parts.slice(0, 3),
      ["M-12-8q-1-6 4.5-6.5q4 0 6 3q-5-1.5-7 3z", GOLD],
      [FARMER.parts[3][0]],
    ],
    scale: 1.35,
  },
  builder: {
    parts: [
      ["M-9 12v3.2h4.5v-3.2zM-1.5 12v3.2h4.5v-3.2z", INK],
      ["M9 6v-15h2.5v15z", WOOD],
      ["M4.8-15h11v7h-11z", STEEL],
      ["M-9.5-2h13l6.5 2v4l-5.5-1v9.5h-15v-7l-2.5 1v-5z"],
      ["M-7.3-7v1.3a4.3 4.3 0 0 0 8.6 0v-1.3z", SKIN],
      ["M-8.3-7q0-6 5.3-6t5.3 6z"],
    ],
    face: "M-4.7-4.7v.4M-1.3-4.7v.4",
    badge: "translate(-3 5.5)scale(.5)",
    shadow: { cy: 12.5, rx: 14 },
  },
  pig: {
    parts: [
      ["M-7 6v5h3.8v-5zM6 6v5h3.8v-5z"],
      ["M12.5-3q3.5-1 3-4q-2.5 0-1.5 2z", "#f7b3b8"],
      ["M-12-3q3-6.5 13-6.5t12.5 8.5t-12.5 9t-13-4.5z"],
      ["M-16-2.5h4.3v6h-4.3z", "#f7b3b8"],
      ["M-8.5-6l.5-6 5 4z", "#f7b3b8"],
    ],
    face: "M-8.3-2.5v.6M-14.5 0v1",
    badge: "translate(2.5 -.5)scale(.55)",
    shadow: { cy: 9.5, rx: 14 },
  },
};
