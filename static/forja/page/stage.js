/** Playing one mode's game: each action goes through the rules, into the saves, and onto the screen. */

import { announce } from "../../common/announce.js";
import { confirmDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { toast } from "../../common/toast.js";
import { Refused } from "../rules/refusals.js";
import { ROUNDS_TO_WIN } from "../rules/round.js";
import { currentRound, discard, giveUp, isWon, phase, pick, play } from "../rules/run.js";
import { spells } from "../rules/wheel.js";
import { hasWords } from "../saves/game.js";
import { withMove } from "../saves/moves.js";
import { same } from "../saves/saves.js";
import { Bench, refusalText } from "../view/bench.js";
import { sparks } from "../view/fire.js";
import { keepingFocus } from "../view/focus.js";
import { sounds } from "../view/sounds.js";
import { spelled } from "../view/words.js";
import { ending } from "./ending.js";
import { hint } from "./hints.js";
import { hostWords, suggestButton } from "./host-words.js";
import { interlude } from "./interlude.js";

/** @import {Mode} from "../links.js" */
/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Run} from "../rules/run.js" */
/** @import {Game} from "../saves/format.js" */
/** @import {Saves} from "../saves/saves.js" */
/** @import {Events} from "./ending.js" */
/** @import {Opened} from "./modes.js" */

/**
 * @typedef {object} Variant rules and screens that replace the classic ones
 * @property {(run: Run, word: string, lexicon: Lexicon) => Run} play
 * @property {(game: Game, context: Context) => HTMLElement} screen shown whenever no round is being played
 */

/**
 * @typedef {object} Context
 * @property {Saves} saves
 * @property {Lexicon | null} lexicon
 * @property {(action: (run: Run) => Run) => void} act takes an action, and shows what follows
 * @property {Events} events
 */

export class Stage {
  #bench = new Bench({ onWord: (word) => this.#play(word), onDiscard: (place) => this.#discard(place) });
  /** @type {HTMLElement | null} */
  #screen = null;
  /** @type {(() => void)[]} actions that wait for the word list */
  #waiting = [];
  #saves;
  #events;
  /** @type {Variant | undefined} */
  #variant;
  /** @type {Lexicon | null} the game's own list, without the host's words */
  #ownList = null;

