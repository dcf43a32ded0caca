/** "Minhas turmas", and making one. */
import { get, post } from "../common/api.js";
import { requireCookies } from "../common/cookies.js";
import { byId, el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { playerName } from "../common/name.js";
import { noteIsPlayer } from "../common/social/player.js";
import { goTo } from "../common/start.js";
import { load, save } from "../common/storage.js";
import { formDialog, labelled } from "../site/parts.js";

export async function showMyGroups() {
  /** @type {import("../common/protocol.js").MyGroups | null} */
  const answer = await get("/api/me/groups").catch(() => null);
  if (!answer?.groups.length) return;
  noteIsPlayer();
  const cards = answer.groups.map(({ title, invite, members, open_tables }) =>
    el(
      "li",
      null,
      el(
        "a",
        { class: open_tables ? "listed-table yours" : "listed-table", href: `/turma/${invite}` },
        el("span", { class: "listed-name" }, el("b", null, el("bdi", null, title))),
        open_tables > 0 && el("span", { class: "badge standing" }, t("home.groups.tables", { count: open_tables })),
        el("span", { class: "listed-players muted whole-row" }, t("site.people", { count: members })),
      ),
    ),
  );
  setChildren(byId("groups"), el("ul", { class: "table-list" }, cards));
}

export function askForNewGroup() {
  const title = el("input", { id: "group-title", class: "field", placeholder: t("home.groups.example") });
  const name = el("input", {
    id: "member-name",
    class: "field",
    value: load("name", ""),
    placeholder: playerName(),
    autocomplete: "nickname",
  });
  formDialog({
    title: t("home.groups.create"),
    fields: [
      el("p", { class: "muted" }, t("home.groups.pitch")),
      labelled(t("home.groups.name"), title),
      labelled(t("common.name.label"), name),
    ],
    action: t("home.groups.create"),
    submit: async () => {
      requireCookies();
      const { invite } = await post("/api/groups", { title: title.value, name: name.value.trim() || playerName() });
      save("name", name.value.trim());
      await goTo(`/turma/${invite}`);
    },
  });
}
