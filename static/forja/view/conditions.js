/** What a round has beyond the classic rules: a boss, coins, and the words already spent. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { spells } from "../rules/wheel.js";
import { bossBanner } from "./bosses.js";
import { spelled, wordList } from "./words.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */

/** @param {number} count */
export function coins(count) {
  return el("b", { class: "coins", role: "img", "aria-label": t("master.coins", { count }) }, count);
}

/**
 * @param {Round} round
 * @param {Lexicon | null} lexicon
 */
export function conditions({ master, spent, wheel }, lexicon) {
  if (!spent) return [];
  const fitting = spent.filter((word) => spells(wheel, word)).sort((a, b) => b.length - a.length);
  const showAll = () =>
    openDialog({
      title: t("forja.cold.spent"),
      body: [
        el("p", null, t("forja.cold.rule")),
        wordList(
          [...spent].sort().map((word) => ({ word })),
          lexicon,
        ),
      ],
    });
  const names = el("s", { lang: "pt-BR", translate: "no" }, fitting.map((word) => spelled(word, lexicon)).join(" · "));
  return [
    master?.boss && bossBanner(master.boss, master.letter),
    el(
      "button",
      { type: "button", class: "spent-words", id: "spent", onclick: showAll },
      el(
        "span",
        null,
        el("b", null, t("forja.cold.count", { count: spent.length }), fitting.length > 0 && ":"),
        " ",
        names,
      ),
    ),
    master && coins(master.coins),
  ];
}
