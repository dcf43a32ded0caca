/** The wait before a game, the same for every game. */
import { announce } from "../announce.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { framed } from "../picture.js";
import { tone } from "../sound.js";
import { toast } from "../toast.js";
import { inviteCard } from "./invite-card.js";
import { messagesButton } from "./messages.js";
import { optionsSummary } from "./option-fields.js";
import { region } from "./region.js";
import { roomFooter, roomHeader } from "./room.js";
import { seatList } from "./seat-list.js";
import { Settings, settingsForm } from "./settings.js";
import { spectatorCount } from "./spectators.js";
import { lobbyActions } from "./starting.js";

/** @import { GameView, Message, Snapshot } from "./types.js" */

/**
 * @param {import("./connection.js").Connection} table
 * @param {GameView<any, any>} view
 * @param {() => void} onSit a spectator would like a seat after all
 * @returns {import("./shell.js").Screen}
 */
export function lobby(table, { lobby: offered, picture }, onSit) {
  const { game } = table.snapshot;
  const settings = new Settings(table, redraw);
  const seats = seatList(table, settings, offered.bots);
  const form = settingsForm(settings, offered);
  const summary = region(
    "stack",
    () => table.snapshot.options,
    (options) => [optionsSummary(offered, options), ...primer(game)],
  );
  const options = region(
    "",
    () => isHost(table.snapshot),
    (hosting) => (hosting ? form : summary).element,
  );
  const actions = lobbyActions(table, offered, onSit);

  const element = el(
    "div",
    { id: "lobby" },
    roomHeader(table),
    framed(el("div", { class: "card-picture lobby-picture" }), picture()),
    el("h2", { class: "sign", "data-game": game, tabindex: -1 }, t(`common.games.${game}`)),
    el(
      "div",
      { class: "lobby-columns" },
      inviteCard(table.snapshot),
      el(
        "section",
        { class: "card stack" },
        el(
          "div",
          { class: "row seats-head" },
          el("h3", null, t("lobby.seats.title")),
          spectatorCount(table),
          messagesButton(table),
        ),
        seats.element,
        options.element,
      ),
    ),
    roomFooter(table),
    actions.element,
  );

  function redraw() {
    for (const part of [seats, form, summary, options, actions]) part.update();
  }

  let before = table.snapshot;
  /** @param {Message} message */
  function update(message) {
    tell(message, before, table.snapshot);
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
function isHost({ you, host }) {
  return you !== null && you === host;
}

/**
 * Say who came and went.
 * @param {Message} message
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
function tell({ event, seat }, before, after) {
  const [was, is] = [before.seats[seat], after.seats[seat]];
  if (event === "joined" && is && (!was || was.expected)) {
    announce(t("lobby.joined", { name: is.name }));
    tone({ frequency: 520, slideTo: 780, volume: 0.12 });
  }
  if (event === "left" && was) announce(t("lobby.left", { name: was.name }));
  if (after.arriving > before.arriving) announce(t("lobby.awaited.arriving", { count: after.arriving }));
  if (before.you !== null && !isHost(before) && isHost(after)) toast(t("lobby.now_host"));
}
