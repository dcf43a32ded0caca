/** The ways to bring friends: the code, the link and its QR code. */
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { localOnlyNote } from "../reach.js";
import { copy, share } from "../share.js";
import { tablePath } from "../start.js";

/** @param {import("./types.js").Snapshot} snapshot */
export function inviteCard({ code, game }) {
  const path = tablePath(code);
  const url = location.origin + path;
  const text = t("lobby.share.message", { game: t(`common.games.${game}`) });
  const qr = () =>
    el("img", { class: "qr", src: `/api/qr?path=${path}`, alt: t("lobby.share.qr_alt"), loading: "lazy" });
  const showQr = () => openDialog({ title: t("lobby.share.qr_title"), body: qr(), className: "qr-dialog" });
  const canShare = "share" in navigator;

  /**
   * @param {import("../dom.js").Attributes} attributes
   * @param {import("../icons.js").IconName} name
   * @param {string} label
   */
  const button = (attributes, name, label) => el("button", { type: "button", ...attributes }, icon(name), label);

  return el(
    "section",
    { class: "card stack invite-card" },
    el("h3", null, t("lobby.share.title")),
    el(
      "p",
      {
        id: "table-code",
        class: "table-code",
        role: "img",
        "aria-label": t("lobby.share.code", { code: [...code].join(" ") }),
      },
      [...code].map((character) => el("span", null, character)),
    ),
    el("p", { id: "table-link", class: "table-link muted" }, url),
    el(
      "div",
      { class: "row" },
      canShare &&
        button({ class: "button moss wide", onclick: () => share({ text, url }) }, "share", t("lobby.share.send")),
      button(
        { id: "copy-link", class: canShare ? "button" : "button moss", onclick: () => copy(url) },
        "copy",
        t("common.share.copy_link"),
      ),
      button({ id: "show-qr", class: "button", onclick: showQr }, "qr", t("lobby.share.qr")),
    ),
    qr(),
    localOnlyNote(),
  );
}
