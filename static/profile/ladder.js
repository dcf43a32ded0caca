/** How far up the ladder of bots a player has come. */
import { actionButton } from "../common/action.js";
import { botCard, botFace, botName, levelAbove, levelName, LEVELS } from "../common/bots.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { challengeBots } from "../common/start.js";
import { section } from "../site/parts.js";

/** @param {import("../common/table/types.js").Level | null} best the strongest that they have beaten */
export function ladderSection(best) {
  const next = levelAbove(best);
  const reached = best ? LEVELS.indexOf(best) : -1;
  return section(
    "bots",
    "bot",
    t("profile.ladder.title"),
    el(
      "div",
      { class: "ladder", "aria-hidden": true },
      LEVELS.map((level, rung) =>
        el("span", { class: rung > reached ? "ahead" : null }, botFace(level), botName(level)),
      ),
    ),
    el(
      "p",
      null,
      best ? t("profile.ladder.best", { name: botName(best), level: levelName(best) }) : t("profile.ladder.none"),
    ),
    next && [
      botCard(next),
      actionButton(
        { id: "next-bot" },
        () => challengeBots(next, 1),
        t("profile.ladder.challenge", { name: botName(next) }),
      ),
    ],
  );
}
