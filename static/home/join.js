/** The one box that takes a code or a link of either game. */
import { attempt } from "../common/action.js";
import { readLink } from "../common/code.js";
import { byId } from "../common/dom.js";
import { findTable } from "../common/finding.js";
import { tablePath } from "../common/start.js";

/** @param {HTMLElement} form */
export function wireJoinForm(form) {
  const field = /** @type {HTMLInputElement} */ (byId("code"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("enter"), async () => location.assign(await destinationOf(field.value)));
  });
}

/**
 * A link keeps its query: the turn of a replay, or the seed of a challenge.
 * @param {string} text
 */
async function destinationOf(text) {
  const link = readLink(text);
  if (link?.pathname === "/forja") return link.pathname + link.search + link.hash;
  const { code } = await findTable(text);
  return tablePath(code) + (link?.pathname.startsWith("/mesa/") ? link.search : "");
}
