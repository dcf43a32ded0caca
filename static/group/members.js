/** A group's members, and what its owner can change. */
import { actionButton } from "../common/action.js";
import { patch, post, remove } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { goTo } from "../common/start.js";
import { region } from "../common/table/region.js";
import { toast } from "../common/toast.js";
import { formDialog, labelled, section } from "../site/parts.js";

/** @import { Member } from "../common/protocol.js" */

/** @param {import("./page.js").GroupView} view */
export function membersSection(view) {
  /** @type {(what: string, params?: Record<string, string>) => Promise<boolean>} */
  const sure = (what, params) =>
    confirmDialog({
      title: t(`group.members.${what}`, params),
      text: t(`group.members.${what}_text`),
      action: t("site.confirm"),
    });

  /** @param {Omit<Member, "here">} member */
  async function expel({ id, name }) {
    if (await sure("remove", { name })) await remove(`${view.path}/members/${id}`).then(view.refresh);
  }

  async function leave() {
    if (!(await sure(view.group.members.length > 1 ? "leave" : "end"))) return;
    await remove(`${view.path}/members/${view.group.you}`);
    view.stop();
    await goTo("/");
  }

  async function replaceLink() {
    if (!(await sure("replace"))) return;
    await post(`${view.path}/invite`).then(view.refresh);
    toast(t("group.members.replaced"));
  }

  function retitle() {
    const field = el("input", { class: "field", value: view.group.title });
    const submit = () => patch(view.path, { title: field.value }).then(view.refresh);
    formDialog({
      title: t("group.members.retitle"),
      fields: labelled(t("site.name"), field),
      action: t("site.save"),
      submit,
    });
  }

  const list = region(
    "stack",
    () => view.group.members.map(({ id, name, owner }) => ({ id, name, owner })),
    (members) => {
      const { you } = view.group;
      const owning = members.some((member) => member.id === you && member.owner);
      const lines = members.map((member) => {
        const label = t("group.members.remove", { name: member.name });
        const marks = [member.id === you && t("site.you"), member.owner && t("group.members.owner")];
        return el(
          "li",
          { class: "row" },
          el(
            "span",
            null,
            el("bdi", null, member.name),
            marks.map((mark) => mark && el("span", { class: "badge" }, mark)),
          ),
          owning &&
            member.id !== you &&
            actionButton(
              { id: `remove-${member.id}`, class: "icon-button", "aria-label": label, title: label },
              () => expel(member),
              icon("close"),
            ),
        );
      });
      return [
        el("ul", { class: "lines" }, lines),
        owning &&
          el(
            "div",
            { class: "row even" },
            el(
              "button",
              { id: "retitle", type: "button", class: "button", onclick: retitle },
              t("group.members.retitle"),
            ),
            actionButton({ id: "replace-link" }, replaceLink, t("group.members.replace")),
          ),
        actionButton(
          { id: "leave-group", class: "button quiet danger" },
          leave,
          icon("leave"),
          t("group.members.leave"),
        ),
      ];
    },
  );
  return { element: section("membros", "group", t("group.members.title"), list.element), update: list.update };
}
