/** The player's own round: the solo game's bench, answering at once while the server judges. */

import { reasonOf, Refusal } from "../../common/api.js";
import { t } from "../../common/i18n.js";
import { toast } from "../../common/toast.js";
import { fold } from "../rules/lexicon.js";
import { Bench, refusalText } from "../view/bench.js";
import { objection } from "../view/draft.js";
import { upgradeHint } from "../view/upgrade-hint.js";
import { foreseen, ownPlayer, ownRound } from "./reading.js";

/** @import {Message} from "../../common/table/types.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {LiveTable} from "./types.js" */
/** @import {WordSource} from "./word-source.js" */

const ABOUT_THE_WORD = ["not_a_word", "not_on_wheel", "already_played"];

export class Play {
  #bench = new Bench({ onWord: (word) => this.#play(word), onDiscard: (place) => this.#discard(place) });
  element = this.#bench.element;
  /** @type {Set<{round: number, word: string}>} Words shown as played, that the server has yet to answer. */
  #unconfirmed = new Set();
  #counts = 0;
  #table;
  #words;
  #onCounted;

  /**
   * @param {LiveTable} table
   * @param {WordSource} words
   * @param {() => void} onCounted
   */
  constructor(table, words, onCounted) {
    this.#table = table;
    this.#words = words;
    this.#onCounted = onCounted;
    this.element.hidden = true;
    table.subscribe((message) => this.#hear(message));
  }

  /** Whether a word's score is being counted out. */
  get isCounting() {
    return this.#counts > 0;
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.element.hidden = !open;
    this.refresh();
    if (open) this.#bench.begin(this.#round);
  }

  refresh() {
    if (this.element.hidden) return;
    const round = this.#round;
    if (this.#words.lexicon) this.#bench.setLexicon(this.#words.lexicon);
    this.#bench.show(round);
    this.#bench.enable(ownPlayer(this.#table.snapshot)?.status === "playing");
    this.#bench.hint(hintFor(round));
  }

  get #round() {
    const round = ownRound(this.#table.snapshot);
    const ahead = [...this.#unconfirmed].filter((sent) => sent.round === round.number).map((sent) => sent.word);
    return foreseen(round, ahead);
  }

  /** @param {Message} message */
  #hear({ event, seat, word, index }) {
    const own = seat === this.#table.snapshot.you && !this.element.hidden;
    // A word that the page did not foresee came from another tab, or was played before the list had arrived.
    if (own && event === "word_played" && ![...this.#unconfirmed].some((sent) => sent.word === fold(word))) {
      this.#strike(ownRound(this.#table.snapshot));
    }
    if (own && event === "letter_discarded") this.#bench.quench(this.#round, index);
    this.refresh();
  }

  /** @param {string} word */
  async #play(word) {
    const { lexicon } = this.#words;
    const sent = { round: this.#round.number, word };
    const reason = lexicon && objection(this.#round, word, lexicon);
    if (reason) {
      this.#bench.refuse(refusalText(reason, word.toUpperCase()));
      // The server's list may be newer than this page's, so only the server can say that something is not a word.
      if (reason !== "not_a_word") return;
    } else if (lexicon) {
      this.#unconfirmed.add(sent);
      this.#strike(this.#round);
    } else {
      this.#bench.wait(t("live.play.judging", { word: word.toUpperCase() }));
    }
    try {
      await this.#table.send("word", sent);
      this.#settle(sent);
    } catch (error) {
      this.#settle(sent);
      if (!reason) this.#refuse(error, word.toUpperCase());
    }
  }

  /** @param {{round: number, word: string}} sent */
  #settle(sent) {
    this.#unconfirmed.delete(sent);
    this.refresh();
  }

  /**
   * @param {unknown} error
   * @param {string} word
   */
  #refuse(error, word) {
    if (!(error instanceof Refusal)) throw error;
    if (ABOUT_THE_WORD.includes(error.code)) this.#bench.refuse(t(`forja.refusals.${error.code}`, { word }));
    else toast(t("live.play.not_counted", { word, reason: error.message }), { tone: "bad" });
  }

  /** @param {number} index */
  async #discard(index) {
    this.#bench.wait(t("live.play.drawing"));
    try {
      await this.#table.send("discard", { round: this.#round.number, index });
    } catch (error) {
      this.#bench.refuse(reasonOf(error));
    }
  }

  /** @param {Round} round */
  async #strike(round) {
    this.#counts += 1;
    const counted = this.#bench.strike(round);
    this.refresh();
    await counted;
    this.#counts -= 1;
    this.#onCounted();
  }
}

/** @param {Round} round */
function hintFor(round) {
  const news = upgradeHint(round);
  if (news || round.words.length > 0) return news;
  return round.number === 1 ? t("forja.hints.spell") : round.number === 2 ? t("forja.hints.repeat") : "";
}
