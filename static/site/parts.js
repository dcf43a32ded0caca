/** The pieces that the profile, group, cup and open-play pages are built from. */
import { attempt } from "../common/action.js";
import { reasonOf } from "../common/api.js";
import { choice } from "../common/choice.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { toast } from "../common/toast.js";

/** @import { Child } from "../common/dom.js" */
/** @import { IconName } from "../common/icons.js" */

export const GAMES = ["vale", "forja"];

/** @type {(id: string, picture: IconName, title: string, ...contents: Child[]) => HTMLElement} */
export function section(id, picture, title, ...contents) {
  const heading = el("h2", { id: `${id}-title` }, icon(picture), title);
  return el("section", { id, class: "card stack", "aria-labelledby": heading.id }, heading, ...contents);
}

/** @type {(name: string, chosen: string, onChange: (game: string) => unknown) => HTMLElement} */
export function gameChoice(name, chosen, onChange) {
  const label = (/** @type {string} */ game) => t(`site.games.${game}`);
  return choice({ name, legend: t("site.game"), legendHidden: true, values: GAMES, chosen, label, onChange });
}

/** @type {(id: string, label: string, options: [string, string][], onChange: () => unknown) => HTMLSelectElement} */
export function menu(id, label, options, onChange) {
  const items = options.map(([value, text]) => el("option", { value }, text));
  return el("select", { id, class: "field", "aria-label": label, onchange: onChange }, items);
}

/** @type {(label: string, field: Element) => HTMLElement} */
export function labelled(label, field) {
  return el("label", { class: "labelled" }, el("span", { class: "label" }, label), field);
}

/**
 * A box that is stored as it is ticked, and goes back if the server refuses.
 * @type {(id: string, label: string, checked: boolean, store: (checked: boolean) => unknown) => HTMLElement}
 */
export function tickBox(id, label, checked, store) {
  const box = el("input", { id, type: "checkbox", checked });
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    try {
      await store(wanted);
    } catch (error) {
      box.checked = !wanted;
      toast(reasonOf(error), { tone: "bad" });
    }
  });
  return el("label", { class: "tick-box" }, box, el("span", null, label));
}

/**
 * A dialog with one form. It stays open, with all that was typed, until the server accepts.
 * @param {{title: string, fields: Child, action: string, submit: () => Promise<unknown>}} form
 */
export function formDialog({ title, fields, action, submit }) {
  const button = el("button", { id: "submit", class: "button primary" }, action);
  const form = el("form", { class: "stack" }, fields, button);
  const dialog = openDialog({ title, body: form });
  form.querySelector("input")?.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(button, () => submit().then(() => dialog.close()));
  });
}

/**
 * @typedef {object} Line one row of a ranking
 * @property {number} place
 * @property {string} name
 * @property {boolean} [you]
 * @property {string} [note]
 * @property {(string | number)[]} figures the first is the one that ranks
 */

/** @typedef {Omit<Line, "place" | "figures"> & {place: number | string, figures: (string | number | Element)[]}} Row */

/** @type {(columns: string[], lines: Row[]) => HTMLElement} */
export function rankingTable(columns, lines) {
  const head = (/** @type {string} */ text) => el("th", { scope: "col" }, text);
  const row = (/** @type {Row} */ { place, name, you, note, figures }) =>
    el(
      "tr",
      { class: you ? "you" : null },
      el("td", null, el("span", { class: "medal", "data-place": place }, place)),
      el(
        "th",
        { scope: "row" },
        el("bdi", null, name),
        [you && t("site.you"), note].map((text) => text && el("span", { class: "badge" }, text)),
      ),
      figures.map((figure) => el("td", null, figure)),
    );
  const heads = el("tr", null, [t("site.place"), t("site.name"), ...columns].map(head));
  return el("table", { class: "data-table ranking" }, el("thead", null, heads), el("tbody", null, lines.map(row)));
}

/**
 * Places for a list that is in order, where neighbours with the same mark share one.
 * @param {unknown[]} marks
 */
export function sharedPlaces(marks) {
  return marks.map((mark) => marks.indexOf(mark) + 1);
}

/** @type {(ranked: import("../common/protocol.js").Ranked[], you?: string) => Line[]} */
export function ratingLines(ranked, you) {
  const shown = ranked.map(({ value, provisional }) => `${value}${provisional ? "?" : ""}`);
  const places = sharedPlaces(shown);
  return ranked.map(({ player, name, games }, n) => ({
    place: places[n],
    name,
    you: player === you,
    figures: [shown[n], games],
  }));
}
