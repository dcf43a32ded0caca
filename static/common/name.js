/** The player's name: the last one typed, or else an animal's, so that nobody has to type to play. */
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { load, save } from "./storage.js";

const LONGEST = 24;

export function playerName() {
  return load("name", "") || standInName();
}

/**
 * Go by a name from another device, unless one was typed on this.
 * @param {string} name
 */
export function adoptName(name) {
  if (!load("name", "")) save("name", name);
}

/** A labelled field that saves the name as it is typed. */
export function nameField() {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id: "name",
    class: "field",
    value: load("name", ""),
    placeholder: standInName(),
    maxlength: LONGEST,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    oninput: () => save("name", input.value.trim()),
  });
  return el("label", { class: "labelled" }, el("span", { class: "label" }, t("common.name.label")), input);
}

/**
 * Become another animal if someone at the table already is this one.
 * @param {(string | undefined)[]} taken
 */
export function avoidNames(taken) {
  const free = animals().findIndex((name) => !taken.includes(name));
  if (taken.includes(standInName())) save("animal", free);
}

function animals() {
  return t("common.name.defaults").split(",");
}

function standInName() {
  const names = animals();
  const index = load("animal", Math.floor(Math.random() * names.length));
  save("animal", index);
  return names[index] ?? names[0];
}
