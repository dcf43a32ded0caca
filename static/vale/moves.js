/** What a player does on their turn. Each move shows at once, and is undone if the server refuses it. */
import { announce } from "../common/announce.js";
import { reasonOf } from "../common/api.js";
import { t } from "../common/i18n.js";
import { fittingRotation, placesOf } from "./places.js";
import { sameCell } from "./position.js";
import { sounds } from "./sounds.js";
import { gameOf, pendingOf, stepOf, UNFOCUSED, update } from "./state.js";
import { describeTile } from "./words.js";

/** @import { Command, State } from "./state.js" */
/** @import { Cell, Site } from "./types.js" */

const REFUSAL_MS = 4000;

/** Whatever the player was looking at gives way to their move. */
const ATTENTIVE = { ...UNFOCUSED, refusal: null };

/** @type {(state: State, cell: Cell | null) => import("./places.js").Place | undefined} */
const placeAt = (state, cell) => placesOf(gameOf(state).placements).find((place) => sameCell(cell, place));

/** @type {(state: State, cell: Cell) => void} */
export function hold(state, cell) {
  const place = placeAt(state, cell);
  if (stepOf(state) !== "place" || !place || sameCell(state.held, cell)) return;
  const rotation = fittingRotation(place, state.held?.rotation ?? 0);
  sounds.hold();
  update(state, { ...ATTENTIVE, held: { x: place.x, y: place.y, rotation } });
}

/** @type {(state: State) => void} */
export function rotate(state) {
  if (stepOf(state) !== "place") return;
  const { held } = state;
  const place = placeAt(state, held);
  if (!held || !place) return refuse(state, t("vale.refusals.hold_first"), null);
  if (place.rotations.length === 1) return refuse(state, t("vale.refusals.one_way"), held);
  const rotation = fittingRotation(place, held.rotation + 1);
  sounds.rotate();
  announce(describeTile(gameOf(state).tile ?? "", rotation));
  update(state, { ...ATTENTIVE, held: { ...held, rotation } });
}

/** @type {(state: State, cell: Cell) => void} */
export const holdOrRotate = (state, cell) => (sameCell(state.held, cell) ? rotate(state) : hold(state, cell));

/** @type {(state: State) => void} */
export function place(state) {
  if (stepOf(state) !== "place") return;
  if (!state.held) return refuse(state, t("vale.refusals.hold_first"), null);
  sounds.land();
  send(state, { type: "place", ...state.held }, state.held);
}

/** @type {(state: State, spot: string | null) => void} */
export function guard(state, spot) {
  const pending = pendingOf(state);
  if (stepOf(state) !== "guard" || !pending) return;
  if (spot) sounds.guard();
  send(state, { type: "guard", spot }, spot ? { ...pending, spot } : null);
}

/** @type {(state: State) => void} */
export function takeBack(state) {
  if (stepOf(state) !== "guard") return;
  state.held = pendingOf(state);
  sounds.hold();
  send(state, { type: "take_back" }, null);
}

/**
 * Say why not, beside a cell or a dot, or else by the buttons.
 * @type {(state: State, text: string, at: Cell | Site | null) => void}
 */
export function refuse(state, text, at) {
  const refusal = { text, at };
  sounds.refuse();
  announce(text);
  update(state, { refusal });
  setTimeout(() => state.refusal === refusal && update(state, { refusal: null }), REFUSAL_MS);
}

/** @type {(state: State, command: Command, at: Cell | Site | null) => Promise<void>} */
async function send(state, command, at) {
  const { type, ...details } = command;
  update(state, { ...ATTENTIVE, sent: command });
  try {
    await state.table.send(type, { turn: gameOf(state).turn, ...details });
  } catch (error) {
    refuse(state, reasonOf(error), at);
  } finally {
    if (state.sent === command) update(state, { sent: null });
  }
}
