/** A group's cups, and the form for a new one. */
import { post } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { goTo } from "../common/start.js";
import { clockFields } from "../common/table/option-fields.js";
import { region } from "../common/table/region.js";
import { OFFERED } from "../site/options.js";
import { formDialog, gameChoice, labelled, section, tickBox } from "../site/parts.js";

/** @import { GroupView } from "./page.js" */

const DAY = 86_400;

/** @param {GroupView} view */
export function cupsSection(view) {
  const list = region(
    "",
    () => view.group.cups,
    (cups) => {
      const cards = cups.map(({ id, title, game, status, round, entrants }) =>
        el(
          "li",
          null,
          el(
            "a",
            { class: status === "finished" ? "listed-table" : "listed-table yours", href: `/copa/${id}` },
            el("span", { class: "listed-name" }, el("b", null, el("bdi", null, title))),
            el("span", { class: "badge standing" }, t(`cup.status.${status}`, { round })),
            el(
              "span",
              { class: "listed-players muted whole-row" },
              `${t(`common.games.${game}`)} · ${t("site.people", { count: entrants })}`,
            ),
          ),
        ),
      );
      return cards.length
        ? el("ul", { class: "table-list" }, cards)
        : el("p", { class: "muted small" }, t("cup.pitch"));
    },
  );
  const create = el(
    "button",
    { id: "new-cup", type: "button", class: "button", onclick: () => askForCup(view) },
    t("cup.new"),
  );
  return { element: section("copas", "trophy", t("cup.plural"), list.element, create), update: list.update };
}

/** @param {GroupView} view */
function askForCup(view) {
  const title = el("input", { id: "cup-title", class: "field", value: t("cup.default_title") });
  let game = "vale";
  /** @param {string} name */
  const plainRules = (name) => ({ turn_seconds: name === "vale" ? 60 : 120, bank_seconds: 0, increment_seconds: 0 });
  let [options, rated] = [plainRules(game), false];

  /** @param {object} change */
  function choose(change) {
    options = { ...options, ...change };
    rules.update();
  }
  const rules = region(
    "stack",
    () => ({ game, options }),
    () => {
      // A cup of either game can be played a move a day.
      const offered = { ...OFFERED[game], clocks: [...OFFERED[game].clocks, DAY] };
      return el("div", { class: "stack" }, clockFields(offered, options, choose), offered.fields?.(options, choose));
    },
  );
  const games = gameChoice("cup-game", game, (chosen) => {
    [game, options] = [chosen, plainRules(chosen)];
    rules.update();
  });
  formDialog({
    title: t("cup.new"),
    fields: [
      labelled(t("site.name"), title),
      games,
      rules.element,
      tickBox("cup-rated", t("cup.rated"), rated, (on) => (rated = on)),
    ],
    action: t("cup.create"),
    submit: async () => {
      const { id } = await post(`${view.path}/cups`, { ...options, title: title.value, game, rated });
      await goTo(`/copa/${id}`);
    },
  });
}
