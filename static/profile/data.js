/** Taking one's data away, deleting it, and the list of blocked players. */
import { actionButton } from "../common/action.js";
import { get, remove } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { byId, el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { download } from "../common/share.js";
import { section } from "../site/parts.js";

/** @import { Blocked, Profile } from "../common/protocol.js" */

/** A Forja's saves are this browser's own, and were never only the server's to delete. */
const KEPT_LOCALLY = "valeforja:forja:";

/** @param {Profile} profile */
export function dataSection({ blocked }) {
  return section(
    "dados",
    "shield",
    t("profile.data.title"),
    blocked.length > 0 && [
      el("h3", null, t("profile.data.blocked")),
      el("ul", { class: "lines" }, blocked.map(blockedLine)),
    ],
    actionButton({ id: "export" }, exportData, icon("download"), t("profile.data.export")),
    actionButton({ id: "delete-me", class: "button danger" }, deleteEverything, t("profile.data.delete")),
    el("a", { class: "button quiet", href: "/privacidade" }, t("profile.data.privacy")),
  );
}

/** @param {Blocked} blocked */
function blockedLine({ player, name }) {
  const unblock = () => remove(`/api/me/blocks/${player}`).then(() => line.remove());
  /** @type {HTMLElement} */
  const line = el(
    "li",
    { class: "row" },
    el("span", null, el("bdi", null, name)),
    actionButton({ class: "button quiet" }, unblock, t("profile.data.unblock")),
  );
  return line;
}

async function exportData() {
  const text = JSON.stringify(await get("/api/me/export"), null, 1);
  await download(new Blob([text], { type: "application/json" }), "vale-e-forja.json");
}

async function deleteEverything() {
  const question = {
    title: t("profile.data.delete"),
    text: t("profile.data.delete_text"),
    action: t("profile.data.delete_action"),
  };
  if (!(await confirmDialog(question))) return;
  await remove("/api/me");
  forgetLocally();
  const home = el("a", { class: "button primary", href: "/" }, t("common.nav.home"));
  const heading = el("h1", { tabindex: -1 }, t("profile.data.deleted"));
  setChildren(
    byId("site"),
    el("div", { class: "card stack narrow" }, heading, el("p", null, t("profile.data.deleted_text")), home),
  );
  heading.focus();
}

function forgetLocally() {
  try {
    const own = Object.keys(localStorage).filter(
      (key) => key.startsWith("valeforja:") && !key.startsWith(KEPT_LOCALLY),
    );
    for (const key of own) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing was kept in it.
  }
}
