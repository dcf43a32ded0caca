/** Spelling a word or choosing a discard: the ring, the anvil, their buttons and the keyboard, working together. */

import { announce } from "../../common/announce.js";
import { isDialogOpen } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { SHORTEST } from "../rules/lexicon.js";
import { appraise, discardsLeft, isOver } from "../rules/round.js";
import { worth } from "../rules/scoring.js";
import { Anvil } from "./anvil.js";
import { objection, settled, tapped, textOf, typed, wildcardTurned } from "./draft.js";
import { pressesControl, typedLetter } from "./keys.js";
import { Ring } from "./ring.js";
import { sounds } from "./sounds.js";
import { spelled } from "./words.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Round} from "../rules/round.js" */
/** @import {Draft} from "./draft.js" */

const HAMMER = { path: "m9.5 7 4-4 8 8-4 4zM12.5 10.5 3 20l1.5 1.5L14 12" };
const ERASE = { path: "M9 5.5h12v13H9L2.5 12zM12 9.5l5 5M17 9.5l-5 5" };
/** @type {Record<string, string>} why the anvil does not count out a real word */
const NOTES = { already_played: "repeated", already_forged: "forged", boss_forbids: "forbidden" };
const SWAP = { path: "M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5" };

/**
 * @typedef {object} SpellerEvents
 * @property {(word: string) => void} onWord three letters or more, folded, and not yet judged
 * @property {(place: number) => void} onDiscard
 * @property {(points: number) => void} onPreview
 */

export class Speller {
  /** @type {Round | null} */
  #round = null;
  /** @type {Lexicon | null} */
  #lexicon = null;
  /** @type {Draft} */
  #draft = [];
  #discarding = false;
  #enabled = true;
  #events;

