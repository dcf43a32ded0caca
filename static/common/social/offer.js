/** A small card that offers something, and can be turned down. */
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/**
 * @param {object} offer
 * @param {string} offer.id
 * @param {import("../icons.js").IconName} offer.picture
 * @param {string} offer.text
 * @param {import("../dom.js").Child} offer.action
 * @param {() => void} [offer.onDecline]
 */
export function offerCard({ id, picture, text, action, onDecline }) {
  const decline = () => {
    onDecline?.();
    card.remove();
  };
  const later = el(
    "button",
    { type: "button", class: "button quiet", onclick: decline },
    t(action ? "social.not_now" : "social.understood"),
  );
  const card = el(
    "div",
    { id, class: "offer-card" },
    el("p", null, icon(picture), el("span", null, text)),
    el("div", { class: "row" }, action, later),
  );
  return card;
}
