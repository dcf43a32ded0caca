/** The members' daily runs of A Forja, by day and by week. */
import { get, reasonOf } from "../common/api.js";
import { choice } from "../common/choice.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { region } from "../common/table/region.js";
import { DAILY_LINK } from "../forja/links.js";
import { sendDailies } from "../forja/page/sync.js";
import { Saves } from "../forja/saves/saves.js";
import { SaveStore } from "../forja/saves/store.js";
import { rankingTable, section, sharedPlaces } from "../site/parts.js";

/** @import { DailyRanking } from "../common/protocol.js" */

const PERIODS = /** @type {const} */ (["today", "yesterday", "week"]);
const REFRESH_MS = 20_000;

/** @param {import("./page.js").GroupView} view */
export function dailiesSection(view) {
  /** @type {DailyRanking | null} */
  let ranking = null;
  /** @type {(typeof PERIODS)[number]} */
  let period = "today";
  let [trouble, askedAt] = ["", 0];
  const store = new SaveStore(
    () => localStorage,
    () => {},
  );
  const table = region(
    "stack",
    () => ({
      rows: ranking?.[period],
      trouble,
      names: view.group.members.map(({ id, name }) => ({ id, name })),
      played: ranking?.today.some(({ player }) => player === view.group.you),
    }),
    ({ rows, names, played }) => {
      if (!rows) return trouble && el("p", { class: "error-text" }, trouble);
      const places = sharedPlaces(rows.map(({ passed, plays }) => `${passed}/${plays}`));
      const lines = rows.map(({ player, passed, plays }, n) => ({
        place: places[n],
        name: names.find(({ id }) => id === player)?.name ?? "",
        you: player === view.group.you,
        figures: [passed, plays],
      }));
      return [
        lines.length > 0
          ? rankingTable([t("group.dailies.rounds"), t("group.dailies.plays")], lines)
          : el("p", { class: "empty" }, t("group.dailies.none")),
        lines.length > 0 && el("p", { class: "muted small" }, t("group.dailies.proof")),
        !played && el("a", { class: "button", id: "play-daily", href: DAILY_LINK }, t("group.dailies.play")),
      ];
    },
  );
  const periods = choice({
    name: "daily-period",
    legend: t("group.standings.period"),
    legendHidden: true,
    values: [...PERIODS],
    chosen: period,
    label: (value) => t(`group.dailies.${value}`),
    onChange: (value) => {
      period = value;
      table.update();
    },
  });

  async function update() {
    if (Date.now() - askedAt < REFRESH_MS) return;
    askedAt = Date.now();
    // A run played before joining, or with no network, has not been sent yet.
    await sendDailies(new Saves(store));
    try {
      ranking = await get(`${view.path}/dailies`);
    } catch (error) {
      trouble = reasonOf(error);
    }
    table.update();
  }
  return { element: section("forja-do-dia", "calendar", t("group.dailies.title"), periods, table.element), update };
}
