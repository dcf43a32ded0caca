/** The three cards between rounds. */

import { isDialogOpen } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { applyCard } from "../rules/cards.js";
import { LETTER_VALUES } from "../rules/letters.js";
import { forged, playsLeft } from "../rules/round.js";
import { saver } from "../rules/upgrades.js";
import { commonWords } from "../rules/wheel.js";
import { sounds } from "./sounds.js";
import { emblem, upgradeEffect, upgradeName } from "./upgrades.js";

/** @import {Card} from "../rules/cards.js" */
/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {Wheel} from "../rules/wheel.js" */

/**
 * @typedef {object} Context
 * @property {Round} round the one just passed
 * @property {Lexicon | null} lexicon
 * @property {(card: number) => void} [onPick]
 * @property {boolean} [watching] the round is not the viewer's own
 */

const ARROW = { path: "M3 12h17M14 6l6 6-6 6" };

// One listener for the page, so that an offer can be thrown away without tidying up.
document.addEventListener("keydown", (event) => {
  if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey || event.repeat || isDialogOpen())
    return;
  const card = document.querySelector(`.offer [aria-keyshortcuts="${event.key}"]`);
  if (card instanceof HTMLElement && card.offsetParent) card.click();
});

/**
 * @param {Card} card
 * @param {Wheel} wheel before the card
 */
export function cardTitle(card, wheel) {
  if ("upgrade" in card) return upgradeName(card.upgrade);
  return t("forja.cards.swap", { old: wheel.letters[card.index].toUpperCase(), new: card.letter.toUpperCase() });
}

/**
 * @param {Wheel} wheel
 * @param {number} marked
 */
export function strip({ letters, wildcard }, marked) {
  const chips = [...letters].map((letter, place) =>
    el("i", { class: `${place === marked ? "marked" : ""} ${place === wildcard ? "wild" : ""}` }, letter),
  );
  return el("span", { class: "strip", translate: "no" }, chips);
}

/**
 * How many common words the player has now, and would have with another wheel.
 * @param {Round} round
 * @param {Wheel} after
 * @param {Lexicon} lexicon
 */
export function wordCounts(round, after, lexicon) {
  const spent = round.spent ? forged(round) : [];
  const count = (/** @type {Wheel} */ wheel) =>
    commonWords(wheel, lexicon).filter((word) => !spent.includes(word)).length;
  return el(
    "span",
    { class: "card-note" },
    t("forja.cards.words", { before: count(round.wheel), after: count(after) }),
  );
}

/**
 * The wheel before and after a card, and what that does to its words.
 * @param {Card} card
 * @param {number} place
 * @param {Round} round
 * @param {Lexicon | null} lexicon
 */
function change(card, place, round, lexicon) {
  const { wheel } = round;
  const after = applyCard(card, wheel);
  const letters = { old: wheel.letters[place].toUpperCase(), new: [...after.letters.toUpperCase()].join(", ") };
  const label =
    after.letters === wheel.letters ? t("forja.cards.wild_place", letters) : t("forja.cards.leaves", letters);
  return [
    el(
      "span",
      { class: "change", role: "img", "aria-label": label },
      strip(wheel, place),
      icon(ARROW),
      strip(after, place),
    ),
    lexicon && wordCounts(round, after, lexicon),
  ];
}

/**
 * @param {Card} card
 * @param {Context} context
 */
function cardFace(card, { round, lexicon, watching }) {
  const isLetter = "letter" in card;
  const headStart = isLetter || watching ? 0 : saver([card.upgrade], playsLeft(round));
  return [
    isLetter
      ? el(
          "span",
          { class: "billet", translate: "no", "aria-hidden": true },
          el("b", null, card.letter),
          el("small", null, LETTER_VALUES[card.letter]),
        )
      : emblem(card.upgrade),
    el(
      "span",
      { class: "card-text" },
      el("b", { class: "card-title" }, cardTitle(card, round.wheel)),
      !isLetter && el("span", null, upgradeEffect(card.upgrade)),
      headStart > 0 && el("span", { class: "card-note" }, t("forja.cards.head_start", { count: headStart })),
      typeof card.index === "number" && change(card, card.index, round, lexicon),
    ),
  ];
}

/**
 * Cards to pick from by touch or with the keys 1 to 3; without `onPick`, only to look at.
 * @param {readonly Card[]} cards
 * @param {Context} context
 */
export function offer(cards, context) {
  const { onPick } = context;
  const faces = cards.map((card, n) => {
    const look = { class: `offer-card ${"upgrade" in card ? "upgrade" : "swap"}`, style: { "--n": n } };
    if (!onPick) return el("div", look, cardFace(card, context));
    const onclick = () => {
      sounds.card();
      onPick(n);
    };
    const key = el("kbd", { "aria-hidden": true }, n + 1);
    return el("button", { ...look, type: "button", "aria-keyshortcuts": n + 1, onclick }, cardFace(card, context), key);
  });
  return el("div", { class: "offer", role: "group", "aria-label": t("forja.cards.label") }, faces);
}
