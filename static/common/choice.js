/** A choice among a few values, as radio buttons drawn as one bar. */
import { el } from "./dom.js";

/**
 * @template {string | number} Value
 * @param {object} spec
 * @param {string} spec.name each button's id is `name-value`
 * @param {string} spec.legend
 * @param {boolean} [spec.legendHidden]
 * @param {Value[]} spec.values
 * @param {Value} spec.chosen
 * @param {(value: Value) => string} [spec.label]
 * @param {(value: Value) => unknown} spec.onChange
 */
export function choice({ name, legend, legendHidden = false, values, chosen, label = String, onChange }) {
  const buttons = values.map((value) => {
    const state = { id: `${name}-${value}`, checked: value === chosen, onchange: () => onChange(value) };
    return el("label", null, el("input", { type: "radio", name, ...state }), label(value));
  });
  return el(
    "fieldset",
    { class: "choice" },
    el("legend", { class: legendHidden ? "visually-hidden" : "label" }, legend),
    el("div", null, buttons),
  );
}
