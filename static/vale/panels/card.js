/** The card over the board: the feature being inspected, the turn recalled, or what each dot would do. */
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { seatLabel } from "../../common/seats.js";
import { spots as spotsOf } from "../art/layout.js";
import { featureIcon, FEATURES } from "../figures.js";
import { featureAt } from "../insight.js";
import { syncChild } from "../keyed.js";
import { featureOf, guardsOf } from "../position.js";
import { gameOf, stepOf, turnInFocus } from "../state.js";
import { appraise, sumOf, titleOf } from "../words.js";
import { turnSummary } from "./history.js";

/** @import { Board } from "../board/board.js" */
/** @import { State } from "../state.js" */
/** @import { FeatureKind, Scoring, Snapshot } from "../types.js" */

/** The card moves to the foot of the board when its subject lies within this many pixels of the top. */
const SHY_PIXELS = 110;

/**
 * @param {State} state
 * @param {Board} board
 */
export function createCard(state, board) {
  const element = el("div", { class: "card-slot" });

  function draw() {
    const { snapshot } = state.table;
    const feature = featureAt(state, state.inspected);
    const turn = state.mode === "replay" ? undefined : turnInFocus(state);
    const spots = stepOf(state) === "guard" ? gameOf(state).spots : [];

    if (feature) syncChild(element, feature, () => featureCard(snapshot, feature));
    else if (state.inspected && state.insightFailed && spots.length === 0) {
      syncChild(element, t("vale.card.unavailable"), (text) => el("p", { class: "board-card" }, text));
    } else if (turn) syncChild(element, turn, () => el("div", { class: "board-card" }, turnSummary(state, turn)));
    else syncChild(element, spots.length > 0 && spots, () => legend(state, spots));

    const subject = feature && spots.length === 0 && state.inspected;
    const top = subject ? board.inWindow(subject).y - board.element.getBoundingClientRect().top : Infinity;
    element.classList.toggle("low", top < SHY_PIXELS);
  }

  return { element, draw };
}

/** @type {(snapshot: Snapshot, feature: Scoring) => HTMLElement} */
function featureCard(snapshot, feature) {
  const { worth, holders } = appraise(snapshot, feature);
  const seats = guardsOf(feature).map((guard) => guard.seat);
  const holder = (/** @type {number} */ seat) =>
    el(
      "span",
      { class: feature.owners.includes(seat) ? "holder" : "holder outnumbered" },
      seatLabel(snapshot, seat),
      `×${seats.filter((other) => other === seat).length}`,
    );
  return el(
    "div",
    { class: "board-card feature-card" },
    featureIcon(feature.feature),
    el("p", null, el("b", null, titleOf(feature)), " ", el("span", { class: "muted" }, sumOf(feature))),
    el("p", { class: "worth" }, worth),
    el("p", { class: "holders" }, seats.length > 0 ? [...new Set(seats)].map(holder) : holders),
  );
}

/** @type {(state: State) => boolean} */
const hasGuarded = ({ turns, table }) => turns.some(({ seat, guard }) => seat === table.snapshot.you && guard);

/** @type {(spots: string[]) => FeatureKind[]} */
const featuresOf = (spots) => FEATURES.filter((feature) => spots.some((spot) => featureOf(spot) === feature));

/**
 * Names the role behind each dot on offer, how it scores, and why a feature has no dot: all the rules that a
 * newcomer needs just now.
 * @type {(state: State, spots: string[]) => HTMLElement}
 */
function legend(state, spots) {
  const offered = featuresOf(spots);
  const taken = featuresOf(spotsOf(gameOf(state).tile ?? "", 0)).filter((feature) => !offered.includes(feature));
  return el(
    "ul",
    { class: "board-card legend" },
    !hasGuarded(state) && el("li", { class: "legend-advice" }, t("vale.card.advice")),
    offered.map((feature) =>
      el(
        "li",
        null,
        featureIcon(feature),
        el("span", null, el("b", null, t(`vale.roles.${feature}`)), " ", t(`vale.earns.${feature}`)),
      ),
    ),
    taken.map((feature) => el("li", { class: "muted taken" }, featureIcon(feature), t(`vale.taken.${feature}`))),
  );
}
