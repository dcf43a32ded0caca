/** What this browser saw and sent at each table, kept so that /verify need not take the server's word for it. */
import { randomHex } from "./random.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Sighting
 * @property {string} code
 * @property {string} fingerprint as first seen
 * @property {boolean} early whether that was before the game began
 * @property {string} salt this browser's, made only once it had the fingerprint
 * @property {boolean} saltSent whether the server accepted it for a seat that this browser still held
 * @property {string[] | null} salts everyone's, as first seen
 */

const KEY = "sightings";
const TABLES_KEPT = 300;
const SALT_BYTES = 16;

/**
 * Note a snapshot. What was seen first is never replaced, and an ended game is no evidence of anything.
 * @param {import("./table/types.js").Snapshot} snapshot
 */
export function witness({ code, status, you, fingerprint, salts }) {
  if (status === "finished") return;
  const seen = sightingOf(code);
  if (!seen)
    keep({ code, fingerprint, early: status === "lobby", salt: randomHex(SALT_BYTES), saltSent: false, salts });
  else if (!seen.salts && salts) keep({ ...seen, salts, saltSent: seen.saltSent && you !== null });
}

/**
 * Send this browser's salt for a table that it has seen, and note whether it was taken.
 * @param {string} code
 * @param {(salt: string | undefined) => Promise<boolean>} send
 */
export async function offerSalt(code, send) {
  const taken = await send(sightingOf(code)?.salt);
  const seen = sightingOf(code);
  if (taken && seen) keep({ ...seen, saltSent: true });
}

/** @param {string} code */
export function sightingOf(code) {
  return sightings().find((seen) => seen.code === code);
}

/** @returns {Sighting[]} newest first */
export function sightings() {
  return load(KEY, /** @type {Sighting[]} */ ([])).filter((seen) => typeof seen?.fingerprint === "string");
}

/** @param {Sighting} sighting */
function keep(sighting) {
  save(KEY, [sighting, ...sightings().filter((seen) => seen.code !== sighting.code)].slice(0, TABLES_KEPT));
}
