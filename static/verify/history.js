/**
 * Whether a record tells the game that was played. The seal fixes only the luck, so a record with other names, or with
 * other legal moves, passes every other check. It can only be compared: with this server's table, and with what this
 * browser saw.
 */
import { t } from "../common/i18n.js";
import { beginsAsSeen } from "../common/witness.js";

/** @import { Sighting } from "../common/witness.js" */
/** @import { Finding } from "./types.js" */

/** @typedef {{names: unknown[], moves: string[], practice?: boolean}} Story what a record says happened */
/** @typedef {{matches_table?: boolean | null, differs?: string}} TableAnswer the server's own comparison */

const DIFFERENCES = ["fingerprint", "players", "moves", "scores"];

/**
 * @param {Story} story
 * @param {Sighting | undefined} seen
 * @param {TableAnswer} answer
 * @returns {Finding[]}
 */
export function compareHistory({ names, moves, practice }, seen, { matches_table: matches, differs = "" }) {
  /** @type {Finding[]} */
  const findings = [];
  /** @type {(status: Finding["status"], key: string) => void} */
  const report = (status, key) => void findings.push({ status, text: t(`verify.history.${key}`) });

  if (matches === true) report("pass", "same_as_table");
  if (matches === false) report("fail", `differs.${DIFFERENCES.includes(differs) ? differs : "moves"}`);

  // In practice, the moves seen here may have been undone from another device. They then prove nothing either way.
  const parted = seen && !beginsAsSeen(moves, seen);
  const sawAll = !parted && Boolean(seen?.names) && seen?.moves?.count === moves.length;
  if (seen?.names && JSON.stringify(seen.names) !== JSON.stringify(names)) report("fail", "other_names");
  else if (parted && !practice) report("fail", "other_moves");
  else if (sawAll) report("pass", "same_as_seen");
  else if (typeof matches !== "boolean") report("unchecked", seen?.names ? "partly_compared" : "not_compared");
  return findings;
}
