/** Calling a player who is looking elsewhere: the tab's title, a chime and a vibration. */
import { t } from "../i18n.js";
import { tone, vibrate } from "../sound.js";

/** @type {string | null} The page's own title, while it is replaced. */
let plainTitle = null;

/** @param {boolean} yours */
export function setYourTurn(yours) {
  if (yours && plainTitle === null) {
    plainTitle = document.title;
    document.title = `● ${t("common.turn.yours")} ${plainTitle}`;
    tone({ frequency: 659, duration: 0.25, volume: 0.14 });
    tone({ frequency: 988, duration: 0.45, volume: 0.14, delay: 0.12 });
    vibrate([50, 60, 50]);
  } else if (!yours && plainTitle !== null) {
    document.title = plainTitle;
    plainTitle = null;
  }
}
