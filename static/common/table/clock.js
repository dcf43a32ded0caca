/** The running clock: a ring that empties, and the time left. */
import { announce } from "../announce.js";
import { el, svg } from "../dom.js";
import { formatTimeLeft } from "../duration.js";
import { t } from "../i18n.js";
import { tone } from "../sound.js";

const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;

/**
 * @param {import("./types.js").Table} table
 * @param {{urgent?: () => boolean}} [options] `urgent` says whether the time is this player's own
 */
export function clock(table, { urgent = () => false } = {}) {
  const circle = { cx: 10, cy: 10, r: 7.5, pathLength: 1 };
  const arc = svg("circle", { ...circle, class: "clock-arc" });
  const digits = el("span");
  const element = el(
    "span",
    { class: "clock", role: "timer", "aria-label": t("common.clock.label") },
    svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, svg("circle", circle), arc),
    digits,
  );
  let { deadline } = table.snapshot;
  let whole = table.snapshot.options.turn_seconds * 1000;
  let shown = -1;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function tick() {
    clearTimeout(timer);
    element.hidden = deadline === null;
    if (deadline === null) return;
    const left = Math.min(Math.max(0, deadline - table.now()), whole);
    const seconds = Math.ceil(left / 1000);
    digits.textContent = formatTimeLeft(seconds);
    arc.setAttribute("stroke-dasharray", `${left / whole} 1`);
    element.classList.toggle("low", seconds <= WARNING_SECONDS);
    if (seconds < shown && urgent()) warn(seconds);
    shown = seconds;
    if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
  }

  table.subscribe((message) => {
    if (table.snapshot.deadline !== deadline) {
      ({ deadline } = table.snapshot);
      // Not every choice gets the table's whole time, so a clock that starts before our eyes sets the ring's scale.
      const fresh = message.type === "event" && deadline !== null;
      whole = fresh ? Math.max(1, Number(deadline) - table.now()) : table.snapshot.options.turn_seconds * 1000;
      shown = -1;
    }
    tick();
  });
  tick();
  return element;
}

/** @param {number} seconds */
function warn(seconds) {
  if (seconds === WARNING_SECONDS) announce(t("common.clock.hurry", { count: seconds }));
  if (seconds === WARNING_SECONDS || (seconds > 0 && seconds <= TICKING_SECONDS)) {
    tone({ frequency: 1100, duration: 0.05, volume: 0.1, type: "triangle" });
  }
}
