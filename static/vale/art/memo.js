/**
 * Remember a function's answers. There are only a few hundred ways for a tile to lie, so nothing is ever forgotten.
 * @template {(string | number)[]} Arguments
 * @template Answer
 * @param {(...args: Arguments) => Answer} compute
 * @returns {(...args: Arguments) => Answer}
 */
export function memo(compute) {
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  return (...args) => {
    const key = args.join();
    if (!answers.has(key)) answers.set(key, compute(...args));
    return /** @type {Answer} */ (answers.get(key));
  };
}
