/** Bests and the streak follow a player between devices. Someone who has only ever played alone sends nothing. */

import { post } from "../../common/api.js";
import { isPlayer } from "../../common/social/player.js";

/**
 * Send what this browser has, and take in whatever is higher elsewhere. With no network it waits for the next call.
 * @param {import("../saves/saves.js").Saves} saves
 * @returns {Promise<boolean>} whether the server answered
 */
export async function syncProgress(saves) {
  if (!isPlayer() || !navigator.onLine) return false;
  const joined = await post("/api/me/forja", { bests: saves.bests, days: saves.days }).catch(() => null);
  if (joined) saves.absorb({ bests: joined.bests, days: joined.days });
  return Boolean(joined);
}
