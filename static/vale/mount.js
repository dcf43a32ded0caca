/** Puts the table together in an element. */
import { el } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-tap.js";
import { t } from "../common/i18n.js";
import { keepAwake } from "../common/table/awake.js";
import { placeNoticesOver } from "../common/table/notices.js";
import { setYourTurn } from "../common/table/turn.js";
import { createBoard } from "./board/board.js";
import { followAddress } from "./ending/address.js";
import { createResults } from "./ending/results.js";
import { listenToTable } from "./events.js";
import { followHeldTile } from "./holding.js";
import { followInsight, inspect } from "./insight.js";
import { listenToKeys } from "./keys.js";
import { resumeMoves } from "./moves.js";
import { createCard } from "./panels/card.js";
import { createDock } from "./panels/dock.js";
import { createHistory } from "./panels/history.js";
import { createNovelties } from "./panels/novelties.js";
import { createDiscards, createPile } from "./panels/pile.js";
import { createPlayers } from "./panels/players.js";
import { createPostedButton } from "./panels/posted.js";
import { createPractice } from "./panels/practice.js";
import { boardButtons, toolbar } from "./panels/toolbar.js";
import { createReview } from "./review/panel.js";
import { createTimeline } from "./review/timeline.js";
import { sceneOf } from "./scene.js";
import { createShow } from "./show.js";
import { createState, expansionsOf, gameOf, isYourTurn, stepOf, update } from "./state.js";

/** @import { Coach, State } from "./state.js" */
/** @import { Site, Table, Turn } from "./types.js" */

/** With a longer clock than this, the players are not sitting at the table together. */
const LONGEST_LIVE_CLOCK_SECONDS = 600;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {{coach?: Coach, turns?: Turn[]}} [options] `turns` if some were played since the last snapshot
 */
export function mountVale(root, table, { coach, turns } = {}) {
  const state = createState(table, coach ?? null, redraw);
  if (turns) state.turns = [...turns];
  const element = el("div", { class: "vale" });
  const coachSlot = el("div", { class: "coach-slot" });
  const board = createBoard(state);
  const show = createShow(state, board, element);
  const players = createPlayers(state);
  const dock = createDock(state, show);
  const card = createCard(state, board);
  const novelties = expansionsOf(state).length > 0 ? createNovelties(state) : null;
  if (novelties) coachSlot.append(novelties.element);
  const pile = createPile(state);
  const discards = createDiscards(state);
  const posted = createPostedButton(state);
  const endings = coach ? [] : [createResults(state), createReview(state)];
  const [timeline, practice] = coach ? [] : [createTimeline(state), createPractice(state)];
  const history = coach ? null : createHistory(state);
  const refreshInsight = followInsight(state);
  const reportHeld = coach ? null : followHeldTile(state);
  const address = coach ? null : followAddress(state);

  // In the order that Tab should take: from the board straight on to its buttons.
  element.append(
    toolbar(state, pile.element),
    players.element,
    coachSlot,
    el("div", { class: "board" }, board.element, card.element, discards.element),
    el("div", { class: "panel" }, dock.element, ...endings.map((ending) => ending.element)),
    ...[timeline, practice].flatMap((part) => part?.element ?? []),
    boardButtons(state, board, element, posted.element),
  );
  if (history) {
    const title = t("vale.history.title");
    element.append(
      el("section", { class: "side-history", "aria-label": title }, el("h2", null, title), history.element),
    );
  }
  root.append(el("div", { class: "vale-frame" }, element));

  function redraw() {
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const scene = sceneOf(state);
    const step = stepOf(state);
    Object.assign(element.dataset, { step, mode: state.mode, shown: state.shown, turn: gameOf(state).turn });
    for (const part of [pile, players, novelties, dock, ...endings, board, card, discards, history]) part?.draw(scene);
    for (const part of [posted, timeline, practice]) part?.draw();
    for (const watcher of state.watchers) watcher();
    const handedOn = document.activeElement !== focused && element.contains(document.activeElement);
    if (focused && !handedOn && (!focused.isConnected || focused.closest("[hidden]"))) refocus();
    refreshInsight();
    reportHeld?.();
    address?.update();
    if (coach) coach.onChange?.({ step, held: state.held });
    else setYourTurn(isYourTurn(state));
  }

  /** When the focused control goes away, the keyboard carries on from where the action is. */
  function refocus() {
    const heading = endings.find((ending) => !ending.element.hidden)?.element.querySelector("h2");
    (heading ?? board.element).focus({ preventScroll: true });
  }

  resumeMoves(state);
  address?.open();
  redraw();
  if (!coach) {
    refocus();
    placeNoticesOver(board.element);
    const { bank_seconds, turn_seconds } = table.snapshot.options;
    if (bank_seconds || turn_seconds <= LONGEST_LIVE_CLOCK_SECONDS) keepAwake(table);
  }
  ignoreDoubleTaps();
  listenToTable(state, show);
  listenToKeys(state, board, show);

  return {
    coachSlot,
    point: (/** @type {State["pointed"]} */ pointed) => update(state, { pointed }),
    light: (/** @type {Site | null} */ site) => inspect(state, site),
  };
}
