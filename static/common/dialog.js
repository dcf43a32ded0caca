/** Modal dialogs, which are bottom sheets on a phone. */
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { iconButton } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Open a dialog. It leaves the page when it closes.
 * @param {{title: string, body: Child, actions?: Child, className?: string, onClose?: () => void}} content
 */
export function openDialog({ title, body, actions, className = "", onClose }) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: `dialog ${className}`, "aria-label": title },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", { tabindex: -1, autofocus: true }, title),
      iconButton("close", t("common.close"), () => dialog.close()),
    ),
    // Focusable, so that a long one scrolls by keyboard.
    el("div", { class: "dialog-body stack", tabindex: 0 }, body),
    actions ? el("div", { class: "dialog-actions row" }, actions) : null,
    el("div", { class: "visually-hidden", "aria-live": "polite" }),
  );

  // The backdrop's events go to the dialog itself. A drag that only ends there, as when selecting text, is no tap.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });

  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something that is hard to undo.
 * @param {{title: string, text: string, action: string, decline?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, action, decline = t("common.cancel") }) {
  return new Promise((resolve) => {
    const dialog = openDialog({
      title,
      body: el("p", null, text),
      actions: [
        el("button", { type: "button", class: "button", onclick: () => dialog.close() }, decline),
        el("button", { type: "button", class: "button primary", onclick: () => dialog.close("yes") }, action),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
