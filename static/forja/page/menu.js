/** The menu: what a player needs now and then. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { languageSwitch } from "../../common/language.js";
import { muteButton } from "../../common/sound.js";
import { phase } from "../rules/run.js";
import { canInstall, install, worksOffline } from "./offline.js";
import { FROST, button } from "./parts.js";
import { shareChallenge } from "./sharing.js";

/** @import {Stage} from "./stage.js" */

/**
 * @param {Stage} stage
 * @param {import("../saves/saves.js").Saves} saves
 * @param {import("./ending.js").Events & {onCollection: () => void}} events
 */
export function openMenu(stage, saves, events) {
  const { run } = stage.game;
  const closing = (/** @type {() => unknown} */ action) => () => {
    dialog.close();
    action();
  };
  const giveUp = closing(() => stage.giveUp(t("forja.menu.give_up")));
  const dialog = openDialog({
    title: t("forja.menu.title"),
    body: [
      el(
        "div",
        { class: "other-modes" },
        saves.wins.length > 0 || saves.game("cold")
          ? button(FROST, t("forja.cold.title"), closing(events.onCold), { id: "open-cold" })
          : button("lock", t("forja.cold.locked"), () => {}, { disabled: true }),
        button(
          "crown",
          t("master.title"),
          closing(() => events.onMaster()),
          { id: "open-master" },
        ),
        button("calendar", t("forja.calendar.title"), closing(events.onCalendar), { id: "open-calendar" }),
        button("trophy", t("master.collection.title"), closing(events.onCollection), { id: "open-collection" }),
      ),
      !run.rounds[0].spent &&
        button("link", t("forja.challenge.send"), () => shareChallenge(run, stage.lexicon?.version ?? null)),
      phase(run) !== "over" && button("flag", t("forja.menu.give_up"), giveUp, { class: "button danger" }),
      canInstall() && button("download", t("forja.menu.install"), closing(install)),
      el("a", { class: "button", href: "/" }, icon("home"), t("common.nav.home")),
      el("div", { class: "row settings" }, languageSwitch(), muteButton()),
      el("p", { class: "muted" }, t(worksOffline() ? "forja.menu.offline_ready" : "forja.menu.offline_not_ready")),
    ],
  });
  return dialog;
}