  anvil = new Anvil();
  ring = new Ring({
    onTap: (place) => this.#tap(place),
    onSlide: (places) => this.#slide(places),
    onSlideEnd: (completed) => (completed && this.#draft.length >= SHORTEST ? this.#submit() : this.#edit([])),
    onShuffle: () => this.#shuffle(),
  });
  #discards = el("b", { id: "discards" });
  #discard = el(
    "button",
    { type: "button", class: "button", id: "discard", onclick: () => this.#toggleDiscard() },
    el("small", null, t("forja.actions.discard")),
    " ",
    el("span", null, icon(SWAP), this.#discards),
  );
  actions = el(
    "div",
    { class: "actions" },
    this.#discard,
    el(
      "button",
      { type: "button", class: "button primary large", id: "play", onclick: () => this.#submit() },
      icon(HAMMER),
      t("forja.actions.play"),
    ),
    el(
      "button",
      { type: "button", class: "button", id: "erase", onclick: () => this.#erase() },
      el("small", null, t("forja.actions.erase")),
      icon(ERASE),
    ),
  );

  /** @param {SpellerEvents} events */
  constructor(events) {
    this.#events = events;
    document.addEventListener("keydown", (event) => this.#key(event));
    // After a click, Enter must play the word, not press that button again.
    for (const part of [this.ring.element, this.actions, this.anvil.element]) {
      part.addEventListener("click", (event) => event.detail > 0 && this.focus());
    }
  }

  /**
   * A word half spelled survives, unless the wheel or the round changed under it.
   * @param {Round} round
   * @param {Lexicon | null} lexicon
   */
  show(round, lexicon) {
    const identity = (/** @type {Round | null} */ shown) =>
      [shown?.number, shown?.wheel.letters, shown?.wheel.wildcard].join();
    const moved = identity(round) !== identity(this.#round);
    const learned = lexicon !== this.#lexicon;
    this.#round = round;
    this.#lexicon = lexicon;
    this.ring.show(round.wheel);
    setChildren(this.#discards, discardsLeft(round));
    this.#discard.ariaLabel = t("forja.actions.discards_left", { count: discardsLeft(round) });
    this.#discard.classList.toggle("spent", discardsLeft(round) === 0);
    if (moved) this.clear();
    else if (learned && this.#draft.length) this.#draw(round);
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    this.#enabled = enabled;
    for (const part of [this.ring.element, this.actions]) part.toggleAttribute("inert", !enabled);
    if (!enabled && (this.#draft.length || this.#discarding)) this.clear();
  }

  focus() {
    this.anvil.element.focus({ preventScroll: true });
  }

  clear() {
    this.#putDown();
    this.anvil.clear();
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [action]
   */
  refuse(text, action) {
    this.#putDown();
    this.anvil.say(text, "refused", action);
    sounds.refuse();
    announce(text);
  }

  /** The round, if it can be played on now. */
  get #open() {
    return this.#enabled && this.#round && !isOver(this.#round) ? this.#round : null;
  }

  #putDown() {
    this.#draft = [];
    this.#setDiscarding(false);
    this.ring.release();
    this.ring.choose([]);
    this.#events.onPreview(0);
  }

  /** @param {Draft} draft */
  #edit(draft) {
    const round = this.#open;
    if (!round) return;
    if (draft.length > this.#draft.length) sounds.letter(draft.length);
    else if (this.#draft.length) sounds.erase();
    this.#draft = draft;
    this.#setDiscarding(false);
    this.#draw(round);
  }

  /** @param {Round} round */
  #draw(round) {
    const draft = settled(this.#draft, round, this.#lexicon);
    const word = textOf(draft);
    const reason = this.#lexicon ? objection(round, word, this.#lexicon) : "not_a_word";
    const stray = draft.find((piece) => piece.place === undefined);
    const ruledOut = reason && NOTES[reason];
    const counted = word.length >= SHORTEST && !stray && !ruledOut ? appraise(round, word) : null;
    const gain = counted && !reason ? worth(counted) : 0;

    let note = ruledOut ? t(`forja.anvil.${ruledOut}`) : "";
    if (stray) note = t("forja.anvil.stray", { letter: stray.letter.toUpperCase() });
    const onWildcard = () => this.#edit(wildcardTurned(draft, round.wheel));
    if (word) this.anvil.spell(draft, { counted, ready: !reason, note, wildcard: round.wheel.wildcard, onWildcard });
    else this.anvil.clear();
    this.ring.choose(draft.flatMap((piece) => piece.place ?? []));
    this.#events.onPreview(gain);
    if (gain) announce(t("forja.announce.preview", { word: spelled(word, this.#lexicon), count: gain }));
  }

  /** @param {number} place */
  #tap(place) {
    const round = this.#open;
    if (!round) return;
    if (!this.#discarding) return this.#edit(tapped(this.#draft, round.wheel, place));
    this.clear();
    this.#events.onDiscard(place);
  }

  /** @param {number[]} places a slide is a whole word: it replaces whatever was tapped before it */
  #slide(places) {
    const wheel = this.#round?.wheel;
    if (wheel) this.#edit(places.flatMap((place) => tapped([], wheel, place)));
  }

  /**
   * @param {Round} round
   * @param {string} letter
   */
  #type(round, letter) {
    this.focus();
    if (!this.#discarding) this.#edit(typed(this.#draft, round.wheel, letter));
    else if (round.wheel.letters.includes(letter)) this.#tap(round.wheel.letters.indexOf(letter));
    else this.refuse(t("forja.anvil.stray", { letter: letter.toUpperCase() }));
  }

  #erase() {
    this.#edit(this.#draft.slice(0, -1));
  }

  #submit() {
    const round = this.#open;
    if (!round) return;
    const word = textOf(settled(this.#draft, round, this.#lexicon));
    // The second tap of a double tap finds the anvil empty, and must leave the word's count or refusal in view.
    if (!word && !this.#discarding && !this.anvil.isIdle) return;
    if (word.length < SHORTEST) return this.refuse(t("forja.refusals.too_short", { count: SHORTEST }));
    this.#putDown();
    this.#events.onWord(word);
  }

  #shuffle() {
    sounds.shuffle();
    announce(t("forja.announce.wheel", { letters: this.ring.shuffle().join(", ").toUpperCase() }));
  }

  #toggleDiscard() {
    const round = this.#open;
    if (!round) return;
    if (this.#discarding) return this.clear();
    if (discardsLeft(round) === 0) return this.refuse(t("forja.refusals.no_discards"));
    this.#putDown();
    this.#setDiscarding(true);
    this.anvil.say(t("forja.anvil.choose_discard"), "asking");
    announce(t("forja.anvil.choose_discard"));
  }

  /** @param {boolean} discarding */
  #setDiscarding(discarding) {
    this.#discarding = discarding;
    this.#discard.setAttribute("aria-pressed", String(discarding));
    this.ring.element.classList.toggle("discarding", discarding);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const round = this.#open;
    if (!round || isDialogOpen() || !this.actions.offsetParent) return;
    const letter = typedLetter(event);
    if (letter) this.#type(round, letter);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === "Backspace") this.#erase();
    else if (event.key === "Escape") this.clear();
    else if (event.key === "-" || event.key === "Delete") this.#toggleDiscard();
    else if (event.key === "Enter" && !pressesControl(event)) this.#draft.length && this.#submit();
    else if (event.key === " " && !pressesControl(event)) this.#shuffle();
    // Firefox opens its quick find on the apostrophe, which is the acute accent's key on many keyboards.
    else if (event.key !== "'") return;
    event.preventDefault();
  }
}
