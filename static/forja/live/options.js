/** What may be chosen for a game of A Forja ao Vivo. */

/** @type {import("../../common/table/types.js").LobbyOptions} */
export const forjaOptions = {
  game: "forja",
  seats: [2, 3, 4, 5],
  clocks: [60, 120, 180],
  banks: [],
  bots: false,
  takesTurns: false,
};
