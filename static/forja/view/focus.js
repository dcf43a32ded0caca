/** The word list may come after a screen is up, and adds to it. The player should notice nothing else. */

/**
 * Draws the same screen again inside `root`. If a control had the focus, its new copy gets it.
 * @param {Element} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const focused = document.activeElement;
  if (!focused) return redraw();
  const { tagName, id, className } = focused;
  const alike = () =>
    [...root.querySelectorAll(tagName)].filter((each) => each.id === id && each.className === className);
  const index = alike().indexOf(focused);
  redraw();
  const copy = alike()[index];
  if (copy instanceof HTMLElement) copy.focus({ preventScroll: true });
}
