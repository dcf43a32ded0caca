/** The table's menu: what a player needs now and then. */
import { reasonOf } from "../api.js";
import { confirmDialog, openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { languageSwitch } from "../language.js";
import { share } from "../share.js";
import { tablePath } from "../start.js";
import { toast } from "../toast.js";
import { rulesLink } from "./room.js";
import { leave } from "./seating.js";

/** @import { Table } from "./types.js" */
/** @typedef {{icon: import("../icons.js").IconName, label: string, action: () => unknown}} MenuItem */

/**
 * @param {Table} table
 * @param {{items?: () => MenuItem[]}} [options] the game's own items, which come first
 */
export function menuButton(table, { items = () => [] } = {}) {
  return iconButton("menu", t("common.menu.title"), () => openMenu(table, items()), { id: "menu" });
}

/**
 * @param {Table} table
 * @param {MenuItem[]} items
 */
function openMenu(table, items) {
  const { code, game, status, you, seats } = table.snapshot;
  const playing = status === "playing" && you !== null && !seats[you]?.away;

  /** @param {MenuItem} item */
  const button = (item) => {
    const onclick = () => {
      dialog.close();
      item.action();
    };
    return el("button", { type: "button", class: "button quiet", onclick }, icon(item.icon), item.label);
  };

  const dialog = openDialog({
    title: t("common.menu.heading", { code }),
    className: "table-menu",
    body: [
      items.map(button),
      button({
        icon: "eye",
        label: t("common.menu.invite"),
        action: () => share({ url: location.origin + tablePath(code) }),
      }),
      rulesLink(game),
      languageSwitch(),
      el("a", { class: "button quiet", href: "/" }, icon("home"), t("common.nav.home")),
      playing && button({ icon: "leave", label: t("common.menu.leave"), action: () => confirmLeaving(table) }),
    ],
  });
}

/** @param {Table} table */
async function confirmLeaving(table) {
  const sure = await confirmDialog({
    title: t("common.menu.leave_title"),
    text: t(`common.menu.leave_text.${table.snapshot.game}`),
    action: t("common.menu.leave"),
  });
  if (sure) await leave(table).catch((error) => toast(reasonOf(error), { tone: "bad" }));
}
