/** A picture to save or share. It is shown first: a share sheet opens only straight from a tap, and painting is slow. */
import { openDialog } from "../common/dialog.js";
import { el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { download } from "../common/share.js";

/** @param {{title: string, alt: string, paint: () => Promise<File>}} picture */
export async function showPicture({ title, alt, paint }) {
  const body = el("div", { class: "stack picture" }, el("p", null, t("site.painting.painting")));
  let url = "";
  openDialog({ title, body, onClose: () => URL.revokeObjectURL(url) });

  const file = await paint().catch(() => null);
  if (!file) return setChildren(body, el("p", { class: "error-text" }, t("site.painting.failed")));
  url = URL.createObjectURL(file);
  const files = [file];
  const save = { type: "button", id: "save-picture", class: "button", onclick: () => download(file, file.name) };
  // Closing the share sheet rejects, and is no failure.
  const share = { type: "button", class: "button primary", onclick: () => navigator.share({ files }).catch(() => {}) };
  setChildren(
    body,
    el("img", { src: url, alt }),
    el(
      "div",
      { class: "row" },
      el("button", save, icon("download"), t("site.painting.save")),
      navigator.canShare?.({ files }) && el("button", share, icon("share"), t("site.painting.share")),
    ),
  );
}
