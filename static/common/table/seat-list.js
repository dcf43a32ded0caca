/** The lobby's seats: who is here, and what takes the empty ones. */
import { actionButton, attempt } from "../action.js";
import { LEVELS, choice, levelName } from "../choice.js";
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
    if (!hosting()) return [el("span", { class: "badge" }, icon("bot"), levelName(chosen))];
    const levels = choice({
      name: `level-${seat}`,
      legend: t("lobby.seats.level", { seat: seat + 1 }),
      legendHidden: true,
      values: LEVELS,
      chosen,
      label: levelName,
      onChange: (level) =>
        settings.change({
          bot_levels: settings.current.bot_levels.map((old, index) => (index === seat ? level : old)),
        }),
    });
    return [el("div", { class: "bot-choice" }, icon("bot"), levels)];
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
