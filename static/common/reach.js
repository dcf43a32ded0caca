/** A link is only as good as its address. */
import { el } from "./dom.js";
import { t } from "./i18n.js";

/** @param {string} hostname */
export function isLocalOnly(hostname) {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(hostname);
}

/** If no other device can open this page's links, how to mend that. */
export function localOnlyNote() {
  if (!isLocalOnly(location.hostname)) return null;
  return el(
    "details",
    { class: "note" },
    el("summary", null, t("common.local_only.summary")),
    el("p", null, t("common.local_only.restart")),
    el("p", null, el("code", null, "./scripts/run --host 0.0.0.0")),
    el("p", null, t("common.local_only.open")),
  );
}
