/**
 * A seed deals the same run only on the same word list, and a stored copy of the page may hold an older list than the
 * one that new players get. So before a run that others play too, the page asks which list the server has now.
 */

import { lexiconUrl } from "../rules/lexicon.js";

/** With this in its address, the service worker takes the page from the server. */
const FROM_SERVER = "atual";
/** A weak signal must not keep the player waiting: after this long, the list at hand is used. */
const PATIENCE_MS = 2000;

/**
 * Opens the server's own page at an address if it has another word list, and then never returns.
 * @param {string} address
 */
export async function moveToLatestList(address) {
  const { searchParams } = new URL(location.href);
  if (searchParams.has(FROM_SERVER) || !navigator.onLine) return;
  const versions = Promise.all([lexiconUrl("version.txt"), "/forja/word-list"].map(versionAt));
  /** @type {Promise<string[]>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  const [ours, latest] = await Promise.race([versions, late]);
  if (!latest || ours === latest) return;

  const url = new URL(address, location.href);
  url.searchParams.set(FROM_SERVER, "");
  const language = searchParams.get("lang");
  if (language) url.searchParams.set("lang", language);
  location.replace(url);
  await new Promise(() => {});
}

/**
 * @param {string | URL} url
 * @returns {Promise<string>} empty if it cannot be had, as when a Wi-Fi's login page answers instead
 */
async function versionAt(url) {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  return /^\s*(\w+)\s*$/.exec(text)?.[1] ?? "";
}
