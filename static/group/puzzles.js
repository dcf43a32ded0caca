/** Who in the group has solved O Vale's daily puzzle. */
import { get, reasonOf } from "../common/api.js";
import { choice } from "../common/choice.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { region } from "../common/table/region.js";
import { PUZZLE_LINK } from "../puzzle/links.js";
import { isSolved, markRow } from "../puzzle/marks.js";
import { rankingTable, section, sharedPlaces } from "../site/parts.js";

const DAYS = /** @type {const} */ (["today", "yesterday"]);
const REFRESH_MS = 20_000;

/** @param {import("./page.js").GroupView} view */
export function puzzlesSection(view) {
  /** @type {import("../common/protocol.js").PuzzleRanking | null} */
  let ranking = null;
  /** @type {(typeof DAYS)[number]} */
  let day = "today";
  let [trouble, askedAt] = ["", 0];
  const table = region(
    "stack",
    () => ({
      rows: ranking?.[day],
      trouble,
      names: view.group.members.map(({ id, name }) => ({ id, name })),
      played: ranking?.today.some(({ player }) => player === view.group.you),
    }),
    ({ rows, names, played }) => {
      if (!rows) return trouble && el("p", { class: "error-text" }, trouble);
      const places = sharedPlaces(rows.map(({ marks }) => isSolved(marks) && marks.length));
      const lines = rows.map(({ player, marks }, n) => ({
        place: isSolved(marks) ? places[n] : "–",
        name: names.find(({ id }) => id === player)?.name ?? "",
        you: player === view.group.you,
        figures: [markRow(marks)],
      }));
      return [
        lines.length > 0
          ? rankingTable([t("puzzle.group.tries")], lines)
          : el("p", { class: "empty" }, t("puzzle.group.none")),
        !played && el("a", { class: "button", id: "play-puzzle", href: PUZZLE_LINK }, t("puzzle.play_today")),
      ];
    },
  );
  const days = choice({
    name: "puzzle-day",
    legend: t("group.standings.period"),
    legendHidden: true,
    values: [...DAYS],
    chosen: day,
    label: (value) => t(`group.dailies.${value}`),
    onChange: (value) => {
      day = value;
      table.update();
    },
  });

  async function update() {
    if (Date.now() - askedAt < REFRESH_MS) return;
    askedAt = Date.now();
    try {
      ranking = await get(`${view.path}/puzzles`);
    } catch (error) {
      trouble = reasonOf(error);
    }
    table.update();
  }
  return { element: section("desafio-do-dia", "bulb", t("puzzle.title"), days, table.element), update };
}
