/** The bar at the top: the modes, and the buttons that open dialogs. */

import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon, iconButton } from "../../common/icons.js";
import { today } from "../daily.js";
import { COLD_LINK, DAILY_LINK, FREE_LINK, MASTER_LINK, challengeLink, dayLink } from "../links.js";
import { isUnderWay } from "../saves/game.js";
import { MODES } from "../saves/saves.js";

/** @import {Mode} from "../links.js" */
/** @import {Game} from "../saves/format.js" */
/** @import {Saves} from "../saves/saves.js" */

/**
 * @param {Mode} mode
 * @param {Game | null} game
 */
export function linkTo(mode, game) {
  if (mode === "challenge" && game) return challengeLink({ seed: game.run.seed, list: null, rival: game.rival });
  if (mode === "past" && game?.day) return dayLink(game.day);
  if (mode === "cold" || mode === "master") return mode === "cold" ? COLD_LINK : MASTER_LINK;
  return mode === "daily" ? DAILY_LINK : FREE_LINK;
}

export class Header {
  #tabs;

  /** @param {{onLink: (search: string) => void, onHelp: () => void, onBests: () => void, onMenu: () => void}} events */
  constructor({ onLink, onHelp, onBests, onMenu }) {
    this.#tabs = MODES.map((mode) => {
      const tab = el("a", { id: `mode-${mode}` }, t(`forja.modes.${mode}`));
      // Not a page load: where storage is blocked, the games live only in this page.
      tab.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        onLink(tab.search);
      });
      return tab;
    });
    const home = t("common.nav.home");
    this.element = el(
      "div",
      { class: "forge-head" },
      el("a", { class: "icon-button home", href: "/", "aria-label": home, title: home }, icon("home")),
      el("nav", { class: "modes", "aria-label": t("forja.modes.label") }, this.#tabs),
      iconButton("help", t("forja.help.title"), onHelp, { id: "help", "aria-keyshortcuts": "?" }),
      iconButton("crown", t("forja.bests.title"), onBests, { id: "bests" }),
      iconButton("menu", t("forja.menu.title"), onMenu, { id: "menu" }),
    );
  }

  /**
   * @param {Mode} current
   * @param {Saves} saves
   */
  show(current, saves) {
    // There is room for one more tab: the mode on show, or else one with a run under way.
    const extras = MODES.filter((mode) => mode !== "free" && mode !== "daily");
    const isOpen = (/** @type {Game | null} */ game) => game !== null && isUnderWay(game);
    const third = extras.find((mode) => mode === current) ?? extras.find((mode) => isOpen(saves.game(mode)));
    const daily = saves.game("daily");
    const unfinished = current !== "daily" && daily !== null && isUnderWay(daily);
    const waiting = current !== "daily" && !saves.days.includes(today());
    this.element.classList.toggle("crowded", third !== undefined);
    MODES.forEach((mode, n) => {
      const tab = this.#tabs[n];
      tab.href = linkTo(mode, mode === third ? saves.game(mode) : null);
      tab.hidden = mode !== "free" && mode !== "daily" && mode !== third;
      tab.setAttribute("aria-current", mode === current ? "page" : "false");
      tab.classList.toggle("waiting", mode === "daily" && waiting);
      tab.classList.toggle("unfinished", mode === "daily" && unfinished);
      tab.title =
        mode === "daily" && (waiting || unfinished)
          ? t(unfinished ? "forja.modes.daily_unfinished" : "forja.modes.daily_waiting")
          : "";
    });
  }
}
