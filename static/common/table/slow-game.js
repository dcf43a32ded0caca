/** For a game among people that takes days: being told of a turn, and going on to the next table after a move. */
import { byId, el } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "../icons.js";
import { nextTable } from "../social/waiting.js";
import { tablePath } from "../start.js";
import { isSlow, ownSeat, peopleAt } from "./facts.js";
import { hideNotice, showNotice } from "./notices.js";
import { isYourTurn, onTurnChange } from "./turn.js";

/** @param {import("./types.js").Table} table */
export function assistSlowGame(table) {
  const { snapshot } = table;
  const playing = snapshot.status === "playing" && ownSeat(snapshot)?.away === false;
  if (!playing || !isSlow(snapshot.options) || peopleAt(snapshot).length < 2) return;
  offerToNotify(table);

  let changes = 0;
  onTurnChange(async (yours) => {
    const change = ++changes;
    const dismiss = () => hideNotice("next-table");
    dismiss();
    const next = !yours && (await nextTable(snapshot.code).catch(() => null));
    if (!next || change !== changes) return;
    showNotice(
      "next-table",
      t("lobby.next_table.text"),
      el("a", { class: "button primary", href: tablePath(next) }, t("lobby.next_table.go")),
      iconButton("close", t("common.close"), dismiss),
    );
  });
}

/** @param {import("./types.js").Table} table */
async function offerToNotify(table) {
  const push = await import("../social/push.js").catch(() => null);
  const card = push?.offerNotifications("slow");
  if (!card) return;
  // It lies over the board, where it could cover a place, so it waits until the player has moved.
  card.hidden = isYourTurn();
  onTurnChange((yours) => (card.hidden = yours));
  byId("notices").append(card);
  table.subscribe(() => table.snapshot.status === "finished" && card.remove());
}
