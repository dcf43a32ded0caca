/** Blocking and reporting someone at a table that brought strangers together. */
import { actionButton } from "../action.js";
import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { seatLabel } from "../seats.js";
import { peopleAt } from "./facts.js";

/** @import { Snapshot, Table } from "./types.js" */

/** @type {import("../protocol.js").Report["reason"][]} */
const REASONS = ["name", "stalling", "cheating", "other"];

/**
 * The seats that this player may block or report.
 * @param {Snapshot} snapshot
 */
export function strangersAt(snapshot) {
  const { among_strangers, you } = snapshot;
  const offered = among_strangers && you !== null && "publicPlay" in document.documentElement.dataset;
  return offered ? peopleAt(snapshot).filter((seat) => seat !== you) : [];
}

/** @param {Table} table */
export function safetyButton(table) {
  const attributes = { type: "button", class: "button quiet safety-button", onclick: () => openSafety(table) };
  const button = el("button", attributes, icon("shield"), t("lobby.safety.title"));
  const update = () => (button.hidden = strangersAt(table.snapshot).length === 0);
  table.subscribe(update);
  update();
  return button;
}

/** @param {Table} table */
export function openSafety(table) {
  const occupants = () => JSON.stringify(table.snapshot.seats.map((player) => player?.name));
  const shown = occupants();
  // In a lobby a seat can change hands, and its number would then name someone else.
  const stopListening = table.subscribe(() => occupants() === shown || dialog.close());
  const dialog = openDialog({
    title: t("lobby.safety.title"),
    className: "safety",
    body: strangersAt(table.snapshot).map((seat) => section(table.snapshot, seat)),
    onClose: stopListening,
  });
}

/** @type {(snapshot: Snapshot, seat: number) => HTMLElement} */
function section(snapshot, seat) {
  const reason = el(
    "select",
    { class: "field", "aria-label": t("lobby.safety.reason") },
    REASONS.map((value) => el("option", { value }, t(`lobby.safety.reasons.${value}`))),
  );

  /** @type {(verb: "block" | "report", control: HTMLElement, details: () => object) => HTMLElement} */
  function row(verb, control, details) {
    async function send() {
      await post(`/api/tables/${snapshot.code}/${verb}`, { seat, ...details() });
      const done = el("p", { tabindex: -1 }, icon("check"), " ", t(`lobby.safety.${verb}_done`));
      element.replaceWith(done);
      done.focus();
    }
    const button = actionButton({ id: `${verb}-${seat}`, class: "button danger" }, send, t(`lobby.safety.${verb}`));
    const element = el("div", { class: "row" }, control, button);
    return element;
  }

  return el(
    "section",
    { class: "stack" },
    el("h3", null, seatLabel(snapshot, seat)),
    row("block", el("p", { class: "muted" }, t("lobby.safety.block_hint")), () => ({})),
    row("report", reason, () => ({ reason: reason.value })),
  );
}
