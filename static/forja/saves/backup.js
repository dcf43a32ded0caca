/** The file that "Exportar" writes and "Importar" reads. */

import { PARTS, Unreadable, VERSION, readPart } from "./format.js";

/** @import {Parts} from "./format.js" */

const FORMAT = "valeforja-forja";

/** A century of daily runs takes two thirds of this. */
const MOST_BYTES = 2 ** 20;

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
 * The file is all ASCII, so whatever an editor or a chat app did to it, the text is in the bytes that are ASCII: UTF-16
 * only adds zeros, and byte-order marks and no-break spaces lie above the range.
 * @param {Blob} file
 */
async function parse(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return JSON.parse(new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 0x80)));
}
