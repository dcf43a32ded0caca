/** "Revanche": whoever asks goes to the new table, and the rest of the group follows. */
import { actionButton } from "../action.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { goAndStart, tablePath } from "../start.js";
import { hideNotice, showNotice } from "./notices.js";

/** @import { Table } from "./types.js" */

/** Long enough to say "I am still looking at this one". */
const FOLLOW_MS = 6000;

let askedHere = false;

/** @param {Table} table */
export function rematchButton(table) {
  const label = el("span");
  const button = actionButton({ id: "rematch", class: "button primary" }, () => ask(table), icon("rotate"), label);
  const update = () => {
    const { you, rematch } = table.snapshot;
    button.hidden = you === null && !rematch;
    label.textContent = rematch && !askedHere ? t("common.rematch.follow") : t("common.rematch.ask");
  };
  table.subscribe(update);
  update();
  return button;
}

/**
 * Take a player along when another asks for a rematch, unless they would rather stay.
 * @param {Table} table
 */
export function followRematch(table) {
  // One that was there when the page opened is old news: the player came back to look at this game.
  let known = table.snapshot.rematch;
  table.subscribe(() => {
    const { rematch, you } = table.snapshot;
    if (!rematch || rematch === known) return;
    known = rematch;
    if (askedHere || you === null) return;

    const stay = () => {
      clearTimeout(timer);
      hideNotice("following");
    };
    const go = () => {
      stay();
      location.assign(tablePath(rematch));
    };
    const timer = setTimeout(go, FOLLOW_MS);
    // A dialog would cover the notice, and leave no way to stay.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showNotice(
      "following",
      t("lobby.rematch.going"),
      el("button", { id: "stay", type: "button", class: "button", onclick: stay }, t("lobby.rematch.stay")),
      el("button", { id: "follow", type: "button", class: "button primary", onclick: go }, t("lobby.rematch.go")),
      el("span", { class: "fuse", style: { "animation-duration": `${FOLLOW_MS}ms` } }),
    );
  });
}

/** @param {Table} table */
async function ask(table) {
  if (table.snapshot.rematch) return location.assign(tablePath(table.snapshot.rematch));
  askedHere = true;
  try {
    await table.send("rematch");
  } catch (error) {
    askedHere = false;
    throw error;
  }
  if (table.snapshot.rematch) await goAndStart(table.snapshot.rematch);
}
