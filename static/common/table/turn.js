/** Calling a player who is looking elsewhere: the tab's title and icon, a chime and a vibration. */
import { t } from "../i18n.js";
import { showOwnTurn } from "../social/waiting.js";
import { tone, vibrate } from "../sound.js";

let isYours = false;
/** @type {((yours: boolean) => void)[]} */
const listeners = [];

export const isYourTurn = () => isYours;

/** @param {boolean} yours */
export function setYourTurn(yours) {
  if (yours === isYours) return;
  isYours = yours;
  const call = `● ${t("common.turn.yours")} `;
  document.title = yours ? call + document.title : document.title.replace(call, "");
  showOwnTurn(yours);
  if (yours) {
    tone({ frequency: 659, duration: 0.25, volume: 0.14 });
    tone({ frequency: 988, duration: 0.45, volume: 0.14, delay: 0.12 });
    vibrate([50, 60, 50]);
  }
  for (const listener of listeners) listener(yours);
}

/** @param {(yours: boolean) => void} listener called when this player's turn begins, and when it ends */
export function onTurnChange(listener) {
  listeners.push(listener);
}
