/** A group's page, kept fresh while it is in view. */
import { Refusal, get, post } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { localOnlyNote } from "../common/reach.js";
import { share } from "../common/share.js";
import { chatPanel } from "../common/social/chat.js";
import { noteIsPlayer } from "../common/social/player.js";
import { offerNotifications } from "../common/social/push.js";
import { region } from "../common/table/region.js";
import { section } from "../site/parts.js";
import { goneCard, keepFresh } from "../site/polling.js";
import { gamePages } from "../site/table-list.js";
import { cupsSection } from "./cups.js";
import { dailiesSection } from "./dailies.js";
import { membersSection } from "./members.js";
import { puzzlesSection } from "./puzzles.js";
import { standingsSection } from "./standings.js";
import { tablesSection } from "./tables.js";

/** @import { Group } from "../common/protocol.js" */

/**
 * @typedef {object} GroupView what each part of the page is given
 * @property {Group} group replaced at each refresh
 * @property {string} path the group's, in the API
 * @property {() => Promise<void>} refresh
 * @property {() => void} stop
 */
/** @typedef {{element: HTMLElement, update: () => void}} Part */

const REFRESH_MS = 4000;
const PRESENCE_MS = 20_000;

/** @param {string} id */
export function showGroup(id) {
  noteIsPlayer();
  const path = `/api/groups/${id}`;
  /** @type {GroupView | undefined} */
  let view;
  /** @type {Part[]} */
  let parts = [];
  let saidHereAt = 0;

  async function ask() {
    if (Date.now() - saidHereAt > PRESENCE_MS) {
      await post(`${path}/presence`);
      saidHereAt = Date.now();
    }
    return /** @type {Promise<Group>} */ (get(path));
  }

  const polling = keepFresh({
    ask,
    every: REFRESH_MS,
    onGone: (refusal) => {
      // A browser that keeps no cookies joins, and is a stranger again at once.
      const reason = view ? refusal : new Refusal("cookies", t("group.needs_cookies"));
      setChildren(byId("site"), goneCard(reason));
    },
    show: (group) => {
      if (view) view.group = group;
      else parts = build((view = { group, path, ...polling }));
      for (const part of parts) part.update();
      // The owner may have replaced the link.
      if (!location.pathname.endsWith(group.invite)) history.replaceState(null, "", `/turma/${group.invite}`);
    },
  });
  addEventListener("pagehide", () => {
    saidHereAt = 0;
    navigator.sendBeacon(`${path}/presence`, new Blob(['{"here":false}'], { type: "application/json" }));
  });
}

/** @param {GroupView} view */
function build(view) {
  const chat = chatPanel(`${view.path}/messages`);
  const talk = { element: section("conversa", "smile", t("social.chat.title"), chat.element), update: chat.refresh };
  const main = [
    tablesSection(view),
    standingsSection(view),
    puzzlesSection(view),
    dailiesSection(view),
    cupsSection(view),
    pastGames(view),
  ];
  const side = [talk, membersSection(view)];
  const head = heading(view);
  const column = (/** @type {Part[]} */ parts) =>
    el(
      "div",
      { class: "stack" },
      parts.map((part) => part.element),
    );
  setChildren(
    byId("site"),
    head.element,
    offerNotifications("group"),
    el("div", { class: "columns group-columns" }, column(main), column(side)),
  );
  return [head, ...main, ...side];
}

/** @param {GroupView} view */
function heading(view) {
  const invite = () =>
    share({
      text: t("group.unfurl", { title: view.group.title }),
      url: `${location.origin}/turma/${view.group.invite}`,
    });
  return region(
    "stack",
    () => ({
      title: view.group.title,
      alone: view.group.members.length === 1,
      here: view.group.members.filter((member) => member.here).map((member) => member.name),
    }),
    ({ title, alone, here }) => [
      el(
        "header",
        { class: "page-head" },
        el("div", null, el("p", { class: "muted" }, t("group.title")), el("h1", null, el("bdi", null, title))),
        el(
          "button",
          { id: "invite", type: "button", class: alone ? "button primary" : "button", onclick: invite },
          icon("share"),
          t("group.invite"),
        ),
      ),
      alone && [el("p", null, t("group.alone")), localOnlyNote()],
      el(
        "p",
        { id: "here", class: "row here" },
        el("span", { class: "muted" }, t("group.here")),
        here.map((name) => el("bdi", { class: "present" }, name)),
      ),
    ],
  );
}

/** @param {GroupView} view */
function pastGames(view) {
  const pages = gamePages(`${view.path}/games`, t("group.past.none"));
  /** @type {string | undefined} */
  let known;
  const update = () => {
    // A game has ended whenever the standings change or a table leaves the list.
    const signs = JSON.stringify([view.group.standings, view.group.tables.length]);
    if (signs !== known) pages.show();
    known = signs;
  };
  return { element: section("partidas", "history", t("group.past.title"), pages.element), update };
}
