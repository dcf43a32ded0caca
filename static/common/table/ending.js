/** What the results of every game say: why it ended, who did not finish, the ratings, and the ways onward. */
import { el, setChildren } from "../dom.js";
import { t } from "../i18n.js";
import { seatLabel } from "../seats.js";
import { fetchContext, groupLink } from "./context.js";
import { lastToResign, wasCancelled } from "./facts.js";
import { safetyButton } from "./safety.js";

/** @import { RatingChange } from "../protocol.js" */
/** @import { Snapshot, Table } from "./types.js" */

/** Another node may still be counting the result, or the line may be down. */
const RATING_WAITS_MS = [0, 1000, 3000, 10_000];

/**
 * Why the game ended early, or why its places do not follow its points. Empty when there is nothing to explain.
 * @param {Snapshot} snapshot
 */
export function explainEnding(snapshot) {
  const { ending, seats, places, you } = snapshot;
  if (!ending) return "";
  if (!places) return t("lobby.ending.no_result");
  const seat = lastToResign(snapshot);
  if (ending.reason !== "completed" && seat !== null) {
    return t(`lobby.ending.${seat === you ? "you_" : ""}${ending.reason}`, { name: seats[seat]?.name ?? "" });
  }
  const lastIsAway = seats.some((player, each) => player?.away && places[each] === Math.max(...places));
  return lastIsAway ? t("lobby.ending.placed_last") : "";
}

/**
 * A few words beside the name of someone who did not play to the end, or null.
 * @param {Snapshot} snapshot
 * @param {number} seat
 */
export function absenceAtTheEnd({ seats }, seat) {
  if (seats[seat]?.resigned) return t("lobby.ending.unfinished");
  return seats[seat]?.away ? t("lobby.ending.away") : null;
}

/**
 * Goes under a game's own results.
 * @param {Table} table
 */
export function aftermath(table) {
  const ratings = el("section", { class: "rating-changes", hidden: true });
  if (table.snapshot.options.rated && !wasCancelled(table.snapshot)) showRatings(table, ratings);
  const element = el("div", { class: "aftermath" }, ratings, groupLink(table, "button"), safetyButton(table));
  if (table.snapshot.you !== null && !wasCancelled(table.snapshot)) offerPasskey(element);
  return element;
}

/** @param {HTMLElement} place */
async function offerPasskey(place) {
  const passkeys = await import("../social/passkeys.js").catch(() => null);
  if (passkeys) place.append(passkeys.offerToSaveProfile());
}

/** @type {(table: Table, element: HTMLElement) => Promise<void>} */
async function showRatings(table, element) {
  for (const wait of RATING_WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const changes = (await fetchContext(table))?.rating_changes ?? [];
    if (changes.length === 0) continue;
    const placeOf = (/** @type {RatingChange} */ { seat }) => table.snapshot.places?.[seat] ?? 0;
    const rows = changes.sort((a, b) => placeOf(a) - placeOf(b)).map((change) => ratingRow(table.snapshot, change));
    setChildren(element, el("h3", null, t("lobby.ending.ratings")), el("ul", null, rows));
    element.hidden = false;
    return;
  }
}

/** @type {(snapshot: Snapshot, change: RatingChange) => HTMLElement} */
function ratingRow(snapshot, { seat, before, after }) {
  const gain = after - before;
  return el(
    "li",
    null,
    seatLabel(snapshot, seat),
    el("span", null, after),
    el("b", { class: gain < 0 ? "loss" : "gain" }, `${["−", "±", "+"][Math.sign(gain) + 1]}${Math.abs(gain)}`),
  );
}
