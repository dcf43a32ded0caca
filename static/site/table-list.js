/** Tables as cards in a list: the player's own, a group's, and past games. */
import { actionButton } from "../common/action.js";
import { get, reasonOf } from "../common/api.js";
import { el, setChildren } from "../common/dom.js";
import { formatAgo, formatTimeLeft } from "../common/duration.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { seatLabel, seatName } from "../common/seats.js";
import { tablePath } from "../common/start.js";
import { clockMatters } from "../common/table/facts.js";

/** @import { GamesPage, TableSummary } from "../common/protocol.js" */
/** @typedef {{table: TableSummary, time: string}} Row */

/**
 * What a card shows. A list is redrawn only when this changes.
 * @param {TableSummary} table
 * @param {number} now
 * @returns {Row}
 */
export function rowOf(table, now) {
  const { your_turn, deadline, updated, seats } = table;
  if (!your_turn || deadline === null || deadline <= now || !clockMatters(seats, deadline - now)) {
    return { table, time: formatAgo((now - updated) / 1000) };
  }
  return { table, time: t("site.tables.time_left", { time: formatTimeLeft(Math.floor((deadline - now) / 1000)) }) };
}

/** @param {Row[]} rows */
export function tableList(rows) {
  return el("ul", { class: "table-list" }, rows.map(tableCard));
}

/**
 * Finished games, a page at a time.
 * @param {string} path
 * @param {string} empty what to say if there are none
 */
export function gamePages(path, empty) {
  const element = el("div", { class: "stack" });
  /** @type {Row[]} */
  let rows = [];
  let [filters, asked] = [{}, 0];

  /** @param {string} [before] */
  async function load(before) {
    const question = ++asked;
    /** @type {GamesPage} */
    const page = await get(`${path}?${new URLSearchParams({ ...filters, ...(before && { before }) })}`);
    if (question !== asked) return;
    const shown = before ? rows.length : 0;
    rows = [...rows.slice(0, shown), ...page.games.map((game) => rowOf(game, Date.now()))];
    const more = () => load(page.next ?? undefined);
    setChildren(
      element,
      rows.length ? tableList(rows) : el("p", { class: "empty" }, empty),
      page.next && actionButton({ id: "more-games", class: "button quiet" }, more, t("site.tables.more")),
    );
    if (shown) element.querySelectorAll("a")[shown]?.focus();
  }

  /** @param {Record<string, string>} [wanted] filters with an empty value are left out */
  async function show(wanted = {}) {
    filters = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
    await load().catch((error) => {
      const retry = actionButton({}, () => show(wanted), t("site.retry"));
      setChildren(element, el("p", { class: "error-text", role: "alert" }, reasonOf(error)), retry);
    });
  }
  return { element, show };
}

/** @param {Row} row */
function tableCard({ table, time }) {
  const { code, game, seats } = table;
  const [standing, text] = standingOf(table);
  const early = table.reason === "resigned" || table.reason === "out_of_time";
  const players = seats.map(
    (player, seat) =>
      player && el("span", null, seatLabel(table, seat), player.points !== null && el("b", null, player.points)),
  );
  return el(
    "li",
    null,
    el(
      "a",
      { id: `table-${code}`, class: `listed-table ${standing}`, href: tablePath(code) },
      el("span", { class: "listed-name" }, el("b", null, t(`common.games.${game}`)), " ", el("code", null, code)),
      el("span", { class: "badge standing" }, standing === "won" && icon("crown"), el("span", null, text)),
      el("span", { class: "listed-players" }, players),
      el(
        "span",
        { class: "listed-time" },
        table.practice && standing !== "practice" && `${t("site.tables.standing.practice")} · `,
        early && `${t(`site.tables.ending.${table.reason}`)} · `,
        time,
      ),
    ),
  );
}

/** @param {TableSummary} table */
function standingOf({ status, your_turn, you, seats, reason, practice }) {
  const named = (/** @type {string} */ standing) => [standing, t(`site.tables.standing.${standing}`)];
  if (status === "lobby" && you === null && seats.includes(null)) return ["seat-free", t("site.tables.standing.join")];
  if (status !== "finished") return named(your_turn ? "yours" : status);
  if (reason === "cancelled") return named("cancelled");
  if (practice) return named("practice");
  const place = you === null ? 1 : Number(seats[you]?.place);
  if (place !== 1) return ["placed", t(`site.tables.places.${place}`)];
  const winners = seats.filter((player) => player?.place === 1);
  if (winners.length > 1) return named("tied");
  if (you !== null) return named("won");
  return ["placed", t("site.tables.winner", { name: seatName({ seats }, seats.indexOf(winners[0])) })];
}
