/** Why the rules turn an action down. A refused action changes nothing and spends nothing. */

/**
 * @typedef {"not_a_word" | "not_on_wheel" | "already_played" | "no_discards" | "no_safe_letter" | "no_such_place"
 *   | "no_such_card" | "round_over" | "run_over" | "already_forged" | "boss_forbids" | "too_dear" | "rack_full"
 *   | "shop_closed"} Reason
 */

export class Refused extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(reason);
    this.name = "Refused";
    this.reason = reason;
  }
}
