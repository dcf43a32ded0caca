/** Finds a record in what people paste: a Markdown fence, a chat message, or a quoted e-mail. No DOM. */

/** Each start that leads nowhere costs a pass over the text. */
const STARTS_TRIED = 40;
const STRING_OR_ZERO_FRACTION = /"[^"\\]*(?:\\.[^"\\]*)*"|\.0+(?![\deE])/g;

/** What chat apps and editors do to JSON, undone. The first leaves the text alone, and each adds to the one before. */
const REPAIRS = [
  (/** @type {string} */ text) => text,
  (/** @type {string} */ text) => text.replace(/^[ >]*>/gm, "").replace(/^[\p{Zs}\p{Cf}]+/gmu, ""),
  (/** @type {string} */ text) => text.replace(/\p{Zs}/gu, " "),
  (/** @type {string} */ text) => text.replace(/[“”„]/g, '"'),
];

/**
 * The different records in a text, each as it was written but for `1.0`, which becomes `1`. If none is found, the
 * text itself, for the error that a reader will give.
 * @param {string} text
 * @returns {string[]}
 */
export function recordsIn(text) {
  if (parsed(text) !== undefined) return [withWholeNumbers(text)];
  let repaired = text;
  for (const repair of REPAIRS) {
    repaired = repair(repaired);
    const records = objectsIn(repaired).filter((object) =>
      ["format", "game"].some((key) => key in (parsed(object) ?? {})),
    );
    if (records.length > 0) return [...new Set(records.map(withWholeNumbers))];
  }
  return [text];
}

/** @type {(json: string) => string} */
const withWholeNumbers = (json) => json.replace(STRING_OR_ZERO_FRACTION, (found) => (found[0] === '"' ? found : ""));

/**
 * The outermost runs of balanced braces that open like a JSON object.
 * @param {string} text
 */
function objectsIn(text) {
  const objects = [];
  const opening = /\{\s*"/g;
  for (let tries = 0, start; tries < STARTS_TRIED && (start = opening.exec(text)); tries++) {
    const end = endOfObject(text, start.index);
    if (end === null) continue;
    objects.push(text.slice(start.index, end));
    opening.lastIndex = end;
  }
  return objects;
}

/** @type {(text: string, start: number) => number | null} */
function endOfObject(text, start) {
  let depth = 0;
  let quoted = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (quoted && character === "\\") index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === "{") depth++;
    else if (!quoted && character === "}" && --depth === 0) return index + 1;
  }
  return null;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
