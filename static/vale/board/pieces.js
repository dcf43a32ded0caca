/** What lies on the board: tiles, guards, each player's last tile, and the cells that nothing fits. */
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { seatColor, seatMark } from "../../common/seats.js";
import { guardImage, tileImage } from "../figures.js";
import { latestInsightOf } from "../insight.js";
import { syncChildren } from "../keyed.js";
import { keyOf } from "../position.js";
import { hungAt, pointOf, tileAt } from "./sites.js";

/** @import { Scene } from "../scene.js" */
/** @import { State } from "../state.js" */

/** @param {State} state */
export function createPieces(state) {
  const tiles = el("div", { class: "layer", "aria-hidden": true });
  const marks = el("div", { class: "layer", "aria-hidden": true });
  const guards = el("div", { class: "layer guards", "aria-hidden": true });

  /** @param {Scene} scene */
  function draw(scene) {
    syncChildren(
      tiles,
      scene.tiles,
      (tile) =>
        tileImage(tile.kind, tile.rotation, { class: "cell tile", "data-cell": keyOf(tile), style: hungAt(tile) }),
      (tile) => `${keyOf(tile)}/${tile.kind}${tile.rotation}`,
    );
    syncChildren(
      guards,
      scene.guards.map((guard) => ({ ...guard, at: pointOf(scene.tiles, guard) })),
      (guard) => el("div", { class: "guard", "data-cell": keyOf(guard), style: hungAt(guard.at) }, guardImage(guard)),
    );
    const dead = (state.mode === "live" || state.mode === "replay" ? (latestInsightOf(state)?.dead ?? []) : [])
      .map(([x, y]) => ({ x, y, seat: null }))
      .filter((cell) => !tileAt(scene.tiles, cell));
    const lasts = state.mode === "live" || state.mode === "replay" ? scene.lasts : [];
    syncChildren(
      marks,
      [...dead, ...lasts.flatMap((tile, seat) => (tile ? [{ x: tile.x, y: tile.y, seat }] : []))],
      ({ seat, ...cell }) =>
        seat === null
          ? el("div", { class: "cell dead", style: hungAt(cell) }, icon("cross"))
          : el(
              "div",
              { class: "cell last", "data-cell": keyOf(cell), style: { ...hungAt(cell), color: seatColor(seat) } },
              seatMark(seat),
            ),
    );
  }

  return { layers: [tiles, marks, guards], draw };
}
