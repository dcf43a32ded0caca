/** The collection: upgrades met, bosses beaten, heats won and feats. */

import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { BOSSES } from "../rules/master/bosses.js";
import { MASTER, heatTarget } from "../rules/master/terms.js";
import { ALL_UPGRADES } from "../rules/master/upgrades.js";
import { ROUNDS_TO_WIN } from "../rules/round.js";
import { FEAT_FIGURES, FEAT_NAMES } from "../saves/feats.js";
import { bossEmblem, bossName, bossRule } from "../view/bosses.js";
import { emblem, upgradeEffect, upgradeName } from "../view/upgrades.js";

/** @import {Child} from "../../common/dom.js" */

/** @typedef {{medal: HTMLElement, name: string, text: string}} Entry */

/** @param {number} heat */
export function heatText(heat) {
  const { wage, markup, discards } = MASTER.heats[heat - 1];
  const target = heatTarget(ROUNDS_TO_WIN, { heat, boss: null });
  const rules = t("master.heat_rules", { target, wage, count: discards });
  return markup ? `${rules} ${t("master.markup", { markup })}` : rules;
}

/** @param {Child} face */
function medal(face) {
  return el("span", { class: "emblem" }, face);
}

/**
 * A shelf of medals, which opens into a list that explains them.
 * @template {string | number} Id
 * @param {readonly string[]} feats
 * @param {string} kind
 * @param {Id[]} ids
 * @param {(id: Id, has: boolean) => Entry} describe
 */
function shelf(feats, kind, ids, describe) {
  const owned = ids.filter((id) => feats.includes(`${kind}:${id}`));
  const entries = [...owned, ...ids.filter((id) => !owned.includes(id))].map((id) => {
    const has = owned.includes(id);
    return { ...describe(id, has), has, look: { class: has ? null : "lacking" } };
  });
  const medals = entries.map(({ medal, look }) => el("span", look, medal.cloneNode(true)));
  const items = entries.map(({ medal, name, text, has, look }) =>
    el(
      "li",
      look,
      medal,
      el("span", { class: "upgrade-text" }, el("b", null, name), " ", text),
      el("span", { class: "visually-hidden" }, t(has ? "master.collection.has" : "master.collection.lacks")),
    ),
  );
  return el(
    "details",
    { id: `collection-${kind}` },
    el(
      "summary",
      null,
      t(`master.collection.${kind}`),
      " ",
      el("b", null, `${owned.length} / ${ids.length}`),
      el("span", { class: "medals", "aria-hidden": true }, medals),
    ),
    el("ul", { class: "upgrade-list" }, items),
  );
}

/** @param {readonly string[]} feats */
export function openCollection(feats) {
  const heats = MASTER.heats.map((_, n) => n + 1);
  return openDialog({
    title: t("master.collection.title"),
    className: "collection",
    body: [
      shelf(feats, "upgrade", ALL_UPGRADES, (id, has) =>
        has
          ? { medal: emblem(id), name: upgradeName(id), text: upgradeEffect(id) }
          : { medal: medal(icon("lock")), name: "?", text: t("master.collection.unmet") },
      ),
      shelf(feats, "boss", BOSSES, (id) => ({ medal: bossEmblem(id), name: bossName(id), text: bossRule(id, "") })),
      shelf(feats, "heat", heats, (heat, has) => ({
        medal: medal(has ? heat : icon("lock")),
        name: t("master.heat", { heat }),
        text: heatText(heat),
      })),
      shelf(feats, "feat", FEAT_NAMES, (id, has) => ({
        medal: medal(icon(has ? "trophy" : "lock")),
        name: t(`master.feats.${id}.name`),
        text: t(`master.feats.${id}.text`, FEAT_FIGURES),
      })),
    ],
  });
}
