/** Whom "Jogar contra bots" plays against. */
import { actionButton } from "../common/action.js";
import { botPicker } from "../common/bot-picker.js";
import { botName, levelName } from "../common/bots.js";
import { choice } from "../common/choice.js";
import { openDialog } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { BOT_COUNTS, botSettings, playBots, saveBotSettings } from "../common/start.js";

export function showBotSummary() {
  const { level, count } = botSettings();
  byId("bot-summary").textContent = t("home.bots.summary", { count, name: botName(level), level: levelName(level) });
}

export function openBotSettings() {
  const { level, count } = botSettings();

  /** @param {Parameters<typeof saveBotSettings>[0]} change */
  function choose(change) {
    saveBotSettings(change);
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
      botPicker({ name: "level", legend: t("home.bots.level"), chosen: level, onChange: (level) => choose({ level }) }),
    ],
    actions: actionButton({ id: "play-chosen-bots", class: "button moss" }, playBots, t("home.vale.bots")),
  });
}
