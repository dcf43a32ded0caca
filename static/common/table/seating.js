/** Sitting down, starting and leaving. A salt goes with the first two, and never before the fingerprint was seen. */
import { post } from "../api.js";
import { playerName } from "../name.js";
import { offerSalt, sightingOf } from "../witness.js";

/** @import { Connection } from "./connection.js" */
/** @import { Snapshot, Table } from "./types.js" */

/**
 * Take a seat, or change one's name. Resolves once the table shows it.
 * @param {Connection} table
 */
export async function sitDown(table) {
  await join(table, playerName());
  // A socket's seat is that of the cookie that it was opened with, and joining may have only now set one.
  await new Promise((resolve) => {
    const stop = table.subscribe(() => resolve(stop()));
    table.line.connect();
  });
}

/**
 * A rematch seats the group before their browsers have seen its fingerprint, so their salts follow.
 * @param {Table} table
 */
export function sendMissingSalt(table) {
  const { code, you, host, seats } = table.snapshot;
  const player = you === null || you === host ? null : seats[you];
  // Without it the seat has the empty salt; the next connection tries again.
  if (player && !sightingOf(code)?.saltSent) join(table, player.name).catch(() => {});
}

/** @param {Table} table */
export function startGame(table) {
  return offerSalt(table.snapshot.code, async (salt) => Boolean(await table.send("start", { salt })));
}

/** @param {Table} table */
export function takeSeatBack(table) {
  const { you, seats } = table.snapshot;
  return join(table, (you !== null && seats[you]?.name) || playerName());
}

/** @param {Table} table */
export async function leave(table) {
  await table.send("leave");
  location.assign("/");
}

/** @param {Snapshot} snapshot */
export function isAloneInLobby({ status, you, seats }) {
  return status === "lobby" && you !== null && seats.every((player, seat) => seat === you || !player || player.bot);
}

/**
 * @param {Table} table
 * @param {string} name
 */
function join({ snapshot: { code } }, name) {
  return offerSalt(code, async (salt) => (await post(`/api/tables/${code}/join`, { name, salt })).status === "lobby");
}
