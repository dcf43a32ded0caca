/** The bar at the top: the clock, and the table's buttons. */

import { isDialogOpen } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { muteButton } from "../../common/sound.js";
import { clock } from "../../common/table/clock.js";
import { fingerprintButton } from "../../common/table/fingerprint.js";
import { menuButton } from "../../common/table/menu.js";
import { messagesButton } from "../../common/table/messages.js";
import { reactionButton } from "../../common/table/reactions.js";
import { spectatorCount } from "../../common/table/spectators.js";
import { openHelp } from "../view/help.js";
import { ownPlayer } from "./reading.js";
import { openRecaps } from "./recap.js";

/** @import {MenuItem} from "../../common/table/menu.js" */

/**
 * @param {import("./types.js").LiveTable} table
 * @param {{roundHistory: import("./round-history.js").RoundHistory, anchor: (seat: number) => Element | null}} parts
 */
export function header(table, { roundHistory, anchor }) {
  const urgent = () => {
    const { you, state } = table.snapshot;
    return you !== null && (state.picker === you || ownPlayer(table.snapshot)?.status === "playing");
  };
  /** @type {MenuItem} */
  const help = { icon: "help", label: t("live.help"), action: () => openHelp(t("live.countdown.rule")) };
  document.addEventListener("keydown", ({ key }) => key === "?" && !isDialogOpen() && help.action());
  /** @type {MenuItem} */
  const recaps = { icon: "history", label: t("live.recap.all"), action: () => openRecaps(table, roundHistory) };
  return el(
    "div",
    { class: "live-header" },
    clock(table, { urgent }),
    spectatorCount(table),
    el(
      "div",
      { class: "live-tools" },
      fingerprintButton(table),
      messagesButton(table),
      reactionButton(table, { anchor }),
      muteButton(),
      menuButton(table, {
        items: () => (roundHistory.summaries.length ? [recaps, help] : [help]),
        rivalOnTheClock: () => !urgent(),
        isOut: () => ownPlayer(table.snapshot)?.status === "eliminated",
      }),
    ),
  );
}
