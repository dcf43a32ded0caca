/** What the state no longer holds: every round's summary, and the card that was just picked. No DOM. */

/** @import {Card} from "../rules/cards.js" */
/** @import {Wheel} from "../rules/wheel.js" */
/** @import {LiveTable, Summary} from "./types.js" */

/**
 * @typedef {object} Pick
 * @property {Card} card
 * @property {Wheel} wheel before the card
 * @property {number | null} seat null if the clock ran out
 */

export class RoundHistory {
  /** @type {Summary[]} */
  summaries;
  /** @type {Pick | null} the one that opened this round, if the page saw it */
  lastPick = null;

  /** @param {LiveTable} table */
  constructor(table) {
    let before = table.snapshot.state;
    this.summaries = before.summaries;
    table.subscribe((message) => {
      const { state } = table.snapshot;
      if (message.type === "snapshot") this.summaries = state.summaries;
      if (message.event === "round_ended") this.summaries = [...this.summaries, message.summary];
      if (state.round !== before.round) this.lastPick = null;
      if (message.event === "card_picked") {
        const wheel = { letters: before.wheel, wildcard: before.wildcard };
        this.lastPick = { card: before.cards[message.card], wheel, seat: message.by_clock ? null : before.picker };
      }
      before = state;
    });
  }

  /** The summary of the round that has just ended. */
  get latest() {
    return this.summaries[this.summaries.length - 1];
  }
}
