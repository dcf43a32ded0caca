/** Redrawing without rebuilding, so that an element keeps its focus and its animation. */

/** @type {WeakMap<Element, Map<string, Element>>} */
const childrenOf = new WeakMap();

/**
 * Give a parent one child for each item, in order. A child is made again only when its item's key changes.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} create
 * @param {(item: Item) => string} keyOf
 */
export function syncChildren(parent, items, create, keyOf = JSON.stringify) {
  const before = childrenOf.get(parent) ?? new Map();
  const after = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? create(item)]));
  childrenOf.set(parent, after);
  for (const [key, child] of before) if (!after.has(key)) child.remove();
  let next = parent.firstElementChild;
  for (const child of after.values()) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * The same for one child, or none.
 * @template Item
 * @param {Element} parent
 * @param {Item | null | undefined | false} item
 * @param {(item: Item) => Element} create
 */
export function syncChild(parent, item, create) {
  syncChildren(parent, item ? [item] : [], create);
}

/** @type {(element: Element, text: string) => void} */
export function syncText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
