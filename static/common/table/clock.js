/** The running clock, as a ring that empties beside the time left, and each player's time bank. */
import { announce } from "../announce.js";
import { el, svg } from "../dom.js";
import { formatTimeLeft } from "../duration.js";
import { t } from "../i18n.js";
import { tone } from "../sound.js";
import { clockMatters } from "./facts.js";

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
  const { bank_seconds: bank = 0, turn_seconds } = table.snapshot.options;
  const usual = (bank || turn_seconds) * 1000;
  /** @type {number | null} */
  let deadline = null;
  let whole = usual;
  let shown = -1;
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    element.hidden = deadline === null;
    if (deadline === null) return;
    const left = Math.min(Math.max(0, deadline - table.now()), whole);
    element.hidden = !clockMatters(table.snapshot.seats, left);
    const seconds = Math.ceil(left / 1000);
    digits.textContent = bank ? formatBank(seconds) : formatTimeLeft(seconds);
    arc.setAttribute("stroke-dasharray", `${left / whole} 1`);
    element.classList.toggle("low", seconds <= WARNING_SECONDS);
    if (seconds < shown && urgent()) warn(seconds);
    shown = seconds;
    if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
  }

  /** @param {{event?: string, type?: string}} [message] */
  function update({ event } = {}) {
    if (table.snapshot.deadline !== deadline) {
      ({ deadline } = table.snapshot);
      const left = Math.max(1, Number(deadline) - table.snapshot.now);
      // Some choices get less than the usual time, so a clock that is seen to start sets the ring's scale.
      whole = event && event !== "resumed" && !bank ? left : Math.max(usual, left);
      shown = -1;
    }
    tick();
  }

  table.subscribe(update);
  update();
  return element;
}

/**
 * One seat's time bank, or null at a table that has none.
 * @param {import("./types.js").Table} table
 * @param {number} seat
 * @param {() => boolean} isRunning whether the table is waiting for this seat
 */
export function timeBank(table, seat, isRunning) {
  if (!table.snapshot.banks) return null;
  const element = el("span", { class: "time-bank", role: "timer", title: t("lobby.time.bank") });
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    const { banks, deadline } = table.snapshot;
    const running = deadline !== null && isRunning();
    const left = Math.max(0, Math.min(banks?.[seat] ?? 0, running ? deadline - table.now() : Infinity));
    element.textContent = formatBank(Math.ceil(left / 1000));
    element.classList.toggle("running", running);
    element.classList.toggle("low", left <= WARNING_SECONDS * 1000);
    if (running && left > 0) timer = setTimeout(tick, left % 1000 || 1000);
  }

  table.subscribe(tick);
  tick();
  return element;
}

/**
 * Under an hour a bank shows its seconds, as a chess clock does.
 * @param {number} seconds
 */
function formatBank(seconds) {
  if (seconds >= 3600) return formatTimeLeft(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} seconds */
function warn(seconds) {
  if (seconds === WARNING_SECONDS) announce(t("common.clock.hurry", { count: seconds }));
  if (seconds === WARNING_SECONDS || (seconds > 0 && seconds <= TICKING_SECONDS)) {
    tone({ frequency: 1100, duration: 0.05, volume: 0.1, type: "triangle" });
  }
}
