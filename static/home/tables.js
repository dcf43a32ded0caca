/** "Minhas mesas", kept fresh while the page is in view. */
import { reasonOf } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { formatAgo, formatTimeLeft } from "../common/duration.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { myTables } from "../common/my-tables.js";
import { seatLabel } from "../common/seats.js";
import { tablePath } from "../common/start.js";
import { region } from "../common/table/region.js";

/** @import { ListedTable } from "../common/my-tables.js" */

const REFRESH_MS = 30_000;
const SHOWN_AT_FIRST = 6;

export function showMyTables() {
  const title = document.title;
  /** @type {Awaited<ReturnType<typeof myTables>> | undefined} */
  let answer;
  let failure = "";
  let most = SHOWN_AT_FIRST;

  function showAll() {
    most = Infinity;
    list.update();
    list.element.querySelectorAll("a")[SHOWN_AT_FIRST]?.focus();
  }

  const list = region(
    "stack",
    () => ({
      failure,
      most,
      rows: answer?.tables.map((table) => ({ table, time: timeOf(table, Number(answer?.now)) })),
    }),
    ({ rows }) => {
      if (!rows?.length) return (rows || failure) && el("p", { class: "no-tables" }, failure || t("home.tables.none"));
      const more = { id: "all-tables", type: "button", class: "button quiet", onclick: showAll };
      return [
        el("ul", { class: "table-list" }, rows.slice(0, most).map(tableRow)),
        rows.length > most && el("button", more, t("home.tables.all", { count: rows.length })),
      ];
    },
  );
  byId("tables").append(list.element);

  const call = region(
    "",
    () => answer?.tables.filter((table) => table.your_turn).map((table) => table.code) ?? [],
    (codes) => {
      document.title = codes.length ? `(${codes.length}) ${title}` : title;
      return codes.length ? waitingLink(codes) : t("home.lead");
    },
  );
  setChildren(byId("welcome"), call.element);

  async function refresh() {
    if (document.hidden && answer) return;
    try {
      answer = await myTables();
      failure = "";
    } catch (error) {
      failure = reasonOf(error);
    }
    list.update();
    call.update();
  }
  // Coming back by the browser's "back" also makes the page visible again.
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, REFRESH_MS);
  refresh();
}

/** @param {string[]} codes of the tables that wait for this guest */
function waitingLink(codes) {
  const href = codes.length === 1 ? tablePath(codes[0]) : "#mesas";
  const text = t("home.tables.waiting", { count: codes.length });
  return el("a", { id: "waiting", class: "waiting-link", href }, text, icon("next"));
}

/**
 * @param {ListedTable} table
 * @param {number} now
 */
function timeOf({ your_turn, deadline, updated }, now) {
  if (!your_turn || deadline === null || deadline <= now) return formatAgo((now - updated) / 1000);
  return t("home.tables.time_left", { time: formatTimeLeft(Math.floor((deadline - now) / 1000)) });
}

/** @param {{table: ListedTable, time: string}} row */
function tableRow({ table, time }) {
  const { code, game, seats } = table;
  const [standing, text] = standingOf(table);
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
      el("span", { class: "badge standing" }, standing === "won" && icon("crown"), text),
      el("span", { class: "listed-players" }, players),
      el("span", { class: "listed-time" }, time),
    ),
  );
}

/** @param {ListedTable} table */
function standingOf({ status, your_turn, you, seats }) {
  if (status !== "finished") {
    const standing = your_turn ? "yours" : status;
    return [standing, t(`home.tables.standing.${standing}`)];
  }
  const place = Number(seats[you]?.place);
  if (place !== 1) return ["placed", t(`home.tables.places.${place}`)];
  const standing = seats.filter((player) => player?.place === 1).length > 1 ? "tied" : "won";
  return [standing, t(`home.tables.standing.${standing}`)];
}
