/** The wait before a game, the same for every game. */
import { actionButton } from "../action.js";
import { announce } from "../announce.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { framed } from "../picture.js";
import { tone } from "../sound.js";
import { toast } from "../toast.js";
import { inviteCard } from "./invite-card.js";
import { optionsSummary } from "./option-fields.js";
import { region } from "./region.js";
import { hostName, roomFooter, roomHeader } from "./room.js";
import { seatList } from "./seat-list.js";
import { leave, startGame } from "./seating.js";
import { Settings, settingsForm } from "./settings.js";
import { spectatorCount } from "./spectators.js";

/** @import { LobbyOptions, Message, Snapshot, Table } from "./types.js" */

/**
 * @param {import("./connection.js").Connection} table
 * @param {import("./types.js").GameView<any, any>} view
 * @param {() => void} onSit a spectator would like a seat after all
 * @returns {import("./shell.js").Screen}
 */
export function lobby(table, { lobby: offered, picture }, onSit) {
  const { game } = table.snapshot;
  const settings = new Settings(table, redraw);
  const seats = seatList(table, settings, offered.bots);
  const options = region(
    "stack",
    () => ({ hosting: roleOf(table.snapshot) === "host", options: settings.current }),
    ({ hosting, options }) =>
      hosting ? settingsForm(settings, offered) : [optionsSummary(offered, options), ...primer(game)],
  );
  const actions = region(
    "lobby-actions",
    () => standingOf(table.snapshot),
    (standing) => nextStep(table, offered, standing, onSit),
  );

  const element = el(
    "div",
    { id: "lobby" },
    roomHeader(),
    framed(el("div", { class: "card-picture lobby-picture" }), picture()),
    el("h2", { class: "sign", "data-game": game, tabindex: -1 }, t(`common.games.${game}`)),
    el(
      "div",
      { class: "lobby-columns" },
      inviteCard(table.snapshot),
      el(
        "section",
        { class: "card stack" },
        el("div", { class: "row spread" }, el("h3", null, t("lobby.seats.title")), spectatorCount(table)),
        seats.element,
        options.element,
      ),
    ),
    roomFooter(table),
    actions.element,
  );

  function redraw() {
    for (const part of [seats, options, actions]) part.update();
  }

  let before = table.snapshot;
  /** @param {Message} message */
  function update(message) {
    if (message.type === "event") tell(message, before, table.snapshot);
    before = table.snapshot;
    redraw();
  }
  return { element, update };
}

/**
 * Most guests come knowing no rules, and have nothing else to do.
 * @param {string} game
 */
function primer(game) {
  const steps = ["first", "second", "third"].map((step) => el("li", null, t(`lobby.primer.${game}.${step}`)));
  return [el("h3", { class: "primer" }, t("lobby.primer.title")), el("ol", { class: "step-trail" }, steps)];
}

/** @param {Snapshot} snapshot */
function roleOf({ you, host }) {
  if (you === null) return "spectator";
  return you === host ? "host" : "guest";
}

/** @param {Snapshot} snapshot */
function standingOf(snapshot) {
  const people = snapshot.seats.filter(Boolean).length;
  return { role: roleOf(snapshot), host: hostName(snapshot), people, empty: snapshot.seats.length - people };
}

/**
 * @param {Table} table
 * @param {LobbyOptions} offered
 * @param {ReturnType<typeof standingOf>} standing
 * @param {() => void} onSit
 */
function nextStep(table, offered, { role, host, people, empty }, onSit) {
  const leaveButton = actionButton({ id: "leave" }, () => leave(table), icon("leave"), t("lobby.leave"));
  if (role !== "host") {
    const sit = { id: "sit", type: "button", class: "button primary", onclick: onSit };
    return [
      el("p", { class: "waiting" }, host ? t("lobby.waiting_for", { name: host }) : t("lobby.nobody")),
      el(
        "div",
        { class: "row" },
        role === "guest" ? leaveButton : empty > 0 && el("button", sit, t("lobby.invite.join")),
      ),
    ];
  }
  const lonely = !offered.bots && people < 2;
  let hint = t("lobby.hint.ready");
  if (lonely) hint = t("lobby.hint.needs_two");
  else if (empty > 0)
    hint = offered.bots ? t("lobby.hint.bots", { count: empty }) : t("lobby.hint.enough", { count: people });
  const start = { id: "start", class: "button primary large", disabled: lonely, "aria-describedby": "start-hint" };
  return [
    el("p", { id: "start-hint" }, hint),
    el(
      "div",
      { class: "row" },
      leaveButton,
      actionButton(start, () => startGame(table), t("lobby.start")),
    ),
  ];
}

/**
 * Say who came and went.
 * @param {Message} message
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
function tell({ event, seat }, before, after) {
  const [was, is] = [before.seats[seat], after.seats[seat]];
  if (event === "joined" && is && !was) {
    announce(t("lobby.joined", { name: is.name }));
    tone({ frequency: 520, slideTo: 780, volume: 0.12 });
  }
  if (event === "left" && was) announce(t("lobby.left", { name: was.name }));
  if (roleOf(before) === "guest" && roleOf(after) === "host") toast(t("lobby.now_host"));
}
