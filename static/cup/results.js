/** A cup's standings, rounds and podium. */
import { el } from "../common/dom.js";
import { locale, t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { tablePath } from "../common/start.js";
import { rankingTable, section } from "../site/parts.js";
import { shareRanking } from "../site/ranking-picture.js";

/** @import { Cup, CupGame } from "../common/protocol.js" */

const NUMBER = new Intl.NumberFormat(locale);
const STEPS = 3;

/** @param {Cup} cup */
function rankingOf({ system, standings }) {
  const swiss = system === "swiss";
  return {
    columns: [t("cup.points"), ...(swiss ? ["Buchholz"] : [])],
    lines: standings.map(({ place, name, you, withdrawn, points, buchholz }) => ({
      place,
      name,
      you,
      note: withdrawn ? t("cup.withdrew") : undefined,
      figures: [points, ...(swiss ? [buchholz] : [])].map((figure) => NUMBER.format(figure)),
    })),
  };
}

/** @param {Cup} cup */
export function standingsSection(cup) {
  if (cup.status === "open") {
    const lines = cup.standings.map(({ name, you }) =>
      el("li", null, el("span", null, el("bdi", null, name), you && el("span", { class: "badge" }, t("site.you")))),
    );
    return section(
      "inscritos",
      "group",
      t("cup.entrants", { count: cup.entrants }),
      el("ul", { class: "lines" }, lines),
    );
  }
  const { columns, lines } = rankingOf(cup);
  return section(
    "classificacao",
    "crown",
    t("cup.standings"),
    rankingTable(columns, lines),
    el("p", { class: "muted small" }, t(`cup.tie_break.${cup.system}`)),
  );
}

/** @param {Cup} cup */
export function podium(cup) {
  const top = cup.standings.filter(({ place }) => place <= STEPS);
  const steps = top.map(({ place, name }) =>
    el("li", { "data-place": place }, el("bdi", null, name), el("span", { class: "step" }, place)),
  );
  const share = () =>
    shareRanking({
      ...rankingOf(cup),
      title: cup.title,
      subtitle: `${cup.group_title} · ${t(`common.games.${cup.game}`)}`,
      filename: "copa.png",
    });
  return [
    el("ol", { id: "podium", class: "cup-podium" }, steps),
    el(
      "button",
      { id: "share-podium", type: "button", class: "button primary", onclick: share },
      icon("image"),
      t("cup.share"),
    ),
  ];
}

/** @param {Cup} cup */
export function roundsSection({ games, standings, round }) {
  if (!games.length) return null;
  const name = (/** @type {number} */ number) =>
    el("bdi", null, standings.find((entrant) => entrant.number === number)?.name);

  /** @param {CupGame} game */
  function line({ first, second, code, first_points, second_points }) {
    if (second === null)
      return el(
        "li",
        null,
        el("span", { class: "pairing" }, name(first), el("b", null, "1"), el("span", { class: "muted" }, t("cup.bye"))),
      );
    const points = [first_points, second_points].map((each) => (each === 0.5 ? "½" : each));
    const score =
      first_points === null
        ? el("span", { class: "badge" }, t("cup.under_way"))
        : el("b", null, points.join(" × "), !code && el("small", { class: "muted" }, t("cup.walkover")));
    return el(
      "li",
      null,
      el(code ? "a" : "span", { class: "pairing", href: code && tablePath(code) }, name(first), score, name(second)),
    );
  }

  const rounds = Array.from({ length: round }, (_, index) => round - index).map((number) => [
    el("h3", null, t("cup.status.playing", { round: number })),
    el("ul", { class: "lines" }, games.filter((game) => game.round === number).map(line)),
  ]);
  return section("rodadas", "history", t("cup.pairings"), rounds);
}
