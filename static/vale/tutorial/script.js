/** A stand-in for the server, which plays back the frames of app/games/vale/tutorial.py. It knows no rules. */
import { Refusal } from "../../common/api.js";
import { t } from "../../common/i18n.js";

/** @import { Message } from "../../common/table/types.js" */
/** @import { Game, Insight, Snapshot, Table } from "../types.js" */

/**
 * @typedef {{type: "place", x: number, y: number, rotation: number} | {type: "guard", spot: string | null}} Command
 *
 * @typedef {object} Frame
 * @property {Game} state
 * @property {Insight} insight
 * @property {Omit<Message, "type"> | null} event That led here.
 * @property {string | null} remark On that event.
 * @property {Command | null} command That leads on.
 * @property {string | null} lesson That the command teaches.
 *
 * @typedef {{you: number, frames: Frame[]}} Script
 */

export class ScriptedTable {
  #frames;
  #position = 0;
  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();

  /**
   * @param {Script} script
   * @param {unknown} [position] how many frames have been played already
   */
  constructor({ you, frames }, position) {
    this.#frames = frames;
    if (typeof position === "number" && frames[position]) this.#position = position;
    const turns = frames.slice(0, this.#position + 1).flatMap(({ event }) => event?.played ?? []);
    const seats = frames[0].state.scores.map((_, seat) => {
      const bot = seat !== you;
      const name = t(bot ? "tutorial.bot" : "tutorial.learner");
      return { name, bot, level: null, away: false, resigned: false, expected: false, online: true };
    });
    /** @type {Snapshot} */
    this.snapshot = {
      code: "",
      game: "vale",
      status: "playing",
      version: 0,
      you,
      host: you,
      seats,
      spectators: 0,
      options: {
        turn_seconds: 0,
        bank_seconds: 0,
        increment_seconds: 0,
        bot_levels: [],
        first: "host",
        rated: false,
        open: false,
        purist: false,
        expansions: [],
      },
      source: "host",
      group: null,
      practice: false,
      retry_of: null,
      among_strangers: false,
      arriving: 0,
      anyone_starts_at: null,
      banks: null,
      paused: false,
      pause_votes: [],
      cancellable: false,
      ending: null,
      places: null,
      fingerprint: "",
      salts: null,
      seed: null,
      deadline: null,
      now: this.now(),
      asleep: false,
      rematch: null,
      state: { ...this.frame.state, turns },
    };
  }

  get frame() {
    return this.#frames[this.#position];
  }

  get position() {
    return this.#position;
  }

  /** The share of the script that has been played. */
  get progress() {
    return this.#position / (this.#frames.length - 1);
  }

  now() {
    return Date.now();
  }

  /** @param {(message: Message) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<Message>}
   */
  async send(type, details) {
    // A server never answers before the table has finished drawing the move.
    await Promise.resolve();
    const sent = /** @type {Record<string, unknown>} */ ({ type, ...details });
    if (type === "take_back") this.#go(-1, { event: "taken_back", seat: this.snapshot.you });
    else if (Object.entries(this.frame.command ?? {}).every(([key, value]) => (sent[key] ?? null) === value))
      this.advance();
    else
      throw new Refusal(
        "off_script",
        t(`tutorial.refusals.${type === "place" ? "turn" : sent.spot ? "skip" : "guard"}`),
      );
    return { type: "ack", version: this.snapshot.version };
  }

  /** @type {Table["move"]} */
  move(type, details) {
    return this.send(type, details);
  }

  /** The script answers every move at once. */
  unansweredMoves() {
    return [];
  }

  /** No clock runs in the tutorial, so it has no use for what the table tells a server. */
  tell() {}

  /** Play the script's next command. */
  advance() {
    this.#go(1, this.#frames[this.#position + 1].event);
  }

  /** @type {(steps: number, event: Frame["event"]) => void} */
  #go(steps, event) {
    this.#position += steps;
    const { state } = this.frame;
    const version = this.snapshot.version + 1;
    this.snapshot = { ...this.snapshot, state, version, status: state.result ? "finished" : "playing" };
    for (const listener of this.#listeners) listener({ type: "event", version, ...event });
  }
}