  element = el("div", { class: "stage" }, this.#bench.element);
  /** @type {Lexicon | null} */
  lexicon = null;
  mode;
  game;

  /**
   * Shows nothing until `open` is called.
   * @param {Saves} saves
   * @param {Opened} opened
   * @param {Events & {onChange: () => void, onEnd: () => void}} events
   */
  constructor(saves, [mode, game], events) {
    this.#saves = saves;
    this.mode = mode;
    this.game = game;
    this.#events = events;
  }

  /**
   * @param {Mode} mode
   * @param {Game} game
   * @param {Variant} [variant]
   */
  open(mode, game, variant) {
    this.#variant = variant;
    this.mode = mode;
    this.game = game;
    this.#waiting = [];
    this.takeHostWords();
    this.#show();
    this.#events.onChange();
  }

  /** @param {Lexicon} lexicon */
  setLexicon(lexicon) {
    this.#ownList = lexicon;
    this.element.classList.add("has-words");
    this.takeHostWords();
    if (this.#screen) keepingFocus(this.element, () => this.#draw());
    for (const action of this.#waiting.splice(0)) if (phase(this.game.run) === "play") action();
  }

  /** Adds the words that the host has accepted, as far as they count in this game. */
  takeHostWords() {
    this.lexicon = this.#ownList?.accepting(hostWords(this.game.day)) ?? null;
    if (this.lexicon) this.#bench.setLexicon(this.lexicon);
  }

  /** Follows what another tab or an import did to this game. Returns whether there was anything to follow. */
  catchUp() {
    const saved = this.#saves.game(this.mode);
    const behind = saved !== null && !same(saved.run, this.game.run);
    if (behind) this.open(this.mode, saved, this.#variant);
    return behind;
  }

  focus() {
    if (this.#screen) this.#screen.querySelector("h2")?.focus();
    else this.#bench.focus();
  }

  /** @param {string} action what the player pressed, to be confirmed */
  async giveUp(action) {
    const { game } = this;
    const text = t(game.day && !game.late ? "forja.menu.give_up_daily" : "forja.menu.give_up_text");
    const sure = await confirmDialog({ title: `${action}?`, text, action });
    if (sure && this.game === game && this.#act(giveUp)) this.#conclude();
    else this.focus();
  }

  /** @param {string} word */
  #play(word) {
    this.#withWords(async (lexicon) => {
      if (!this.#act((run) => (this.#variant?.play ?? play)(run, word, lexicon), word)) return;
      const { game } = this;
      const counted = this.#bench.strike(currentRound(game.run));
      this.#bench.hint(hint(this.mode, game));
      await counted;
      if (this.game === game && phase(game.run) !== "play") this.#conclude();
    });
  }

  /** @param {number} place */
  #discard(place) {
    this.#withWords((lexicon) => {
      if (this.#act((run) => discard(run, place, lexicon), `-${place}`))
        this.#bench.quench(currentRound(this.game.run), place);
    });
  }

  /** @param {(lexicon: Lexicon) => void} action */
  #withWords(action) {
    if (this.lexicon) return action(this.lexicon);
    this.#waiting.push(() => this.#withWords(action));
    this.#bench.wait(t("forja.loading.words"));
  }

  /**
   * Takes an action and saves it before anything is shown. Returns whether it was taken.
   * @param {(run: Run) => Run} action
   * @param {string} [move] as a day's run keeps it
   */
  #act(action, move = "") {
    if (this.catchUp()) return false;
    try {
      const before = hasWords(this.game) ? this.game.before : this.#saves.bests;
      const run = action(this.game.run);
      const moves = move && this.game.day && withMove(this.game, move, this.lexicon?.version);
      this.game = {
        ...this.game,
        run,
        before,
        ...moves,
        ...(this.game.day && phase(run) === "over" && { endedAt: Date.now() }),
      };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const text = refusalText(error.reason, spelled(move, this.lexicon));
      if (this.#screen) toast(text, { tone: "bad" });
      else
        this.#bench.refuse(text, error.reason === "not_a_word" && this.#fits(move) ? suggestButton(move) : undefined);
      return false;
    }
    this.#saves.keep(this.mode, this.game);
    this.#events.onChange();
    return true;
  }

  /** @param {string} word */
  #fits(word) {
    return spells(currentRound(this.game.run).wheel, word);
  }

  /** Shows a round's outcome as it happens, with the noise that a reload should not make again. */
  #conclude() {
    const { run } = this.game;
    const passed = phase(run) !== "over";
    const victory = passed ? currentRound(run).number === ROUNDS_TO_WIN : isWon(run);
    this.#show();
    sounds[victory ? "win" : passed ? "pass" : "lose"]();
    if (!passed || victory) this.#events.onEnd();
    const verdict = this.element.querySelector(".verdict");
    if (verdict && (passed || victory)) sparks(verdict, victory ? 60 : 16, victory ? 260 : 150);
  }

  #show() {
    this.#draw();
    if (this.#screen) {
      this.focus();
      announce(Array.from(this.#screen.querySelectorAll(".verdict p, .prompt"), (line) => line.textContent).join(" "));
    } else {
      this.#bench.hint(hint(this.mode, this.game));
      this.#bench.begin(currentRound(this.game.run));
    }
  }

  #draw() {
    this.#screen?.remove();
    this.#screen = phase(this.game.run) === "play" ? null : this.#outcome();
    this.#bench.element.hidden = this.#screen !== null;
    if (this.#screen) this.element.append(this.#screen);
  }

  #outcome() {
    if (this.#variant) {
      /** @type {Context["act"]} */
      const act = (action) => {
        if (this.#act(action)) this.#show();
      };
      return this.#variant.screen(this.game, { saves: this.#saves, lexicon: this.lexicon, act, events: this.#events });
    }
    if (phase(this.game.run) === "over") {
      return ending(this.game, this.#saves, this.lexicon, { ...this.#events, mode: this.mode });
    }
    return interlude(this.game, this.#saves.bests, this.lexicon, {
      onPick: (card) => this.#act((run) => pick(run, card), `+${card}`) && this.#show(),
      onStop: () => this.giveUp(t("forja.interlude.stop")),
      onFinish: () => this.#act(giveUp) && this.#conclude(),
    });
  }
}
