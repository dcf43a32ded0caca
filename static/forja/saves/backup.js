/** The file that "Exportar" writes and "Importar" reads. */

import { PARTS, Unreadable, VERSION, readPart } from "./format.js";

/** @import {Parts} from "./format.js" */

const FORMAT = "valeforja-forja";

/** More than a browser's storage holds. */
const MOST_BYTES = 2 ** 23;

/** @param {Partial<Parts>} parts */
export function writeBackup(parts) {
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...parts }, null, 2), "\n"], {
    type: "application/json",
  });
}

/**
 * Reads a whole file, or throws `Unreadable`.
 * @param {Blob} file
 * @returns {Promise<Partial<Parts>>}
 */
export async function readBackup(file) {
  const stored = file.size > MOST_BYTES ? null : await parse(file).catch(() => null);
  if (stored?.format !== FORMAT) throw new Unreadable("foreign");
  const present = PARTS.filter((part) => part === "bests" || (stored[part] ?? null) !== null);
  return Object.fromEntries(present.map((part) => [part, readPart(stored, part)]));
}

/**
 * Takes the file as an editor or a chat app may have saved it again: with a byte-order mark, in UTF-16 (where ASCII
 * has a zero in every other byte), or indented with no-break spaces.
 * @param {Blob} file
 */
async function parse(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[2] === 0 ? "utf-16be" : bytes[3] === 0 ? "utf-16le" : "utf-8";
  return JSON.parse(new TextDecoder(encoding).decode(bytes).replace(/\s/g, " "));
}
