/** Reading the keyboard. There is no text field, so a phone's own keyboard never pops up. */

import { fold } from "../rules/lexicon.js";

/**
 * The plain letter that a key press types, or null.
 *
 * A dead key types nothing by itself. The next press comes as "ã" or as "a", depending on the system, or as "~t"
 * where the two don't combine.
 * @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "metaKey">} event
 */
export function typedLetter({ key, ctrlKey, altKey, metaKey }) {
  const letter = /^[^a-z]?([a-z])$/.exec(fold(key))?.[1] ?? null;
  // Option and AltGr (which Windows reports as Ctrl+Alt) type accented letters; with a plain one they are shortcuts.
  const shortcut = metaKey || (altKey ? key.toLowerCase() === letter : ctrlKey);
  return shortcut ? null : letter;
}

/**
 * Whether Enter or Space is meant for the control that has the focus.
 * @param {KeyboardEvent} event
 */
export function pressesControl({ target }) {
  return target instanceof Element && target.matches("button, a, input, summary");
}
