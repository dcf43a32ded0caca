/** The lobby's seats: who is here, and what takes the empty ones. */
import { actionButton, attempt } from "../action.js";
import { botPicker } from "../bot-picker.js";
import { botFace, botLine, botMark, botName, levelName } from "../bots.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { nameField, rememberName, standInName } from "../name.js";
import { seatLabel } from "../seats.js";
import { ownSeat } from "./facts.js";
import { region } from "./region.js";
import { sitDown } from "./seating.js";

/** @import { Seat } from "./types.js" */

const PENCIL = { path: "m4 20 1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5" };

/**
 * @param {import("./connection.js").Connection} table
 * @param {import("./settings.js").Settings} settings
 * @param {boolean} hasBots
 */
export function seatList(table, settings, hasBots) {
  const hosting = () => table.snapshot.you !== null && table.snapshot.you === table.snapshot.host;

  /**
   * @param {Seat} player
   * @param {number} seat
   */
  function takenSeat({ name, online, bot, expected }, seat) {
    const { you, host } = table.snapshot;
    const label = t("lobby.seats.free", { name });
    const free = { id: `free-${seat}`, class: "icon-button", "aria-label": label, title: label };
    return [
      seat === you && el("span", { class: "badge" }, t("lobby.seats.you")),
      seat === host && el("span", { class: "badge" }, icon("crown"), t("lobby.seats.host")),
      seat !== you &&
        (expected || !online) &&
        !bot &&
        el("span", { class: "badge offline" }, expected ? t("lobby.seats.expected") : t("lobby.seats.offline")),
      seat === you && iconButton(PENCIL, t("lobby.seats.rename"), () => askName(table), { id: "rename" }),
      seat !== you && hosting() && actionButton(free, () => table.send("free_seat", { seat }), icon("close")),
    ];
  }

  /** @param {number} seat */
  function emptySeat(seat) {
    const { seats, arriving } = table.snapshot;
    const emptyBefore = seats.slice(0, seat).filter((player) => !player).length;
    const newcomer = emptyBefore < arriving && el("span", { class: "badge arriving" }, t("lobby.seats.arriving"));
    return newcomer ? [newcomer] : botFor(seat);
  }

  /** @param {number} seat */
  function botFor(seat) {
    if (!hasBots) return [];
    const chosen = settings.current.bot_levels[seat];
    const bot = [
      botFace(chosen),
      el("b", { translate: "no" }, botName(chosen)),
      " ",
      botMark(),
      " ",
      el("small", null, levelName(chosen)),
    ];
    if (!hosting()) return [el("span", { class: "bot-choice", title: botLine(chosen) }, bot)];
    const button = { id: `bot-${seat}`, type: "button", class: "bot-choice button", "aria-haspopup": "dialog" };
    const purpose = el("span", { class: "visually-hidden" }, `${t("lobby.seats.level", { seat: seat + 1 })}: `);
    return [el("button", { ...button, onclick: () => askBot(seat) }, purpose, bot, icon("next"))];
  }

  /** @param {number} seat */
  function askBot(seat) {
    const title = t("lobby.seats.level", { seat: seat + 1 });
    const levels = () => settings.current.bot_levels;
    const picker = botPicker({
      name: `level-${seat}`,
      legend: title,
      chosen: levels()[seat],
      onChange: (level) => settings.change({ bot_levels: levels().map((old, each) => (each === seat ? level : old)) }),
    });
    const done = { id: "bot-chosen", type: "button", class: "button primary", onclick: () => dialog.close() };
    const dialog = openDialog({
      title,
      body: picker,
      actions: el("button", done, t("lobby.seats.bot_chosen")),
      // A change redraws the list, so the button that opened this is no longer there to take the focus back.
      onClose: () => document.getElementById(`bot-${seat}`)?.focus(),
    });
  }

  return region(
    "",
    () => {
      const { seats, you, host, arriving } = table.snapshot;
      return { seats, you, host, arriving, levels: settings.current.bot_levels };
    },
    ({ seats }) =>
      el(
        "ol",
        { class: "seat-list" },
        seats.map((player, seat) =>
          el(
            "li",
            { class: player ? "taken" : "empty" },
            seatLabel({ seats }, seat),
            player ? takenSeat(player, seat) : emptySeat(seat),
          ),
        ),
      ),
  );
}

/** @param {import("./connection.js").Connection} table */
function askName(table) {
  const button = el("button", { class: "button primary" }, t("lobby.seats.save_name"));
  const form = el("form", { class: "stack" }, nameField({ draft: ownSeat(table.snapshot)?.name ?? "" }), button);
  const dialog = openDialog({ title: t("lobby.seats.rename"), body: form });
  const input = form.querySelector("input");
  input?.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input?.value.trim() ?? "";
    attempt(button, async () => {
      await sitDown(table, typed || standInName());
      rememberName(typed);
      dialog.close();
    });
  });
}
