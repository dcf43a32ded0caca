/** All of a player's finished games, and how they stand against each rival. */
import { actionButton } from "../common/action.js";
import { get } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { GAMES, menu, section } from "../site/parts.js";
import { gamePages } from "../site/table-list.js";

/** @import { Rivalry } from "../common/protocol.js" */

const RIVALS_ON_A_PAGE = 10;

/** @param {Rivalry[]} rivalries */
export function gamesSection(rivalries) {
  const pages = gamePages("/api/me/games", t("profile.games.none"));
  const show = () => pages.show({ game: game.value, outcome: outcome.value, rival: rival.value });
  /** @type {(name: string, options: [string, string][]) => HTMLSelectElement} */
  const filter = (name, options) =>
    menu(`filter-${name}`, t(`profile.games.${name}`), [["", t(`profile.games.${name}`)], ...options], show);
  const game = filter(
    "game",
    GAMES.map((name) => [name, t(`site.games.${name}`)]),
  );
  const outcome = filter("outcome", [
    ["won", t("profile.games.won")],
    ["lost", t("profile.games.lost")],
  ]);
  const rival = filter("rival", [...new Map(rivalries.map((each) => [each.rival, each.name]))]);
  const element = section(
    "partidas",
    "history",
    t("profile.games.title"),
    el("div", { class: "filters" }, game, outcome, rival),
    pages.element,
  );
  show();

  /** @param {Rivalry} rivalry */
  function showRival(rivalry) {
    if (![...rival.options].some((option) => option.value === rivalry.rival))
      rival.add(new Option(rivalry.name, rivalry.rival));
    [game.value, outcome.value, rival.value] = [rivalry.game, "", rivalry.rival];
    show().then(() => element.scrollIntoView());
  }
  return { element, showRival };
}

/**
 * @param {Rivalry[]} firstPage
 * @param {(rivalry: Rivalry) => void} onChoose
 */
export function rivalsSection(firstPage, onChoose) {
  if (!firstPage.length) return null;
  const list = el("ul", { class: "lines" });
  const more = actionButton(
    { id: "more-rivals", class: "button quiet" },
    async () => add((await get(`/api/me/rivals?offset=${list.children.length}`)).rivals),
    t("site.tables.more"),
  );

  /** @param {Rivalry[]} page */
  function add(page) {
    for (const rivalry of page) {
      const { name, game, games, wins, losses } = rivalry;
      const details = `${t(`site.games.${game}`)} · ${t("site.games_played", { count: games })}`;
      const open = el(
        "button",
        { type: "button", class: "text-button", onclick: () => onChoose(rivalry) },
        el("bdi", null, name),
        el("small", { class: "muted" }, details),
      );
      list.append(el("li", null, open, el("b", { class: "score" }, `${wins} × ${losses}`)));
    }
    more.hidden = page.length < RIVALS_ON_A_PAGE;
  }
  add(firstPage);
  return section(
    "rivais",
    "flag",
    t("profile.rivals.title"),
    el("p", { class: "muted small" }, t("profile.rivals.note")),
    list,
    more,
  );
}
