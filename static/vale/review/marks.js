/** A grade's mark. Each has its own sign and shape, so that colour is never the only clue. */
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";

/** @import { Grade } from "./grades.js" */

/** @type {(grade: Grade) => HTMLElement} */
export function gradeMark(grade) {
  const name = t(`review.grades.${grade}`);
  return el("span", { class: "grade", "data-grade": grade, role: "img", "aria-label": name, title: name });
}
