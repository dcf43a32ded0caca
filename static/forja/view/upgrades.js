/** How upgrades look and read, and the rack of those held. */

import { openDialog } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import constants from "../rules/constants.js";
import { flare } from "./fire.js";

/** @import {Upgrade} from "../rules/upgrades.js" */

/** @type {Record<Upgrade, string>} */
const EMBLEMS = {
  golden_vowels: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M8.3 16 12 7l3.7 9M9.6 13.3h4.8",
  rich_consonant: "M7 4.5h10l4.5 5.5L12 20.5 2.5 10zM2.5 10h19M10.5 4.5 8.5 10 12 20.5 15.5 10l-2-5.5",
  long_word: "M21 3h-4.5L7.5 13l3.5 3.5 10-9zM5 11.5l7.5 7.5M8.5 15.5l-5 5",
  chain:
    "M10 13.5a4.2 4.2 0 0 0 6 .5l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6M14 10.5a4.2 4.2 0 0 0-6-.5l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  three_for_one: "M9.5 5h5l1.5 5.5H8zM4 14h5l1.5 5.5h-8zM15 14h5l1.5 5.5h-8z",
  lucky_z: "M5 6.5h10L5 19.5h11M19.5 2.5v5M17 5h5M19.5 13h.01",
  last_bullet: "M8.5 17v-7c0-3 1.5-5.5 3.5-7.5 2 2 3.5 4.5 3.5 7.5v7M8.5 11h7M7.5 17h9v4h-9z",
  saver: "M9.5 7.5 8 3.5h8l-1.5 4zC3 12 3 20.5 8.5 20.5h7C21 20.5 21 12 14.5 7.5M12 12v5M9.5 14.5h5",
  wildcard: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  second_chance: "M4.5 11a7.6 7.6 0 0 1 14-3M19.5 3.5v5h-5M19.5 13a7.6 7.6 0 0 1-14 3M4.5 20.5v-5h5",
};

/** @param {Upgrade} upgrade */
export function upgradeName(upgrade) {
  return t(`forja.upgrades.${upgrade}.name`);
}

/** @param {Upgrade} upgrade */
export function upgradeEffect(upgrade) {
  return t(`forja.upgrades.${upgrade}.effect`, constants.upgrades[upgrade]);
}

/** @param {Upgrade} upgrade */
export function emblem(upgrade) {
  return el("span", { class: "emblem", "data-upgrade": upgrade }, icon({ path: EMBLEMS[upgrade] }));
}

/**
 * An upgrade's emblem, name and effect.
 * @param {Upgrade} upgrade
 */
export function upgradeSummary(upgrade) {
  const text = el("span", { class: "upgrade-text" }, el("b", null, upgradeName(upgrade)), " ", upgradeEffect(upgrade));
  return [emblem(upgrade), text];
}

/** @param {readonly Upgrade[]} upgrades */
export function upgradeList(upgrades) {
  return el(
    "ul",
    { class: "upgrade-list" },
    upgrades.map((upgrade) => el("li", null, upgradeSummary(upgrade))),
  );
}

export class Rack {
  element = el("ul", { class: "rack", "aria-label": t("forja.rack.label") });
  /** @type {string | null} */
  #shown = null;

  /** @param {readonly Upgrade[]} held */
  show(held) {
    if (held.join() === this.#shown) return;
    this.#shown = held.join();
    const explain = () => openDialog({ title: t("forja.rack.label"), body: upgradeList(held) });
    const sockets = Array.from({ length: constants.most_upgrades }, (_, n) =>
      held[n]
        ? el(
            "li",
            null,
            el("button", { type: "button", title: upgradeName(held[n]), onclick: explain }, upgradeSummary(held[n])),
          )
        : el(
            "li",
            { class: "empty", "aria-hidden": true },
            el("span", { class: "emblem" }),
            n === held.length && el("span", { class: "upgrade-text" }, t("forja.rack.empty")),
          ),
    );
    setChildren(this.element, sockets);
  }

  /** @param {Upgrade} upgrade */
  fire(upgrade) {
    flare(this.element.querySelector(`[data-upgrade="${upgrade}"]`), 1.5);
  }
}
