/**
 * The item that measures most, and the first of them on a tie, as Python's `max` gives.
 * @template T
 * @param {readonly T[]} items at least one
 * @param {(item: T) => number} measure
 */
export function best(items, measure) {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.max(...measures))];
}
