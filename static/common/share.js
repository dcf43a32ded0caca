/** Getting text and files out of the page, also on plain http, which has neither clipboard nor share sheet. */
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./toast.js";

const DOWNLOAD_GRACE_MS = 60_000;

/**
 * Copy text and say so; failing that, show it ready to be copied by hand.
 * @param {string} text
 */
export async function copy(text) {
  if ((await copyByClipboard(text)) || copyBySelection(text)) {
    toast(t("common.share.copied"));
    return;
  }
  const title = t("common.share.by_hand");
  const field = el("textarea", { class: "field", readonly: true, rows: 4, "aria-label": title }, text);
  openDialog({ title, body: field });
  field.focus();
  field.select();
}

/**
 * Open the system's share sheet, or copy where there is none.
 * @param {{text?: string, url?: string, title?: string}} content
 */
export async function share(content) {
  try {
    await navigator.share(content);
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copy([content.text, content.url].filter(Boolean).join("\n"));
  }
}

/**
 * @param {Blob} blob
 * @param {string} filename
 */
export function download(blob, filename) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** @param {string} text */
async function copyByClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = el("textarea", { class: "visually-hidden", readonly: true, style: { position: "fixed" } }, text);
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
