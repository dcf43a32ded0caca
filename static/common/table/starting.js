/** The foot of the lobby: who may start the game, what starting now would mean, and whom it would leave behind. */
import { actionButton } from "../action.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { formatList, t } from "../i18n.js";
import { icon } from "../icons.js";
import { isSlow, peopleAt } from "./facts.js";
import { region } from "./region.js";
import { hostName } from "./room.js";
import { leave, startGame } from "./seating.js";

/** @import { LobbyOptions, Snapshot, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {LobbyOptions} offered
 * @param {() => void} onSit a spectator would like a seat after all
 */
export function lobbyActions(table, offered, onSit) {
  const { element, update: redraw } = region(
    "lobby-actions",
    () => standingOf(table),
    (standing) => (standing.mayStart ? starter(table, offered, standing) : waiter(table, standing, onSit)),
  );
  let timer = 0;

  function update() {
    clearTimeout(timer);
    redraw();
    const wait = (table.snapshot.anyone_starts_at ?? 0) - table.now();
    if (wait > 0) timer = setTimeout(() => element.isConnected && update(), wait);
  }
  return { element, update };
}

/** @param {Table} table */
function standingOf(table) {
  const { snapshot } = table;
  const { you, host, seats, anyone_starts_at: anyoneAt, options } = snapshot;
  const people = peopleAt(snapshot).length;
  const hostAway = you !== null && you !== host && anyoneAt !== null;
  return {
    seated: you !== null,
    mayStart: hostAway ? table.now() >= anyoneAt : you !== null && you === host,
    hostAway,
    host: hostName(snapshot),
    people,
    empty: seats.length - people,
    rated: options.rated,
    awaited: describeAwaited(snapshot),
  };
}

/** @typedef {ReturnType<typeof standingOf>} Standing */

/** @type {(table: Table) => HTMLElement} */
const leaveButton = (table) => actionButton({ id: "leave" }, () => leave(table), icon("leave"), t("lobby.leave"));

/** @type {(table: Table, standing: Standing, onSit: () => void) => HTMLElement[]} */
function waiter(table, { seated, host, hostAway, empty }, onSit) {
  const sit = { id: "sit", type: "button", class: "button primary", onclick: onSit };
  let text = t("lobby.nobody");
  if (host) text = hostAway ? t("lobby.host_away", { name: host }) : t("lobby.waiting_for", { name: host });
  return [
    el("p", { class: "waiting" }, text),
    el("div", { class: "row" }, seated ? leaveButton(table) : empty > 0 && el("button", sit, t("lobby.invite.join"))),
  ];
}

/** @type {(table: Table, offered: LobbyOptions, standing: Standing) => HTMLElement[]} */
function starter(table, offered, { host, hostAway, people, empty, rated, awaited }) {
  const lonely = !offered.bots && people < 2;
  const withBots = offered.bots && empty > 0;
  let outlook = t("lobby.hint.ready");
  if (lonely) outlook = t("lobby.hint.needs_two");
  else if (withBots) outlook = t("lobby.hint.bots", { count: empty });
  else if (empty > 0) outlook = t("lobby.hint.enough", { count: people });
  const hints = [
    hostAway && t("lobby.hint.host_gone", { name: host ?? "" }),
    awaited ?? outlook,
    withBots && rated && t("lobby.hint.unrated"),
  ];
  const start = { id: "start", class: "button primary large", disabled: lonely, "aria-describedby": "start-hint" };
  return [
    el("p", { id: "start-hint" }, hints.filter(Boolean).join(" ")),
    el(
      "div",
      { class: "row" },
      leaveButton(table),
      actionButton(start, () => begin(table), t("lobby.start")),
    ),
  ];
}

/** @param {Table} table */
async function begin(table) {
  if (describeAwaited(table.snapshot) && !(await waitOrGoAhead(table))) return;
  const { status, options } = table.snapshot;
  if (status !== "lobby") return;
  // The first move is drawn only among people. A table with bots is never rated, and a rated one is always drawn.
  if (peopleAt(table.snapshot).length === 1 && options.first === "random") {
    await table.send("configure", { first: "host", rated: false });
  }
  await startGame(table);
}

/**
 * Who is on the way and would be left behind by a start now, or null. A slow game can begin without its players.
 * @param {Snapshot} snapshot
 */
function describeAwaited({ seats, you, options, arriving }) {
  const names = seats.flatMap((player, seat) => (player?.expected && seat !== you ? [player.name] : []));
  if (names.length > 0 && !isSlow(options)) {
    return t("lobby.awaited.expected", { names: formatList(names), count: names.length });
  }
  return arriving > 0 && seats.includes(null) ? t("lobby.awaited.arriving", { count: arriving }) : null;
}

/**
 * Resolves with whether to start: yes if the player says so, or if all who were awaited sit down meanwhile.
 * @param {Table} table
 * @returns {Promise<boolean>}
 */
function waitOrGoAhead(table) {
  const { seats, arriving } = table.snapshot;
  const everyone = Math.min(seats.length, peopleAt(table.snapshot).length + arriving);
  const who = el("p", null, describeAwaited(table.snapshot));
  return new Promise((resolve) => {
    const goAhead = { id: "start-anyway", type: "button", class: "button", onclick: () => dialog.close("start") };
    const dialog = openDialog({
      title: t("lobby.awaited.title"),
      body: [who, el("p", { class: "muted" }, t("lobby.awaited.text"))],
      actions: [
        el("button", { type: "button", class: "button", onclick: () => dialog.close() }, t("lobby.awaited.back")),
        el("button", goAhead, t("lobby.awaited.start")),
      ],
      onClose() {
        stopListening();
        resolve(dialog.returnValue === "start");
      },
    });
    const stopListening = table.subscribe(() => {
      who.textContent = describeAwaited(table.snapshot);
      if (!who.textContent) dialog.close(peopleAt(table.snapshot).length >= everyone ? "start" : "");
    });
  });
}
