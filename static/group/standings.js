/** Who is ahead in a group: this month, ever, by rating, and between any two members. */
import { get, reasonOf } from "../common/api.js";
import { choice } from "../common/choice.js";
import { openDialog } from "../common/dialog.js";
import { el, setChildren } from "../common/dom.js";
import { locale, t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { region } from "../common/table/region.js";
import { gameChoice, menu, rankingTable, ratingLines, section, sharedPlaces } from "../site/parts.js";
import { shareRanking } from "../site/ranking-picture.js";

/** @import { Group, HeadToHead } from "../common/protocol.js" */
/** @import { GroupView } from "./page.js" */

const PERIODS = ["month", "ever", "rating"];

/** @param {GroupView} view */
export function standingsSection(view) {
  let [game, period] = [view.group.last_settings?.game ?? "vale", "month"];
  const table = region(
    "stack",
    () => ({ ...standingsOf(view.group, game, period), rivals: view.group.members.length > 1 }),
    ({ rivals, ...ranking }) => {
      const picture = () => shareRanking({ ...ranking, title: view.group.title, filename: "turma.png" });
      const some = ranking.lines.length > 0;
      return [
        some
          ? rankingTable(ranking.columns, ranking.lines)
          : el("p", { class: "empty" }, t(`group.standings.none.${period}`)),
        some && period === "rating" && el("p", { class: "muted small" }, t("site.provisional")),
        el(
          "div",
          { class: "row even" },
          some &&
            el(
              "button",
              { id: "share-standings", type: "button", class: "button", onclick: picture },
              icon("image"),
              t("site.picture"),
            ),
          rivals &&
            el(
              "button",
              { id: "head-to-head", type: "button", class: "button", onclick: () => openHeadToHead(view) },
              t("group.standings.head_to_head"),
            ),
        ),
      ];
    },
  );
  const periods = choice({
    name: "period",
    legend: t("group.standings.period"),
    legendHidden: true,
    values: PERIODS,
    chosen: period,
    label: (value) => t(`group.standings.periods.${value}`),
    onChange: (value) => {
      period = value;
      table.update();
    },
  });
  const games = gameChoice("standings-game", game, (value) => {
    game = value;
    table.update();
  });
  return {
    element: section(
      "classificacao",
      "crown",
      t("group.standings.title"),
      el("div", { class: "choices" }, games, periods),
      table.element,
    ),
    update: table.update,
  };
}

/**
 * @param {Group} group
 * @param {string} game
 * @param {string} period
 */
function standingsOf(group, game, period) {
  const month = new Intl.DateTimeFormat(locale, { month: "long", year: "numeric", timeZone: "UTC" }).format(
    new Date(group.month),
  );
  const subtitle = `${t(`common.games.${game}`)} · ${period === "month" ? month : t(`group.standings.periods.${period}`)}`;
  if (period === "rating")
    return {
      subtitle,
      columns: [t("site.rating"), t("site.games_column")],
      lines: ratingLines(group.rankings[game], group.you),
    };
  const rows = (period === "month" ? group.month_standings : group.standings)[game];
  const names = new Map(group.members.map(({ id, name }) => [id, name]));
  const places = sharedPlaces(rows.map(({ wins, games }) => `${wins}/${games}`));
  const lines = rows.map(({ player, wins, games }, n) => ({
    place: places[n],
    name: names.get(player) ?? "",
    you: player === group.you,
    figures: [wins, games],
  }));
  return { subtitle, columns: [t("site.wins"), t("site.games_column")], lines };
}

/** @param {GroupView} view */
function openHeadToHead({ group, path }) {
  const result = el("div", { id: "rivalry", class: "stack", role: "status" });
  const [player, rival] = ["player", "rival"].map((id) =>
    menu(
      id,
      t(`group.standings.${id}`),
      group.members.map((member) => [member.id, member.name]),
      show,
    ),
  );
  player.value = group.you;
  rival.value = group.members.find((member) => member.id !== group.you)?.id ?? group.you;

  async function show() {
    const pair = () => `player=${player.value}&rival=${rival.value}`;
    const asked = pair();
    result.replaceChildren();
    try {
      /** @type {HeadToHead} */
      const { rivalries } = await get(`${path}/head-to-head?${asked}`);
      const lines = rivalries.map(({ game, games, wins, losses }) =>
        el(
          "p",
          { class: "duel" },
          el("b", { class: "score" }, `${wins} × ${losses}`),
          el("small", { class: "muted" }, `${t(`common.games.${game}`)} · ${t("site.games_played", { count: games })}`),
        ),
      );
      if (asked === pair())
        setChildren(result, lines.length ? lines : el("p", { class: "empty" }, t("group.standings.never_met")));
    } catch (error) {
      setChildren(result, el("p", { class: "error-text" }, reasonOf(error)));
    }
  }
  openDialog({
    title: t("group.standings.head_to_head"),
    body: [el("div", { class: "filters" }, player, rival), result],
  });
  show();
}
