/** How many are watching. */
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/** @param {import("./types.js").Table} table */
export function spectatorCount(table) {
  const number = el("span");
  const element = el("span", { class: "badge spectators", role: "img" }, icon("eye"), number);
  const update = () => {
    const { status, spectators, arriving } = table.snapshot;
    const count = status === "lobby" ? spectators - arriving : spectators;
    element.hidden = !count;
    number.textContent = String(count);
    element.title = t("common.spectators", { count });
    element.setAttribute("aria-label", element.title);
  };
  table.subscribe(update);
  update();
  return element;
}
