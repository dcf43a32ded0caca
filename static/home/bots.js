/** Whom "Jogar contra bots" plays against. */
import { actionButton } from "../common/action.js";
import { LEVELS, choice, levelName } from "../common/choice.js";
import { openDialog } from "../common/dialog.js";
import { byId, el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { BOT_COUNTS, botSettings, playBots, saveBotSettings } from "../common/start.js";

export function showBotSummary() {
  const { level, count } = botSettings();
  byId("bot-summary").textContent = t("home.bots.summary", { count, level: levelName(level) });
}

export function openBotSettings() {
  const { level, count } = botSettings();
  const character = el("p", { class: "muted", "aria-live": "polite" }, t(`home.bots.character.${level}`));

  /** @param {Parameters<typeof saveBotSettings>[0]} change */
  function choose(change) {
    saveBotSettings(change);
    character.textContent = t(`home.bots.character.${botSettings().level}`);
    showBotSummary();
  }

  openDialog({
    title: t("home.bots.title"),
    body: [
      choice({
        name: "count",
        legend: t("home.bots.count"),
        values: BOT_COUNTS,
        chosen: count,
        onChange: (count) => choose({ count }),
      }),
      choice({
        name: "level",
        legend: t("home.bots.level"),
        values: LEVELS,
        chosen: level,
        label: levelName,
        onChange: (level) => choose({ level }),
      }),
      character,
    ],
    actions: actionButton({ id: "play-chosen-bots", class: "button moss" }, playBots, t("home.vale.bots")),
  });
}
