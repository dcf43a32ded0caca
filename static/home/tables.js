/** "Minhas mesas", kept fresh while the page is in view. */
import { get, reasonOf } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { noteIsPlayer } from "../common/social/player.js";
import { showWaitingTurns } from "../common/social/waiting.js";
import { tablePath } from "../common/start.js";
import { region } from "../common/table/region.js";
import { rowOf, tableList } from "../site/table-list.js";

const REFRESH_MS = 30_000;
const SHOWN_AT_FIRST = 6;

export function showMyTables() {
  /** @type {import("../common/protocol.js").MyTables | undefined} */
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
    () => ({ failure, most, rows: answer?.tables.map((table) => rowOf(table, Number(answer?.now))) }),
    ({ rows }) => {
      if (!rows?.length)
        return (rows || failure) && el("p", { class: "no-tables empty" }, failure || t("home.tables.none"));
      const more = { id: "all-tables", type: "button", class: "button quiet", onclick: showAll };
      return [
        failure && el("p", { class: "error-text", role: "status" }, t("site.stale")),
        tableList(rows.slice(0, most)),
        rows.length > most && el("button", more, t("home.tables.all", { count: rows.length })),
      ];
    },
  );
  byId("tables").append(list.element);

  const call = region(
    "",
    () => answer?.tables.filter((table) => table.your_turn).map((table) => table.code) ?? [],
    (codes) => {
      showWaitingTurns(codes);
      return codes.length ? waitingLink(codes) : t("home.lead");
    },
  );
  setChildren(byId("welcome"), call.element);

  async function refresh() {
    if (document.hidden && answer) return;
    try {
      answer = await get("/api/me/tables");
      failure = "";
      if (answer?.tables.length) noteIsPlayer();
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

/** @param {string[]} codes of the tables that wait for this player */
function waitingLink(codes) {
  const href = codes.length === 1 ? tablePath(codes[0]) : "#mesas";
  const text = t("home.tables.waiting", { count: codes.length });
  return el("a", { id: "waiting", class: "waiting-link", href }, text, icon("next"));
}
