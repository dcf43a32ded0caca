/** Keeps the screen on during a live game. A phone that locked while its owner waited would cost them their turn. */

/** With a longer clock than this, the players are not sitting at the table together. */
const LONGEST_LIVE_CLOCK_SECONDS = 600;

/** @param {import("./types.js").Table} table */
export function keepAwake(table) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;

  function update() {
    const { status, asleep, options } = table.snapshot;
    const live = status === "playing" && !asleep && options.turn_seconds <= LONGEST_LIVE_CLOCK_SECONDS;
    const wanted = live && !document.hidden;
    // Plain http has no such lock, and a phone that is saving its battery refuses one.
    if (wanted) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  table.subscribe(update);
  document.addEventListener("visibilitychange", update);
  update();
}
