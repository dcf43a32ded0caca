/** A phone that locks while its owner waits for the others would cost them the next round. */

/** @param {import("./types.js").LiveTable} table */
export function keepAwake(table) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;

  function update() {
    const wanted = table.snapshot.status === "playing" && !document.hidden;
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
