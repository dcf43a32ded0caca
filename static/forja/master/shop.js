/** The shop's screen. */

import { announce } from "../../common/announce.js";
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { button } from "../page/parts.js";
import { bossOf } from "../rules/master/bosses.js";
import { buy, leave, masterRound, pay, reroll, sell } from "../rules/master/run.js";
import { price, rerollPrice, resale, wheelWith } from "../rules/master/shop.js";
import { MASTER, heatTarget } from "../rules/master/terms.js";
import { counting } from "../rules/round.js";
import { keepsGuarantee } from "../rules/wheel.js";
import { bossBanner, bossName } from "../view/bosses.js";
import { coins } from "../view/conditions.js";
import { cardTitle, strip, wordCounts } from "../view/offer.js";
import { sounds } from "../view/sounds.js";
import { emblem, upgradeEffect, upgradeName, upgradeSummary } from "../view/upgrades.js";

/** @import {Context} from "../page/stage.js" */
/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Shop, Ware} from "../rules/master/shop.js" */
/** @import {Run} from "../rules/run.js" */

/** A ware takes no tap for this long, since the finger may still be on its way to the ring or to the last ware. */
const SETTLE_MS = 350;

/**
 * @param {Run} run
 * @param {Shop} shop
 * @param {Context} context
 */
export function shopScreen(run, shop, { lexicon, act }) {
  const passed = masterRound(run);
  const purse = shop.planned.master.coins;
  const shownAt = performance.now();
  /** @type {(action: (run: Run, lexicon: Lexicon) => Run) => (event?: Event) => void} */
  const deal = (action) => (event) => {
    const isEarly = event instanceof MouseEvent && event.detail > 0 && performance.now() - shownAt < SETTLE_MS;
    if (!lexicon) return announce(t("forja.loading.words"));
    if (isEarly) return;
    sounds.card();
    act((now) => action(now, lexicon));
  };
  const earned = Object.entries(pay(passed)).filter(([, count]) => count > 0);
  const wares = shop.wares.map((ware, n) =>
    el(
      "button",
      {
        type: "button",
        class: `offer-card ${typeof ware === "string" ? "upgrade" : "swap"} ${price(shop, ware) > purse ? "dear" : ""}`,
        "aria-keyshortcuts": n + 1,
        onclick: deal((now) => buy(now, n)),
      },
      wareFace(ware, shop, lexicon),
      coins(price(shop, ware)),
    ),
  );
  return el(
    "section",
    { class: "screen shop", id: "shop" },
    el(
      "div",
      { class: "verdict" },
      el("h2", { tabindex: -1 }, t("forja.interlude.passed", { number: passed.number })),
      el("p", null, earned.map(([why, count]) => t(`master.pay.${why}`, { count })).join(" · ")),
    ),
    el(
      "div",
      { class: "counter" },
      heldUpgrades(shop, (n) => deal((now) => sell(now, n))()),
      el(
        "p",
        { class: "prompt", id: "purse" },
        el("span", { class: "visually-hidden" }, t("master.shop.purse")),
        coins(purse),
      ),
    ),
    el("p", { class: "advice" }, t(shop.planned.upgrades.length > 0 ? "master.shop.how_to_sell" : "master.shop.how")),
    el("div", { class: "offer", role: "group", "aria-label": t("master.shop.title") }, wares),
    forecast(run, shop, lexicon),
    el(
      "div",
      { class: "onward" },
      el(
        "button",
        { type: "button", class: "button", id: "reroll", onclick: deal(reroll) },
        icon("shuffle"),
        t("master.shop.reroll"),
        coins(rerollPrice(shop)),
      ),
      el(
        "button",
        { type: "button", class: "button primary", id: "leave", onclick: deal(leave) },
        t("master.shop.leave"),
      ),
    ),
  );
}

/** @type {(ware: Ware, shop: Shop, lexicon: Lexicon | null) => HTMLElement[]} */
function wareFace(ware, { planned }, lexicon) {
  /** @type {(title: string, ...rest: import("../../common/dom.js").Child[]) => HTMLElement} */
  const text = (title, ...rest) => el("span", { class: "card-text" }, el("b", { class: "card-title" }, title), ...rest);
  if (typeof ware === "string") return [emblem(ware), text(upgradeName(ware), el("span", null, upgradeEffect(ware)))];
  const after = wheelWith(ware, planned.wheel);
  const isLetter = "letter" in ware;
  return [
    el(
      "span",
      { class: "billet", translate: "no", "aria-hidden": true },
      isLetter ? el("b", null, ware.letter) : icon("rotate"),
    ),
    text(
      isLetter ? cardTitle(ware, planned.wheel) : t("master.shop.wheel"),
      el("span", { class: "change" }, strip(after, isLetter ? ware.index : -1)),
      lexicon && wordCounts(planned, after, lexicon),
    ),
  ];
}

/** @type {(shop: Shop, onSell: (index: number) => void) => HTMLElement} */
function heldUpgrades({ planned }, onSell) {
  const sockets = Array.from({ length: MASTER.most_upgrades }, (_, n) => {
    const upgrade = planned.upgrades[n];
    if (!upgrade) return el("li", { class: "empty", "aria-hidden": true }, el("span", { class: "emblem" }));
    const onclick = () => {
      const sellIt = () => {
        dialog.close();
        onSell(n);
      };
      const dialog = openDialog({
        title: t("master.shop.sell_title"),
        body: el("ul", { class: "upgrade-list" }, el("li", null, upgradeSummary(upgrade, planned))),
        actions: button(null, t("master.shop.sell", { count: resale(upgrade) }), sellIt, { id: "sell" }),
      });
    };
    const label = t("master.shop.held", { name: upgradeName(upgrade) });
    return el(
      "li",
      null,
      el("button", { type: "button", title: label, "aria-label": label, onclick }, emblem(upgrade)),
    );
  });
  return el("ul", { class: "rack", "aria-label": t("forja.rack.label") }, sockets);
}

/**
 * The next round's target and wheel, and the next boss.
 * @type {(run: Run, shop: Shop, lexicon: Lexicon | null) => HTMLElement}
 */
function forecast(run, { planned }, lexicon) {
  const number = MASTER.boss_rounds.find((each) => each >= planned.number) ?? 0;
  const boss = bossOf(run.seed, number);
  const next = lexicon && masterRound(leave(run, lexicon));
  const isRecast = next && !keepsGuarantee(planned.wheel, counting(next, lexicon));
  const target = next?.master.goal ?? heatTarget(planned.number, planned.master);
  return el(
    "div",
    { class: "forecast" },
    el(
      "p",
      { class: "prompt" },
      t(isRecast ? "master.shop.next_recast" : "master.shop.next", { number: planned.number, target }),
    ),
    next && el("span", { class: "change" }, strip(next.wheel, -1)),
    boss && bossBanner(boss, next?.master.letter, t("master.shop.boss", { number, name: bossName(boss) })),
  );
}
