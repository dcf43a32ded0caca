/** "Jogar daqui": a practice table that goes on from the turn on show, with bots in the other seats. */
import { actionButton } from "../../common/action.js";
import { post } from "../../common/api.js";
import { botPicker } from "../../common/bot-picker.js";
import { LEVELS } from "../../common/bots.js";
import { requireCookies } from "../../common/cookies.js";
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { playerName } from "../../common/name.js";
import { ownLevel, seatName } from "../../common/seats.js";
import { botSettings, goTo, tablePath } from "../../common/start.js";
import { update } from "../state.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export function offerRetry(state) {
  const { snapshot } = state.table;
  const { code, seats, you } = snapshot;
  const turn = Math.max(state.replayed - 1, 0);
  if (!state.turns[turn]) return;
  const { seat } = state.turns[turn];
  let level = LEVELS.findLast((each) => seats.map(ownLevel).includes(each)) ?? botSettings().level;

  async function retry() {
    requireCookies();
    const name = (you !== null && seats[you]?.name) || playerName();
    const table = await post(`/api/tables/${code}/retry`, { name, turn, level });
    await goTo(tablePath(table.code));
    // The browser has come Back to this page as it was left.
    dialog.close();
  }

  update(state, { playing: false });
  const whose = seat === you ? t("review.retry.own") : t("review.retry.theirs", { name: seatName(snapshot, seat) });
  const dialog = openDialog({
    title: t("review.retry.title", { turn: turn + 1 }),
    body: [
      el("p", null, `${whose} ${t("review.retry.text")}`),
      botPicker({
        name: "retry",
        legend: t("review.retry.against"),
        chosen: level,
        onChange: (each) => (level = each),
      }),
    ],
    actions: actionButton({ id: "start-retry", class: "button primary" }, retry, t("review.retry.start")),
  });
}
