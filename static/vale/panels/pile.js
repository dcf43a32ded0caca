/** The pile, the sheet of the tiles that remain in it, and the tiles that fitted nowhere. */
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { backUrl } from "../art/tile.js";
import { tileImage } from "../figures.js";
import { latestInsightOf, reviewedPile } from "../insight.js";
import { syncChild, syncText } from "../keyed.js";
import { expansionsOf, gameOf, hasAids, update } from "../state.js";
import { kindsIn, tilesOf } from "../tile-sets.js";
import { describeTile } from "../words.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export function createPile(state) {
  const left = el("b");
  const element = el(
    hasAids(state) ? "button" : "div",
    { class: "pile", id: "pile", onclick: () => openPile(state) },
    el("img", { class: "tile-image", src: backUrl(), alt: "" }),
    el("span", null, left, " ", t("vale.pile.left")),
  );

  function draw() {
    element.hidden = state.mode !== "live" && state.mode !== "replay";
    const counts = state.mode === "replay" ? Object.values(reviewedPile(state)) : [gameOf(state).left];
    syncText(left, String(counts.reduce((sum, count) => sum + count)));
  }

  return { element, draw };
}

/** @param {State} state */
export function openPile(state) {
  if (!hasAids(state) || !["live", "replay"].includes(state.mode)) return;
  const sheet = el("div");
  const draw = () => {
    const remaining = state.mode === "replay" ? reviewedPile(state) : latestInsightOf(state)?.remaining;
    const excuse = t(state.insightFailed ? "vale.card.unavailable" : "vale.pile.loading");
    syncChild(sheet, remaining ?? excuse, () =>
      remaining ? sheetOf(remaining, expansionsOf(state)) : el("p", null, excuse),
    );
  };
  state.watchers.add(draw);
  update(state, { counting: true });
  openDialog({
    title: t("vale.pile.title"),
    body: [el("p", { class: "muted" }, t("vale.pile.note")), sheet],
    onClose() {
      state.watchers.delete(draw);
      state.counting = false;
    },
  });
}

/** @type {(remaining: Record<string, number>, expansions: readonly string[]) => HTMLElement} */
function sheetOf(remaining, expansions) {
  return el(
    "ul",
    { class: "remaining" },
    Object.keys(tilesOf(expansions)).map((kind) =>
      el(
        "li",
        { class: remaining[kind] ? null : "spent", "data-kind": kind },
        tileImage(kind, 0, { alt: describeTile(kind, 0) }),
        el("b", null, `×${remaining[kind] ?? 0}`),
      ),
    ),
  );
}

/** @param {State} state */
export function createDiscards(state) {
  const element = el("div", { class: "discards-slot" });
  const draw = () =>
    syncChild(element, state.mode === "live" && gameOf(state).discarded, (kinds) =>
      el(
        "p",
        { class: "discards" },
        kindsIn(kinds).map((kind) => tileImage(kind, 0, { alt: describeTile(kind, 0) })),
        t("vale.pile.discarded", { count: kindsIn(kinds).length }),
      ),
    );
  return { element, draw };
}
