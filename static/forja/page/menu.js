/** The menu: what a player needs now and then. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { languageSwitch } from "../../common/language.js";
import { muteButton } from "../../common/sound.js";
import { phase } from "../rules/run.js";
import { canInstall, install, worksOffline } from "./offline.js";
import { button } from "./parts.js";
import { shareChallenge } from "./sharing.js";

/** @import {Stage} from "./stage.js" */

/** @param {Stage} stage */
export function openMenu(stage) {
  const { run } = stage.game;
  const closing = (/** @type {() => unknown} */ action) => () => {
    dialog.close();
    action();
  };
  const giveUp = closing(() => stage.giveUp(t("forja.menu.give_up")));
  const dialog = openDialog({
    title: t("forja.menu.title"),
    body: [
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
