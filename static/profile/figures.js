/** A player's totals, ratings and charts, and their bests in A Forja. */
import { patch } from "../common/api.js";
import { el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { streak, today } from "../forja/daily.js";
import { syncProgress } from "../forja/page/sync.js";
import { Saves } from "../forja/saves/saves.js";
import { SaveStore } from "../forja/saves/store.js";
import { GAMES, section, tickBox } from "../site/parts.js";
import { featureChart, ratingCurve } from "./charts.js";

/** @import { Profile, Statistics } from "../common/protocol.js" */

/** @param {[string, string | number | undefined][]} named those with no value are left out */
function figures(named) {
  const given = named.filter(([, value]) => value !== undefined);
  const items = given.map(([name, value]) =>
    el("div", null, el("dt", null, t(`profile.figures.${name}`, { count: Number(value) })), el("dd", null, value)),
  );
  return el("dl", { class: "figures" }, items);
}

/** @type {(profile: Profile, statistics: Statistics) => HTMLElement[]} */
export function figureSections(profile, { totals, curves, points_by_feature }) {
  const played = GAMES.filter((game) => totals[game]);
  const sections = played.map((game) => {
    const [{ games, wins, best }, rating] = [totals[game], profile.ratings[game]];
    return section(
      `figures-${game}`,
      game === "vale" ? "tiles" : "group",
      t(`common.games.${game}`),
      figures([
        ["games", games],
        ["wins", wins],
        ["best", best],
        ["rating", rating && `${rating.value}${rating.provisional ? "?" : ""}`],
      ]),
      game === "vale" && points_by_feature.length > 0 && featureChart(points_by_feature),
      rating && ratingCurve(curves[game]),
      rating?.provisional && el("p", { class: "muted small" }, t("site.provisional")),
    );
  });
  if (Object.keys(profile.ratings).length && document.documentElement.dataset.publicPlay) {
    const store = (/** @type {boolean} */ in_ranking) => patch("/api/me", { in_ranking });
    sections.at(-1)?.append(tickBox("in-ranking", t("profile.in_ranking"), profile.in_ranking, store));
  }
  return sections;
}

export function forjaSection() {
  const saves = new Saves(
    new SaveStore(
      () => localStorage,
      () => {},
    ),
  );
  const body = el("div");
  const element = section("forja", "calendar", t("profile.forja"), body);
  const draw = () => {
    const { bests, days } = saves;
    element.hidden = !bests.word;
    setChildren(
      body,
      figures([
        ["round", bests.round],
        ["best", bests.score],
        ["word", bests.word?.word.toUpperCase()],
        ["streak", streak(days, today())],
      ]),
    );
  };
  draw();
  syncProgress(saves).then(draw);
  return element;
}
