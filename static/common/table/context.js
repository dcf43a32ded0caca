/** What surrounds a table: its group, its cup, and what its result did to the ratings. */
import { get, reasonOf } from "../api.js";
import { el, setChildren } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Table } from "./types.js" */
/** @typedef {import("../protocol.js").TableContext} Context */

/** @type {Context | null} The last answer, so that a link to the group need not wait for another. */
let known = null;

/**
 * Null if the server could not be reached.
 * @param {Table} table
 */
export async function fetchContext({ snapshot }) {
  try {
    return (known = /** @type {Context} */ (await get(`/api/tables/${snapshot.code}/context`)));
  } catch (error) {
    reasonOf(error);
    return null;
  }
}

/**
 * A link to the table's cup or group. It stays hidden for anyone who is not a member.
 * @param {Table} table
 * @param {string} className
 */
export function groupLink(table, className) {
  const link = el("a", { class: `group-link ${className}`, hidden: true });
  /** @param {Context | null} context */
  function fill(context) {
    if (!context?.group) return;
    const { group, cup } = context;
    link.href = cup ? `/copa/${cup}` : `/turma/${group.invite}`;
    const label = cup ? t("lobby.back_to_cup") : t("lobby.back_to_group");
    setChildren(link, icon("back"), el("span", null, label));
    link.hidden = false;
  }
  if (known) fill(known);
  else if (table.snapshot.group) fetchContext(table).then(fill);
  return link;
}
