/** Over the board, for someone alone with bots: "Dica", the undo of a turn, and the mark of a practice game. */
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon, iconButton } from "../../common/icons.js";
import { tablePath } from "../../common/start.js";
import { askHint, describeHint, lastOwnTurn, mayPractise, undo } from "../practice.js";
import { hasAids, update } from "../state.js";

/** @import { Hint, State } from "../state.js" */
/** @import { Snapshot } from "../types.js" */

/** A clock's hands, in an arrow that goes back. The plain arrow already means taking the tile back. */
const REWIND = { path: "M4.5 12A8 8 0 1 0 7 6.2L4 9M4 4v5h5M12.5 8v4.5l3 1.8" };

/** @param {State} state */
export function createPractice(state) {
  /** @type {(id: string, action: (state: State) => void, ...content: (Node | string)[]) => HTMLElement} */
  const button = (id, action, ...content) =>
    el("button", { type: "button", id, class: "button", onclick: () => action(state) }, content);
  const mark = button("practice", explain, t("review.practice.mark"));
  const hint = button("hint", askHint, icon("bulb"), t("review.hint.title"));
  const back = button("undo", undo, icon(REWIND), el("span", { class: "label-if-wide" }, t("review.undo.title")));
  back.title = t("review.undo.title");
  const element = el("div", { class: "board-buttons practice-buttons" }, hint, back, mark);

  function draw() {
    mark.hidden = !state.table.snapshot.practice || state.mode === "results";
    hint.hidden = !mayPractise(state) || !hasAids(state);
    back.hidden = !mayPractise(state) || lastOwnTurn(state) < 0;
    for (const each of [hint, back]) {
      if (state.awaited === each.id) each.setAttribute("aria-busy", "true");
      else each.removeAttribute("aria-busy");
    }
  }

  return { element, draw };
}

/** @param {State} state */
function explain({ table: { snapshot } }) {
  openDialog({ title: t("review.practice.title"), body: practiceNote(snapshot) });
}

/**
 * Why the game counts for nothing and, for a retry, the way back to where it came from.
 * @param {Snapshot} snapshot
 */
export function practiceNote({ retry_of: origin }) {
  const href = origin && `${tablePath(origin.code)}?turno=${origin.turn + 1}`;
  return el(
    "p",
    { class: "practice-note" },
    origin ? t("review.practice.retried", { turn: origin.turn + 1 }) : t("review.practice.helped"),
    href && [" ", el("a", { href }, t("review.practice.original"))],
  );
}

/** @type {(state: State, hint: Hint) => HTMLElement} */
export function hintCard(state, hint) {
  const [advice, why] = describeHint(state, hint);
  return el(
    "div",
    { class: "board-card hint-card" },
    icon("bulb"),
    el("p", null, el("b", null, advice), " ", why),
    iconButton("close", t("review.hint.close"), () => update(state, { hint: null }), { tabindex: -1 }),
  );
}
