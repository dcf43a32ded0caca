/** Garimpo: after the daily run, find as many common words of its starting wheel as you can. */

import { announce } from "../../common/announce.js";
import { withContainerUnits } from "../../common/container-units.js";
import { openDialog } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { share } from "../../common/share.js";
import { today } from "../daily.js";
import { DAILY_LINK } from "../links.js";
import constants from "../rules/constants.js";
import { firstRound, openWords } from "../rules/round.js";
import { start } from "../rules/run.js";
import { refusalText } from "../view/bench.js";
import { objection } from "../view/draft.js";
import { sounds } from "../view/sounds.js";
import { Speller } from "../view/speller.js";
import { spelled, wordList } from "../view/words.js";
import { suggestButton } from "./host-words.js";
import { button } from "./parts.js";
import { dayName } from "./sharing.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Game} from "../saves/format.js" */
/** @import {Saves} from "../saves/saves.js" */

/** The percentage of the common words that each rank takes. */
const RANKS = Object.entries({ gravel: 0, copper: 15, silver: 35, gold: 55, emerald: 75, diamond: 100 });

// One for the page, since a speller listens to the keyboard for good.
/** @type {(word: string) => void} */
let onWord = () => {};
const speller = new Speller({ onWord: (word) => onWord(word), onDiscard() {}, onPreview() {} });

/**
 * @param {number} found
 * @param {number} total
 */
function standing(found, total) {
  const ranks = RANKS.map(([name, percent]) => ({
    name: t(`forja.garimpo.ranks.${name}`),
    words: Math.ceil((total * percent) / 100),
  }));
  const reached = ranks.filter(({ words }) => words <= found);
  return { rank: reached[reached.length - 1].name, next: ranks.at(reached.length) };
}

/**
 * @param {HTMLElement} place whose contents it replaces
 * @param {Game} game the daily run
 * @param {Saves} saves
 * @param {Lexicon} lexicon
 * @param {() => void} onBack
 */
export function openGarimpo(place, { run, day: played }, saves, lexicon, onBack) {
  const day = played ?? today();
  const opening = start(run.seed, lexicon).rounds[0];
  const common = openWords(opening, lexicon);
  const panel = el("div", { class: "standing" });
  const round = () => ({ ...firstRound(opening.wheel), discarded: constants.discards, spent: saves.sifted(day) });
  const found = () => saves.sifted(day).filter((word) => common.includes(word));

  function draw() {
    const count = found().length;
    const { rank, next } = standing(count, common.length);
    const result = t("forja.garimpo.result", { date: dayName(day), rank, count, total: common.length });
    const latest = [...saves.sifted(day)].reverse();
    const showAll = () =>
      openDialog({
        title: t("forja.garimpo.found"),
        body: wordList(
          [...latest].sort().map((word) => ({ word })),
          lexicon,
        ),
        actions: button("share", t("forja.daily.share"), () =>
          share({ text: result, url: location.origin + DAILY_LINK }),
        ),
      });
    setChildren(
      panel,
      el(
        "div",
        { class: "gauge" },
        el("h2", null, `${t("forja.garimpo.title")}: ${rank}`),
        el("p", { id: "sifted" }, el("b", null, count), ` / ${common.length}`),
        el(
          "div",
          { class: "bar", style: { "--melt": count / common.length } },
          el("i", { class: "melt" }),
          RANKS.slice(1, -1).map(([, percent]) => el("span", { class: "notch", style: { left: `${percent}%` } })),
        ),
      ),
      el(
        "p",
        { class: "plays-left" },
        next ? t("forja.garimpo.next", { count: next.words - count, rank: next.name }) : t("forja.garimpo.all"),
      ),
      next && el("p", { class: "lengths" }, lengthsLeft()),
      el(
        "div",
        { class: "conditions" },
        el(
          "button",
          { type: "button", class: "spent-words", id: "found", onclick: showAll },
          el(
            "span",
            null,
            el("b", null, t("forja.garimpo.found"), ":"),
            " ",
            latest.map((word) => spelled(word, lexicon)).join(" · "),
          ),
        ),
      ),
    );
    speller.show(round(), lexicon);
  }

  function lengthsLeft() {
    const left = common.filter((word) => !saves.sifted(day).includes(word)).map((word) => word.length);
    const groups = [...new Set(left)]
      .sort()
      .map((length) => t("forja.garimpo.of_length", { count: left.filter((each) => each === length).length, length }));
    return t("forja.garimpo.left", { groups: groups.join(", ") });
  }

  onWord = (word) => {
    const spelling = spelled(word, lexicon);
    const reason = objection(round(), word, lexicon);
    if (reason === "already_forged") return speller.refuse(t("forja.garimpo.again", { word: spelling }));
    if (reason)
      return speller.refuse(refusalText(reason, spelling), reason === "not_a_word" ? suggestButton(word) : undefined);
    const before = standing(found().length, common.length).rank;
    saves.sift({ day, words: [word] });
    const { rank } = standing(found().length, common.length);
    const news = !common.includes(word) ? "rare" : rank === before ? "counted" : "promoted";
    const said = t(`forja.garimpo.${news}`, { word: spelling, rank });
    draw();
    speller.anvil.say(said, "asking");
    announce(said);
    sounds[rank === before ? "strike" : "pass"]();
  };

  const back = button("back", t("forja.garimpo.back"), onBack, { id: "leave-garimpo" });
  speller.actions.firstElementChild?.replaceWith(back);
  const hearth = withContainerUnits(el("div", { class: "hearth" }, speller.ring.element));
  place.replaceChildren(el("div", { class: "bench garimpo" }, panel, speller.anvil.element, hearth, speller.actions));
  draw();
  speller.anvil.setHint(t("forja.garimpo.hint"));
  speller.clear();
  speller.focus();
}
