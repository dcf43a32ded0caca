/** /turma/INVITE: the invitation for a newcomer, and the group's page for its members. */
import { actionButton, attempt } from "../common/action.js";
import { get, post, reasonOf } from "../common/api.js";
import { requireCookies } from "../common/cookies.js";
import { byId, el, setChildren } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-tap.js";
import { t } from "../common/i18n.js";
import { nameField, playerName } from "../common/name.js";
import { showGroup } from "./page.js";

const invite = byId("site").dataset.invite ?? "";

async function open() {
  /** @type {import("../common/protocol.js").Invitation} */
  const { id, title, members } = await get(`/api/groups/invites/${invite}`);
  if (id) return showGroup(id);
  const join = el("button", { id: "join", class: "button primary large" }, t("group.join"));
  const form = el("form", { class: "stack" }, nameField(), join);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(join, async () => {
      requireCookies();
      return showGroup((await post("/api/groups/join", { invite, name: playerName() })).id);
    });
  });
  const greeting = el(
    "div",
    null,
    el("p", { class: "muted" }, t("group.invited")),
    el("h1", null, el("bdi", null, title)),
  );
  const size = el("p", { class: "muted" }, t("site.people", { count: members }));
  setChildren(
    byId("site"),
    el("div", { class: "card stack narrow" }, greeting, el("p", null, t("group.pitch")), size, form),
  );
}

ignoreDoubleTaps();
open().catch((error) => {
  byId("site").querySelector("[role=status]")?.remove();
  byId("site").append(
    el("p", { class: "error-text", role: "alert" }, reasonOf(error)),
    actionButton({}, open, t("site.retry")),
  );
});
