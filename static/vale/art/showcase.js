/** A corner of a game, to show what O Vale looks like. */
import { boardElement, sketched } from "./board.js";

/** @type {import("./board.js").Board} */
export const SHOWCASE = {
  // prettier-ignore
  tiles: sketched([
    "E3 N2 M3 V3 U0",
    "A0 N1 T0 J3 J1",
    "V2 U0 W2 D2 V1",
  ]),
  guards: [
    { seat: 0, x: 3, y: 2, spot: "trail:E" },
    { seat: 1, x: 4, y: 1, spot: "village:E" },
    { seat: 2, x: 0, y: 0, spot: "village:W" },
    { seat: 3, x: 3, y: 0, spot: "pasture:NNW" },
  ],
};

export const showcase = () => boardElement(SHOWCASE);
