/** Forja do Mestre on the solo page. The page loads this only when the mode is opened. */

import { choice } from "../../common/choice.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { cause, heatRow } from "../page/ending.js";
import { FLAME, button, missedWords, plaques } from "../page/parts.js";
import { masterRound, play, start as startRun } from "../rules/master/run.js";
import { isWon, phase } from "../rules/run.js";
import { bestsOf } from "../saves/bests.js";
import { openHeats } from "../saves/feats.js";
import { Rack } from "../view/upgrades.js";
import { heatText, openCollection } from "./collection.js";
import { shopScreen } from "./shop.js";

/** @import {Variant} from "../page/stage.js" */

export const start = startRun;

/** @type {Variant} */
export const variant = {
  play,
  screen: (game, context) =>
    game.run.shop && phase(game.run) === "shop" ? shopScreen(game.run, game.run.shop, context) : ending(game, context),
};

/** @type {Variant["screen"]} */
function ending({ run }, { saves, lexicon, events }) {
  const round = masterRound(run);
  const won = isWon(run);
  const heats = openHeats(saves.feats);
  let heat = Math.min(round.master.heat + Number(won), heats.length);
  const about = el("p", { id: "heat-rules" }, heatText(heat));
  const rack = new Rack();
  rack.show(round.upgrades, round);
  const onChange = (/** @type {number} */ chosen) => (about.textContent = heatText((heat = chosen)));
  return el(
    "section",
    { class: `screen ending ${won ? "victory" : ""}`, id: "ending" },
    el(
      "div",
      { class: "verdict" },
      el("p", null, `${t("master.title")} · ${t("master.heat", { heat: round.master.heat })}`),
      el("h2", { tabindex: -1 }, t(won ? "forja.ending.won" : "forja.ending.lost")),
      el("p", null, won ? t("master.won") : cause(run)),
      heat > round.master.heat && el("p", { class: "new-best" }, t("master.heat_open", { heat })),
      heatRow(run),
    ),
    round.upgrades.length > 0 && rack.element,
    plaques({ ...bestsOf(run), round: round.number }, lexicon),
    missedWords(round, lexicon),
    el(
      "div",
      { class: "onward" },
      el(
        "div",
        { class: "heat-choice" },
        heats.length > 1 && choice({ name: "heat", legend: t("master.heats"), values: heats, chosen: heat, onChange }),
        about,
      ),
      button(FLAME, t("forja.ending.again"), () => events.onMaster(heat), {
        id: "again",
        class: "button primary large",
      }),
      button("trophy", t("master.collection.title"), () => openCollection(saves.feats), { id: "collection" }),
      button(null, t("forja.ending.to_free"), events.onFree),
    ),
  );
}
