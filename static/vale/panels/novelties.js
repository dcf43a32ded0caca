/** A hint for each new thing of an expansion, the first time that it appears in this browser. */
import { announce } from "../../common/announce.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { load, save } from "../../common/storage.js";
import { guardFigure } from "../art/guard.js";
import { emblemImage, tileImage } from "../figures.js";
import { syncChild } from "../keyed.js";
import { showsTips } from "../preferences.js";
import { gameOf, stepOf } from "../state.js";
import { GOODS, TILES } from "../tile-sets.js";

/** @import { State } from "../state.js" */
/** @typedef {{name: string, picture: () => Element}} Novelty */

const KEY = "vale-hints";

/** @type {(kind: string | null | undefined) => Novelty[]} */
function onTile(kind) {
  if (!kind) return [];
  const { river, marks = {} } = TILES[kind];
  return [
    ...(river ? [{ name: "river", picture: () => tileImage(kind, 0) }] : []),
    ...Object.values(marks).map((mark) => ({
      name: GOODS.includes(mark) ? "goods" : mark,
      picture: () => emblemImage(mark),
    })),
  ];
}

/**
 * What is in front of the player just now, the most pressing first.
 * @type {(state: State) => Novelty[]}
 */
function onShow(state) {
  const { tile, pieces, current, second_turn: secondTurn } = gameOf(state);
  const last = state.turns.at(-1);
  /** @type {(piece: string, seat: number, name?: string) => Novelty} */
  const figure = (piece, seat, name = piece) => ({ name, picture: () => guardFigure(seat, { piece }) });
  const offered = stepOf(state) === "guard" ? Object.keys(pieces).filter((piece) => pieces[piece].length > 0) : [];
  return [
    ...(secondTurn ? [figure("builder", current, "second_turn")] : []),
    ...offered.filter((piece) => piece !== "guard").map((piece) => figure(piece, current)),
    ...onTile(tile),
    ...onTile(last?.tile),
    ...(last?.piece ? [figure(last.piece, last.seat)] : []),
  ];
}

/** @param {State} state */
export function createNovelties(state) {
  const element = el("div");
  /** @type {(Novelty & {since: number}) | null} */
  let shown = null;

  function dismiss() {
    shown = null;
    state.redraw();
  }

  /** A hint that the player has played a turn under has been read, or is not wanted. */
  function isStale() {
    const { you } = state.table.snapshot;
    return shown !== null && state.turns.slice(shown.since).some(({ seat, by }) => seat === you && by === "player");
  }

  function draw() {
    const wanted = state.mode === "live" && showsTips(state);
    if (!wanted || isStale()) shown = null;
    const candidates = wanted && !shown ? onShow(state) : [];
    if (candidates.length > 0) {
      const seen = load(KEY, /** @type {string[]} */ ([]));
      const fresh = candidates.find(({ name }) => !seen.includes(name));
      if (fresh) {
        shown = { ...fresh, since: state.turns.length };
        save(KEY, [...seen, fresh.name]);
        announce(`${t(`vale.novelties.${fresh.name}.title`)} ${t(`vale.novelties.${fresh.name}.text`)}`);
      }
    }
    syncChild(element, shown, ({ name, picture }) =>
      el(
        "div",
        { class: "novelty", "data-name": name },
        picture(),
        el("p", null, el("b", null, t(`vale.novelties.${name}.title`)), " ", t(`vale.novelties.${name}.text`)),
        el("button", { type: "button", class: "button", onclick: dismiss }, t("vale.novelties.dismiss")),
      ),
    );
  }

  return { element, draw };
}
