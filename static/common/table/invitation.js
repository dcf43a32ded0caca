/** What a friend sees on opening the link: who invites them to what, and one button to sit down. */
import { attempt } from "../action.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { avoidNames, nameField } from "../name.js";
import { framed } from "../picture.js";
import { seatLabel } from "../seats.js";
import { optionsSummary } from "./option-fields.js";
import { region } from "./region.js";
import { hostName, roomFooter, roomHeader } from "./room.js";
import { sitDown } from "./seating.js";

/**
 * @param {import("./connection.js").Connection} table
 * @param {import("./types.js").GameView<any, any>} view
 * @param {() => void} onWatch
 * @returns {import("./shell.js").Screen}
 */
export function invitation(table, view, onWatch) {
  const { game } = table.snapshot;

  const greeting = el("p", { class: "muted" });
  const company = region(
    "stack",
    () => ({ seats: table.snapshot.seats, options: table.snapshot.options }),
    ({ seats, options }) => [
      el(
        "ul",
        { class: "row company", "aria-label": t("lobby.seats.title") },
        seats.map((player, seat) => player && el("li", null, seatLabel({ seats }, seat))),
      ),
      optionsSummary(view.lobby, options),
    ],
  );

  avoidNames(table.snapshot.seats.map((player) => player?.name));
  const join = el("button", { id: "join", class: "button primary large" }, t("lobby.invite.join"));
  const form = el("form", { class: "stack" }, nameField(), join);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(join, () => sitDown(table));
  });
  const full = el("p", { class: "error-text" }, t("lobby.invite.full"));
  const watch = { id: "watch", type: "button", class: "button quiet", onclick: onWatch };

  const element = el(
    "div",
    { id: "invitation" },
    roomHeader(table),
    el(
      "div",
      { class: "card invitation" },
      framed(el("div", { class: "card-picture" }), view.picture()),
      el(
        "div",
        { class: "stack invitation-text" },
        el("div", null, greeting, el("h2", { tabindex: -1 }, t(`common.games.${game}`))),
        el("p", null, t(`lobby.pitch.${game}`)),
        company.element,
        form,
        full,
        el("button", watch, icon("eye"), t("lobby.invite.watch")),
      ),
    ),
    roomFooter(table),
  );

  function update() {
    const name = hostName(table.snapshot);
    greeting.textContent = name ? t("lobby.invite.from", { name }) : t("lobby.invite.open");
    company.update();
    // Our own arrival may be what fills the table.
    form.hidden = !table.snapshot.seats.includes(null) && !join.hasAttribute("aria-busy");
    full.hidden = !form.hidden;
  }
  return { element, update };
}
