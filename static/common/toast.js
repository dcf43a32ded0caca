/** A short message that goes away by itself. */
import { announce } from "./announce.js";
import { el } from "./dom.js";

const SHORTEST_MS = 2200;
const READING_MS_PER_CHARACTER = 45;

/**
 * @param {string} text
 * @param {{tone?: "bad"}} [options]
 */
export function toast(text, { tone } = {}) {
  document.querySelector(".toast")?.remove();
  const note = el("div", { class: `toast ${tone ?? ""}`, "aria-hidden": true }, text);
  // Nothing outside a modal dialog can be drawn over it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  announce(text);
  setTimeout(() => note.remove(), SHORTEST_MS + text.length * READING_MS_PER_CHARACTER);
}
