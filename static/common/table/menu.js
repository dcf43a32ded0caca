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
import { groupLink } from "./context.js";
import { isCompetitive, ownSeat, peopleAt } from "./facts.js";
import { rulesLink } from "./room.js";
import { openSafety, strangersAt } from "./safety.js";
import { leave } from "./seating.js";

/** @import { Table } from "./types.js" */
/** @typedef {{id?: string, icon: import("../icons.js").IconName, label: string, action: () => unknown}} MenuItem */

/**
 * What only the game knows.
 * @typedef {object} GameMenu
 * @property {() => MenuItem[]} [items] its own items, which come first
 * @property {() => boolean} rivalOnTheClock whether the clock runs for another person, and not for this player
 * @property {() => boolean} [isOut] whether the rules have put this player out of a game that goes on
 */

const PAUSE = { path: "M8.5 5v14M15.5 5v14" };

/**
 * @param {Table} table
 * @param {GameMenu} game
 */
export function menuButton(table, game) {
  return iconButton("menu", t("common.menu.title"), () => openMenu(table, game), { id: "menu" });
}

/** @type {(table: Table, game: GameMenu) => void} */
function openMenu(table, game) {
  const { snapshot } = table;
  const seat = ownSeat(snapshot);
  const playing = snapshot.status === "playing" && seat !== null && !seat.resigned;

  /** @param {MenuItem | false} item */
  const button = (item) => {
    if (!item) return null;
    const onclick = async () => {
      dialog.close();
      try {
        await item.action();
      } catch (error) {
        toast(reasonOf(error), { tone: "bad" });
      }
    };
    return el("button", { id: item.id, type: "button", class: "button quiet", onclick }, icon(item.icon), item.label);
  };

  const dialog = openDialog({
    title: t("common.menu.heading", { code: snapshot.code }),
    className: "table-menu",
    body: [
      game.items?.().map(button),
      playing && clockItems(table, game).map(button),
      button({
        icon: "eye",
        label: t("common.menu.invite"),
        action: () => share({ url: location.origin + tablePath(snapshot.code) }),
      }),
      rulesLink(snapshot.game),
      languageSwitch(),
      groupLink(table, "button quiet"),
      el("a", { class: "button quiet", href: "/" }, icon("home"), t("common.nav.home")),
      strangersAt(snapshot).length > 0 &&
        button({ id: "safety", icon: "shield", label: t("lobby.safety.title"), action: () => openSafety(table) }),
      playing && [el("hr"), ...exitItems(table, game).map(button)],
    ],
  });
}

/** @type {(table: Table, game: GameMenu) => (MenuItem | false)[]} */
function clockItems(table, game) {
  const { paused, pause_votes: votes, you } = table.snapshot;
  const label = peopleAt(table.snapshot).length > 1 ? t("lobby.pause.ask") : t("lobby.pause.agree");
  const mayAsk = !paused && !votes.includes(Number(you)) && !ownSeat(table.snapshot)?.away && !game.isOut?.();
  return [
    mayAsk && { id: "pause", icon: PAUSE, label, action: () => table.send("pause") },
    !paused &&
      game.rivalOnTheClock() && {
        id: "give-time",
        icon: "clock",
        label: t("lobby.time.give"),
        action: () => table.send("give_time"),
      },
  ];
}

/** @type {(table: Table, game: GameMenu) => (MenuItem | false)[]} */
function exitItems(table, game) {
  const { snapshot } = table;
  const out = game.isOut?.() ?? false;
  const others = peopleAt(snapshot).filter((seat) => seat !== snapshot.you && !snapshot.seats[seat]?.resigned);
  const resigning = [
    others.length > 1 ? t(`lobby.resign.goes_on.${snapshot.game}`) : t("lobby.resign.ends"),
    snapshot.options.rated && t("lobby.resign.rated"),
  ]
    .filter(Boolean)
    .join(" ");
  const leaving =
    isCompetitive(snapshot) && !out
      ? `${t("lobby.resign.by_leaving")} ${resigning}`
      : t(`common.menu.leave_text.${snapshot.game}`);

  /** @type {(question: {title: string, text: string, action: string}, work: () => unknown) => Omit<MenuItem, "icon">} */
  const asking = (question, work) => ({
    label: question.action,
    action: async () => (await confirmDialog({ ...question, decline: t("lobby.keep_playing") })) && work(),
  });
  const cancel = { title: t("lobby.cancel.title"), text: t("lobby.cancel.text"), action: t("lobby.cancel.action") };
  const resign = { title: t("lobby.resign.title"), text: resigning, action: t("lobby.resign.action") };
  const depart = { title: t("common.menu.leave_title"), text: leaving, action: t("common.menu.leave") };
  return [
    snapshot.cancellable && { id: "cancel", icon: "close", ...asking(cancel, () => table.send("cancel")) },
    !out && { id: "resign", icon: "flag", ...asking(resign, () => table.send("resign")) },
    !ownSeat(snapshot)?.away && { icon: "leave", ...asking(depart, () => leave(table)) },
  ];
}
