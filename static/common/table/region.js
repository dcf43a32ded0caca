/** A part of a screen that is redrawn only when what it shows has changed, so that taps and focus survive updates. */
import { el, setChildren } from "../dom.js";

/**
 * @template Facts
 * @param {string} className
 * @param {() => Facts} read
 * @param {(facts: Facts) => import("../dom.js").Child} draw its controls need ids to keep the focus
 */
export function region(className, read, draw) {
  const element = el("div", { class: className });
  let drawn = "";
  const update = () => {
    const facts = read();
    if (JSON.stringify(facts) === drawn) return;
    drawn = JSON.stringify(facts);
    const focused = element.contains(document.activeElement) && document.activeElement?.id;
    setChildren(element, draw(facts));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  update();
  return { element, update };
}
