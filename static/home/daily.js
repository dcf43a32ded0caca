/** The streak, beside the way into Forja do Dia. */
import { byId, el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { load } from "../common/storage.js";
import { streak, today } from "../forja/daily.js";

const FLAME = { path: "M12 3c0 5 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 0 1.5 1 2.5 2 2.5C9 9 10 5 12 3" };

export function showStreak() {
  const { days } = load("forja:days", /** @type {{days?: unknown}} */ ({}));
  const count = Array.isArray(days) ? streak(days, today()) : 0;
  if (!count) return;
  const label = t("home.forja.streak", { count });
  byId("daily").append(el("span", { class: "badge streak", role: "img", "aria-label": label }, icon(FLAME), count));
}
