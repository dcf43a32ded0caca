/** Buttons whose work waits for the server. */
import { reasonOf } from "./api.js";
import { el } from "./dom.js";

/**
 * Do a button's work once at a time, showing that it is busy, and any refusal beside it.
 * @param {Element} button
 * @param {() => Promise<unknown>} work
 */
export async function attempt(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  document.querySelector(".refusal")?.remove();
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    const note = el("p", { class: "refusal error-text", role: "alert" }, reasonOf(error));
    (button.closest(".row") ?? button).after(note);
    note.scrollIntoView({ block: "nearest" });
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => Promise<unknown>} work
 * @param {import("./dom.js").Child[]} children
 */
export function actionButton(attributes, work, ...children) {
  const button = el("button", { type: "button", class: "button", ...attributes }, ...children);
  button.addEventListener("click", () => attempt(button, work));
  return button;
}
