/** Forja do Dia on the home page: whether it is done, the streak, and the time to the next. */
import { byId, el } from "../common/dom.js";
import { formatTimeLeft } from "../common/duration.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { load } from "../common/storage.js";
import { secondsToMidnight, streak, today } from "../forja/daily.js";

const FLAME = { path: "M12 3c0 5 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 0 1.5 1 2.5 2 2.5C9 9 10 5 12 3" };
const REFRESH_MS = 1000;

/**
 * One of the solo game's lists, read without loading its rules.
 * @param {string} part
 * @returns {any[]}
 */
function saved(part) {
  const list = load(`forja:${part}`, /** @type {Record<string, unknown>} */ ({}))[part];
  return Array.isArray(list) ? list : [];
}

export function showDaily() {
  const badge = el("span", { class: "badge streak", role: "img" });
  const status = byId("daily-status");
  let [days, results] = [saved("days"), saved("results")];

  function draw() {
    const count = streak(days, today());
    badge.replaceChildren(icon(FLAME), String(count));
    badge.setAttribute("aria-label", t("home.forja.streak", { count }));
    if (count) byId("daily").append(badge);
    else badge.remove();
    const state = results.some((result) => result?.day === today())
      ? "done"
      : days.includes(today())
        ? "begun"
        : "waiting";
    status.textContent = t(`home.forja.daily_${state}`, { time: formatTimeLeft(secondsToMidnight()) });
  }

  draw();
  setInterval(draw, REFRESH_MS);
  for (const event of ["pageshow", "storage"])
    addEventListener(event, () => ([days, results] = [saved("days"), saved("results")]));
}
