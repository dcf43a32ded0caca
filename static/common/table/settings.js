/** The host's choices. They show at once, and go back if the server refuses. */
import { reasonOf } from "../api.js";
import { choice } from "../choice.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { toast } from "../toast.js";
import { clockFields } from "./option-fields.js";

/** @import { LobbyOptions, Options, Table } from "./types.js" */
/** @typedef {Options & {seats: number}} Choices */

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
 */
export function settingsForm(settings, offered) {
  const options = settings.current;
  const change = settings.change.bind(settings);
  return [
    choice({
      name: "seats",
      legend: t("lobby.options.seats"),
      values: offered.seats,
      chosen: options.seats,
      onChange: (seats) => change({ seats }),
    }),
    clockFields(offered, options, change),
    el("div", { class: "stack" }, offered.fields?.(options, change)),
  ];
}
