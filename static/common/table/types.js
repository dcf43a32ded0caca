/** The shapes that the table shell and a game's view share. docs/protocol.md says what each key means. */

/** @typedef {"easy" | "medium" | "hard"} Level */

/** @typedef {{name: string, bot: boolean, level: Level | null, away: boolean, online: boolean}} Seat */

/** @typedef {{turn_seconds: number, purist: boolean, bot_levels: Level[]}} Options */

/**
 * @template [State=any]
 * @typedef {object} Snapshot
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "finished"} status
 * @property {number} version
 * @property {number | null} you
 * @property {number | null} host
 * @property {(Seat | null)[]} seats
 * @property {number} spectators
 * @property {Options} options
 * @property {string} fingerprint
 * @property {string[] | null} salts
 * @property {string | null} seed
 * @property {number | null} deadline
 * @property {number} now
 * @property {boolean} asleep
 * @property {string | null} rematch
 * @property {State} state null in the lobby, which a game's view never sees
 */

/** @typedef {{type: string, [detail: string]: any}} Message as the server sent it */

/** @typedef {{command: Message, answer: Promise<Message>}} SentMove */

/**
 * All that a game's view knows of its table, so a script can stand in for the server.
 * @template [State=any]
 * @typedef {object} Table
 * @property {Snapshot<State>} snapshot replaced, never altered, at each change
 * @property {(listener: (message: Message) => void) => () => void} subscribe returns the way to stop listening
 * @property {(type: string, details?: object) => Promise<Message>} send resolves with the ack, or throws a Refusal
 * @property {(type: string, details: object) => Promise<Message>} move like `send`, but a reload does not lose it
 * @property {() => SentMove[]} unansweredMoves oldest first, with those that were made before the page was reloaded
 * @property {(type: string, details: object) => void} tell sends once if the line is open, and ignores the answer
 * @property {() => number} now the server's clock, in milliseconds
 */

/**
 * What the host may choose for this game.
 * @typedef {object} LobbyOptions
 * @property {number[]} clocks in seconds
 * @property {boolean} bots whether bots take the empty seats; without them a game needs two people
 * @property {boolean} purist whether it has aids to turn off
 * @property {() => SVGElement} [picture] shown on the invitation, cropped to fit
 */

/**
 * @template [State=any]
 * @typedef {object} GameView
 * @property {LobbyOptions} lobby
 * @property {(root: HTMLElement, table: Table<State>) => unknown} mount called once, when there is a game to show
 */

export {};
