/** The host's choices. They show at once, and go back if the server refuses. */
import { reasonOf } from "../api.js";
import { choice } from "../choice.js";
import { el } from "../dom.js";
import { formatDuration } from "../duration.js";
import { t } from "../i18n.js";
import { toast } from "../toast.js";

/** @import { LobbyOptions, Options, Table } from "./types.js" */
/** @typedef {Options & {seats: number}} Choices */

const SEAT_COUNTS = [2, 3, 4, 5];

export class Settings {
  /** @type {Partial<Choices>} */
  #unconfirmed = {};
  #inFlight = 0;
  #table;
  #onChange;

  /**
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
  }

  /** @returns {Choices} */
  get current() {
    const { options, seats } = this.#table.snapshot;
    return { ...options, seats: seats.length, ...this.#unconfirmed };
  }

  /** @param {Partial<Choices>} change */
  async change(change) {
    Object.assign(this.#unconfirmed, change);
    this.#inFlight += 1;
    this.#onChange();
    try {
      await this.#table.send("configure", change);
    } catch (error) {
      toast(reasonOf(error), { tone: "bad" });
    }
    if (--this.#inFlight === 0) this.#unconfirmed = {};
    this.#onChange();
  }
}

/**
 * @param {Settings} settings
 * @param {LobbyOptions} offered
 * @param {string} game
 */
export function settingsForm(settings, offered, game) {
  const { seats, turn_seconds, purist } = settings.current;
  const puristBox = {
    id: "purist",
    type: "checkbox",
    checked: purist,
    onchange: () => settings.change({ purist: !purist }),
  };
  return [
    choice({
      name: "seats",
      legend: t("lobby.options.seats"),
      values: SEAT_COUNTS,
      chosen: seats,
      onChange: (seats) => settings.change({ seats }),
    }),
    choice({
      name: "clock",
      legend: t(`lobby.options.clock.${game}`),
      // A table made through the API may have any clock.
      values: [...new Set([...offered.clocks, turn_seconds])].sort((a, b) => a - b),
      chosen: turn_seconds,
      label: formatDuration,
      onChange: (turn_seconds) => settings.change({ turn_seconds }),
    }),
    offered.purist &&
      el(
        "label",
        { class: "tick-box" },
        el("input", puristBox),
        el(
          "span",
          null,
          el("b", null, t("lobby.options.purist")),
          el("small", { class: "muted" }, t("lobby.options.purist_hint")),
        ),
      ),
  ];
}
