/** The ladder of bots, as players meet it: each level has a name, a face and a line about how it plays. */
import { el } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */
/** @import { Level } from "./table/types.js" */

/**
 * Weakest first.
 * @type {Level[]}
 */
export const LEVELS = ["easy", "beginner", "novice", "amateur", "regular", "medium", "hard"];

/** @type {(level: string) => string} */
export const botName = (level) => t(`common.bots.${level}.name`);

/**
 * It begins with a verb, so that it can follow the bot's name.
 * @type {(level: string) => string}
 */
export const botLine = (level) => t(`common.bots.${level}.line`);

/** @type {(level: string) => string} */
export const levelName = (level) => t(`common.levels.${level}`);

/**
 * The next rung: the first one for null, and none above the top.
 * @type {(level: Level | null) => Level | undefined}
 */
export const levelAbove = (level) => LEVELS[level ? LEVELS.indexOf(level) + 1 : 0];

/** @type {(level: string, ...worn: Child[]) => HTMLElement} */
export const botFace = (level, ...worn) => el("span", { class: "bot-face", "data-level": level }, ...worn);

/** @type {(level?: string | null) => HTMLElement} */
export const botMark = (level) =>
  el("span", { class: "badge bot-mark", title: level && levelName(level) }, t("common.seat.bot"));

/** @param {Level} level */
export function botCard(level) {
  const rung = t("common.ladder.rung", {
    level: levelName(level),
    rung: LEVELS.indexOf(level) + 1,
    total: LEVELS.length,
  });
  return el(
    "span",
    { class: "bot-card" },
    botFace(level),
    el(
      "span",
      null,
      el(
        "span",
        { class: "bot-title" },
        [el("b", { translate: "no" }, botName(level)), " ", botMark(), " "],
        el("small", { class: "bot-level" }, rung),
      ),
      " ",
      el("small", null, botLine(level)),
    ),
  );
}
