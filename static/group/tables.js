/** A group's tables that are waiting or under way, and opening another. */
import { actionButton } from "../common/action.js";
import { post } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { goTo, tablePath } from "../common/start.js";
import { region } from "../common/table/region.js";
import { badgesOf } from "../site/options.js";
import { section } from "../site/parts.js";
import { rowOf, tableList } from "../site/table-list.js";

/** @type {Record<string, number>} The host can change these in the lobby. */
const FIRST_SEATS = { vale: 3, forja: 5 };

/** @param {import("./page.js").GroupView} view */
export function tablesSection(view) {
  /** @type {(game: string, options?: Record<string, any>) => Promise<unknown>} */
  async function open(game, options = { first: "random" }) {
    const { id, you, members } = view.group;
    const name = members.find((member) => member.id === you)?.name;
    const seats = options.bot_levels?.length ?? FIRST_SEATS[game];
    // Showing a table to strangers is a choice for each table.
    const { code } = await post("/api/tables", { ...options, open: false, game, name, seats, group: id });
    return goTo(tablePath(code));
  }

  const buttons = region(
    "stack",
    () => view.group.last_settings,
    (last) => {
      const game = last?.game ?? "vale";
      const other = game === "vale" ? "forja" : "vale";
      const name = t(`common.games.${game}`);
      return [
        el(
          "div",
          { class: "row even" },
          actionButton(
            { id: "new-table", class: "button moss large", "aria-describedby": "last-settings" },
            () => open(game, last?.options),
            t("group.tables.new"),
          ),
          actionButton(
            { id: "other-game" },
            () => open(other),
            t("group.tables.other", { game: t(`site.games.${other}`) }),
          ),
        ),
        el(
          "p",
          { id: "last-settings", class: "muted small" },
          t(last ? "group.tables.as_last" : "group.tables.first", { game: name }),
        ),
        last && badgesOf(game, { ...last.options, open: false }),
      ];
    },
  );
  const list = region(
    "",
    () => view.group.tables.map((table) => rowOf(table, view.group.now)),
    (rows) => rows.length > 0 && tableList(rows),
  );
  const update = () => [buttons, list].forEach((part) => part.update());
  return { element: section("mesas", "tiles", t("group.tables.title"), list.element, buttons.element), update };
}
