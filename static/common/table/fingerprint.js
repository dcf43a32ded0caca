/** The seed's fingerprint, and the way to check it. */
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Table } from "./types.js" */

const DIGITS_SHOWN = 8;

/** @param {Table} table */
export function fingerprintButton(table) {
  const digits = table.snapshot.fingerprint.slice(0, DIGITS_SHOWN);
  const label = t("common.fingerprint.button", { digits });
  return el(
    "button",
    { type: "button", class: "fingerprint", "aria-label": label, title: label, onclick: () => explain(table) },
    icon("shield"),
    el("span", null, digits),
  );
}

/** @param {Table} table */
export function verifyLink(table) {
  const href = `/verify?mesa=${table.snapshot.code}`;
  return el("a", { id: "verify", class: "button", href }, icon("shield"), t("common.fingerprint.verify"));
}

/**
 * As a JSON list: a bot's empty salt stays visible, and /verify reads it back.
 * @param {readonly string[]} salts
 */
export function formatSalts(salts) {
  return `[${salts.map((salt) => `"${salt}"`).join(", ")}]`;
}

/** @param {Table} table */
function explain(table) {
  const { fingerprint, salts, seed } = table.snapshot;
  const facts = [
    [t("common.fingerprint.label"), fingerprint],
    [t("common.fingerprint.salts"), salts && formatSalts(salts)],
    [t("common.fingerprint.seed"), seed],
  ];
  openDialog({
    title: t("common.fingerprint.title"),
    body: [
      el("p", null, t("common.fingerprint.explanation")),
      ...facts.map(
        ([name, value]) => value && el("p", null, el("b", { class: "label" }, name), el("br"), el("code", null, value)),
      ),
    ],
    actions: seed && verifyLink(table),
  });
}
