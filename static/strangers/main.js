/** /jogar: the queue, open tables, games to watch, and the server's ranking. */
import { get } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-tap.js";
import { t } from "../common/i18n.js";
import { tablePath } from "../common/start.js";
import { region } from "../common/table/region.js";
import { badgesOf } from "../site/options.js";
import { gameChoice, rankingTable, ratingLines, section } from "../site/parts.js";
import { goneCard, keepFresh } from "../site/polling.js";
import { searchSection } from "./search.js";

/** @import { OpenTable, OpenTables, Ranking } from "../common/protocol.js" */

const REFRESH_MS = 5000;

/** @type {OpenTables | undefined} */
let listed;
/** @type {Record<string, Ranking | undefined>} */
const rankings = {};
let rankedGame = "vale";

/** @param {OpenTable} table */
function tableCard({ code, game, status, seats, options }) {
  const free = seats.filter((name) => name === null).length;
  return el(
    "li",
    null,
    el(
      "a",
      { id: `table-${code}`, class: status === "lobby" ? "listed-table yours" : "listed-table", href: tablePath(code) },
      el("span", { class: "listed-name" }, el("b", null, t(`common.games.${game}`))),
      el(
        "span",
        { class: "badge standing" },
        status === "lobby" ? t("strangers.free_seats", { count: free }) : t("strangers.watch_action"),
      ),
      el(
        "span",
        { class: "listed-players whole-row" },
        seats.map((name) => name && el("bdi", null, name)),
      ),
      el("div", { class: "whole-row" }, badgesOf(game, { ...options, open: false })),
    ),
  );
}

/** @param {"tables" | "watch"} which */
function list(which) {
  return region(
    "",
    () => listed?.[which],
    (tables) =>
      tables &&
      (tables.length
        ? el("ul", { class: "table-list" }, tables.map(tableCard))
        : el("p", { class: "empty" }, t(`strangers.none.${which}`))),
  );
}

const [open, watch] = [list("tables"), list("watch")];
const ranking = region(
  "stack",
  () => rankings[rankedGame]?.players,
  (players) =>
    players &&
    (players.length
      ? rankingTable([t("site.rating"), t("site.games_column")], ratingLines(players))
      : el("p", { class: "empty" }, t("strangers.none.ranking"))),
);

const polling = keepFresh({
  ask: async () => {
    const game = rankedGame;
    rankings[game] ??= await get(`/api/ranking/${game}`);
    return /** @type {Promise<OpenTables>} */ (get("/api/open-tables"));
  },
  show: (answer) => {
    listed = answer;
    for (const part of [open, watch, ranking]) part.update();
  },
  onGone: (refusal) => setChildren(byId("site"), goneCard(refusal)),
  every: REFRESH_MS,
});
const games = gameChoice("ranking-game", rankedGame, (game) => {
  rankedGame = game;
  ranking.update();
  polling.refresh();
});

ignoreDoubleTaps();
setChildren(
  byId("site"),
  el("header", { class: "page-head" }, el("h1", null, t("strangers.title"))),
  el(
    "div",
    { class: "columns" },
    el(
      "div",
      { class: "stack" },
      searchSection(),
      section("mesas", "tiles", t("strangers.tables"), open.element),
      section("assistir", "eye", t("strangers.watch"), watch.element),
    ),
    section(
      "ranking",
      "crown",
      t("strangers.ranking"),
      games,
      ranking.element,
      el("p", { class: "muted small" }, t("strangers.ranking_note")),
    ),
  ),
);
