/** The screen between two rounds: how the last one went, and the cards. */

import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { ROUNDS_TO_WIN, points, target } from "../rules/round.js";
import { currentRound, isWon, total } from "../rules/run.js";
import { holdsBest, isFirstEver } from "../saves/game.js";
import { offer } from "../view/offer.js";
import { Rack } from "../view/upgrades.js";
import { againstPar } from "./day-line.js";
import { button, missedWords } from "./parts.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Game} from "../saves/format.js" */

/**
 * @param {Game} game
 * @param {import("../saves/bests.js").Bests} bests
 * @param {Lexicon | null} lexicon
 * @param {{onPick: (card: number) => void, onStop: () => void, onFinish: () => void}} events
 */
export function interlude(game, bests, lexicon, { onPick, onStop, onFinish }) {
  const { run, before } = game;
  const round = currentRound(run);
  const { number } = round;
  const victory = number === ROUNDS_TO_WIN;
  const score = { points: points(round), target: target(number), total: total(run) };
  const par = el("p", { class: "par" }, "\u00a0");
  if (victory && game.day) againstPar(game, game.day, lexicon).then((text) => (par.textContent = text));
  const rack = new Rack();
  rack.show(round.upgrades);
  return el(
    "section",
    { class: `screen interlude ${victory ? "victory" : ""}`, id: "interlude" },
    el(
      "div",
      { class: "verdict" },
      el("h2", { tabindex: -1 }, victory ? t("forja.interlude.won") : t("forja.interlude.passed", { number })),
      el("p", null, t("forja.interlude.score", score)),
      victory && game.day && par,
      !round.spent &&
        number === before.round &&
        holdsBest(game, "round", bests) &&
        !isFirstEver(game) &&
        el("p", { class: "new-best" }, t("forja.bests.new_round", { number: number + 1 })),
    ),
    missedWords(round, lexicon),
    round.upgrades.length > 0 && rack.element,
    el("p", { class: "prompt" }, t(`forja.interlude.${victory ? "go_on" : "pick"}`, { target: target(number + 1) })),
    offer(run.cards, { round, lexicon, onPick }),
    victory && game.day
      ? button("share", t("forja.daily.see_result"), onFinish, { id: "stop", class: "button primary" })
      : isWon(run) && button("flag", t("forja.interlude.stop"), onStop, { id: "stop" }),
  );
}
