/** Things that the player must be told and may not be looking for. Each stays until it is closed, and comes once. */

import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { iconButton } from "../../common/icons.js";

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #given = new Map();
  element = el("div", { class: "notices", role: "status" });

  /**
   * @param {string} text
   * @param {HTMLElement} [action]
   */
  give(text, action) {
    if (this.#given.has(text)) return;
    const close = iconButton("close", t("common.close"), () => this.withdraw(text));
    const notice = el("div", { class: "notice" }, el("p", null, text), action, close);
    this.#given.set(text, notice);
    this.element.prepend(notice);
  }

  /** @param {string} text */
  withdraw(text) {
    this.#given.get(text)?.remove();
  }
}
