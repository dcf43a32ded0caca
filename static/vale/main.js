/** The page of a table of O Vale. */
import { el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { openTable } from "../common/table/shell.js";
import { showcase } from "./art/showcase.js";
import { mountVale } from "./mount.js";
import { valeOptions } from "./options.js";
import { loadExpansions } from "./tile-sets.js";

/** @import { Table } from "./types.js" */

openTable({ lobby: valeOptions, picture: showcase, mount });

/**
 * A game with expansions waits for their art. Turns that are played meanwhile are not lost.
 * @param {HTMLElement} root
 * @param {Table} table
 */
async function mount(root, table) {
  if (table.snapshot.options.expansions.length === 0) return mountVale(root, table);
  let turns = table.snapshot.state.turns;
  const stopCollecting = table.subscribe((message) => {
    if (message.type === "snapshot") turns = table.snapshot.state.turns;
    if (message.event === "turn_ended") turns = [...turns, message.played];
    if (message.event === "undone") turns = turns.slice(0, message.turn);
  });
  setChildren(root, el("p", { class: "room-waiting", role: "status" }, t("lobby.opening")));
  try {
    await loadExpansions();
  } catch {
    // A browser remembers a module that failed to load, so only a fresh page can ask for it again.
    const retry = el(
      "button",
      { type: "button", class: "button primary", onclick: () => location.reload() },
      t("vale.try_again"),
    );
    return setChildren(
      root,
      el("div", { class: "room-waiting stack" }, el("p", { role: "alert" }, t("vale.expansions_failed")), retry),
    );
  } finally {
    stopCollecting();
  }
  setChildren(root);
  return mountVale(root, table, { turns });
}
