/** A choice among the bots, as radio buttons drawn as a list of their cards. */
import { botCard, LEVELS } from "./bots.js";
import { el } from "./dom.js";

/** @import { Level } from "./table/types.js" */

/**
 * @param {object} spec
 * @param {string} spec.name each button's id is `name-level`
 * @param {string} spec.legend for screen readers
 * @param {Level} spec.chosen
 * @param {(level: Level) => unknown} spec.onChange
 */
export function botPicker({ name, legend, chosen, onChange }) {
  const buttons = LEVELS.map((level) => {
    const state = { id: `${name}-${level}`, checked: level === chosen, onchange: () => onChange(level) };
    return el("label", null, el("input", { type: "radio", name, ...state }), botCard(level));
  });
  return el("fieldset", { class: "bot-picker" }, el("legend", { class: "visually-hidden" }, legend), buttons);
}
