/** The rules in a dialog, so that they are there with no signal. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import constants from "../rules/constants.js";
import { ROUNDS_TO_WIN } from "../rules/round.js";
import { MULTIPLIERS } from "../rules/scoring.js";
import { UPGRADES } from "../rules/upgrades.js";
import { upgradeList } from "./upgrades.js";

/** @param {string} [goal] the first paragraph */
export function openHelp(goal = t("forja.help.goal", { plays: constants.plays, rounds: ROUNDS_TO_WIN })) {
  /** @type {(name: string, cells: (string | number)[]) => HTMLElement} */
  const row = (name, cells) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, t(`forja.help.${name}`)),
      cells.map((cell) => el("td", null, cell)),
    );
  const factors = Object.values(MULTIPLIERS).map((factor) => `×${factor}`);
  const keys = Object.entries({
    play: "Enter",
    erase: "Backspace",
    clear: "Esc",
    shuffle: t("forja.help.keys.space"),
    discard: "-",
    pick: `1–${constants.offer_size}`,
    help: "?",
  }).flatMap(([action, key]) => [el("dt", null, el("kbd", null, key)), el("dd", null, t(`forja.help.keys.${action}`))]);

  return openDialog({
    title: t("forja.help.title"),
    body: [
      el("p", null, goal),
      ["words", "slide", "score"].map((topic) => el("p", null, t(`forja.help.${topic}`))),
      el("table", { class: "data-table" }, row("length", Object.keys(MULTIPLIERS)), row("multiplier", factors)),
      el("h3", null, t("forja.help.upgrades", { count: constants.most_upgrades })),
      upgradeList(UPGRADES),
      el("h3", null, t("forja.help.keyboard")),
      el("dl", { class: "key-list" }, keys),
    ],
  });
}
