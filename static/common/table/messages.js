/** Text messages among the people who are seated at a table: a button with an unread count, and the sheet it opens. */
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "../icons.js";
import { peopleAt } from "./facts.js";

/** @import { Snapshot, Table } from "./types.js" */

const BUBBLE = { path: "M4 5h16v11h-8.5L7 20v-4H4z" };

/** @param {Snapshot} snapshot */
function mayWrite(snapshot) {
  return snapshot.you !== null && !snapshot.among_strangers && peopleAt(snapshot).length > 1;
}

/**
 * It is hidden where there is nobody to write to.
 * @param {Table} table
 */
export function messagesButton(table) {
  /** @type {ReturnType<typeof import("../social/chat.js").chatPanel> | undefined} */
  let panel;
  const count = el("b", { class: "unread", hidden: true });
  const button = iconButton(BUBBLE, t("social.chat.title"), open, { id: "chat", hidden: true });
  button.append(count);

  function open() {
    if (!panel) return;
    openDialog({ title: t("social.chat.title"), body: panel.element });
    panel.markRead();
    panel.refresh();
  }

  function drawCount() {
    if (panel?.element.isConnected) panel.markRead();
    const unread = panel?.unread ?? 0;
    count.hidden = unread === 0;
    count.textContent = String(unread);
    button.setAttribute("aria-label", unread ? t("lobby.unread", { count: unread }) : t("social.chat.title"));
  }

  /** @param {boolean} stale whether there may be messages that the panel has not fetched */
  async function update(stale) {
    if (mayWrite(table.snapshot) && !panel) {
      // If the network fails here, the next message from the server tries again.
      const chat = await import("../social/chat.js").catch(() => null);
      panel ??= chat?.chatPanel(`/api/tables/${table.snapshot.code}/messages`, drawCount);
    }
    const wasHidden = button.hidden;
    button.hidden = !panel || !mayWrite(table.snapshot);
    if (!button.hidden && (stale || wasHidden)) panel?.refresh();
  }

  const stopListening = table.subscribe(({ type }) => {
    // The lobby's button leaves the page when the game, which has its own, begins.
    if (button.isConnected) update(type === "chat" || type === "snapshot");
    else stopListening();
  });
  update(true);
  return button;
}
