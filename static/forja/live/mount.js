/** The live game on screen: its parts, and which screen goes with each moment. */

import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { keepAwake } from "../../common/table/awake.js";
import { setYourTurn } from "../../common/table/turn.js";
import { witnessMoves } from "../../common/witness.js";
import { embers } from "../view/fire.js";
import { keepingFocus } from "../view/focus.js";
import { RoundHistory } from "./round-history.js";
import { commentate } from "./commentary.js";
import { countdown } from "./countdown.js";
import { header } from "./header.js";
import { interlude } from "./interlude.js";
import { Play } from "./play.js";
import { podium } from "./podium.js";
import { Race } from "./race.js";
import { ownPlayer, startsAt, wordsOfRound } from "./reading.js";
import { roleOf, sidelines } from "./sidelines.js";

/** @import {LiveTable} from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {LiveTable} table
 * @param {import("./word-source.js").WordSource} words
 */
export function mount(root, table, words) {
  const roundHistory = new RoundHistory(table);
  const race = new Race(table);
  const play = new Play(table, words, update);
  const stage = el("div", { class: "stage" });
  const top = header(table, { roundHistory, anchor: (seat) => race.visibleLane(seat) });
  const forge = el("div", { class: "forge live" }, embers(), top, race.element, stage, play.element);
  let shown = "";
  let startedRound = 0;
  let timer = 0;

  const screens = {
    countdown: () => countdown(table, roundHistory.lastPick),
    play: () => null,
    paused: pauseScreen,
    sidelines: () => sidelines(table, roundHistory),
    interlude: () => interlude(table, roundHistory, words.lexicon),
    podium: () => podium(table, roundHistory),
  };

  /** @returns {keyof screens} */
  function due() {
    const { status, paused, state } = table.snapshot;
    if (paused) return "paused";
    // The word that ends a round is still counted out, as long as the next round is not kept waiting.
    if (play.isCounting && startedRound === state.round) return "play";
    if (status === "finished") return "podium";
    if (state.phase === "pick") return "interlude";
    // After downtime the clock starts again, but a round that has begun gets no second countdown.
    const wait = startedRound === state.round ? 0 : startsAt(table.snapshot) - table.now();
    if (wait > 0) {
      timer = setTimeout(update, wait);
      return "countdown";
    }
    startedRound = state.round;
    return ownPlayer(table.snapshot)?.status === "playing" ? "play" : "sidelines";
  }

  function update() {
    clearTimeout(timer);
    const name = due();
    const { you, state, deadline } = table.snapshot;
    const playing = ownPlayer(table.snapshot)?.status === "playing";
    setYourTurn(deadline !== null && ((you !== null && state.picker === you) || (playing && document.hidden)));

    const picker = name === "interlude" && state.picker;
    const identity = JSON.stringify([name, state.round, picker, name === "sidelines" && roleOf(table.snapshot)]);
    if (identity === shown) return;
    shown = identity;
    // The clock is running, and an open dialog would cover the wheel or the cards.
    if (name === "play" || (name === "interlude" && state.picker === you)) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    }
    forge.dataset.screen = name;
    setChildren(stage, screens[name]());
    stage.hidden = name === "play";
    play.setOpen(name === "play");
    stage.querySelector("h2")?.focus({ preventScroll: true });
  }

  document.body.classList.add("theme-dark", "forge-theme");
  const night = getComputedStyle(document.body).getPropertyValue("--bg");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", night);
  setChildren(root, forge);

  commentate(table, roundHistory);
  keepAwake(table);
  const witnessRounds = () =>
    witnessMoves(
      table.snapshot.code,
      roundHistory.summaries.map(({ players }) => wordsOfRound(players)),
    );
  witnessRounds();
  words.onReady = () => {
    play.refresh();
    if (forge.dataset.screen === "interlude") keepingFocus(stage, () => setChildren(stage, screens.interlude()));
  };
  table.subscribe(({ type, event }) => {
    if (type === "snapshot" || event === "round_ended") {
      words.fetch();
      witnessRounds();
    }
    update();
  });
  document.addEventListener("visibilitychange", update);
  update();
}

/** The wheel is put away, so that a pause gives nobody time to look for words. */
function pauseScreen() {
  return el(
    "section",
    { class: "sidelines scrolling" },
    el("h2", { tabindex: -1 }, t("live.paused.title")),
    el("p", { class: "muted" }, t("live.paused.text")),
  );
}
