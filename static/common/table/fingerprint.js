/** The seed's fingerprint, and the way to check it. */
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Table } from "./types.js" */

const DIGITS_SHOWN = 8;

/** A wax seal on its ribbon. */
const SEAL = {
  path: "M12 3a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M9.5 9.5l1.8 1.8 3.2-3.5M8.5 15 7 21.5l5-2 5 2-1.5-6.5",
};

/**
 * @param {Table} table
 * @param {{sealed?: () => boolean}} [options] `sealed` says when the digits have been seen, and only the seal need stay
 */
export function fingerprintButton(table, { sealed = () => false } = {}) {
  const digits = table.snapshot.fingerprint.slice(0, DIGITS_SHOWN);
  const label = t("common.fingerprint.button", { digits });
  const shown = el("span", null, digits);
  const button = el(
    "button",
    { type: "button", class: "fingerprint", "aria-label": label, title: label, onclick: () => explain(table) },
    icon(SEAL),
    shown,
  );
  const update = () => (shown.hidden = button.classList.toggle("sealed", sealed()));
  table.subscribe(update);
  update();
  return button;
}

/**
 * The seed, for the results. Few people want its 64 digits.
 * @param {Table} table
 */
export function foldedSeed(table) {
  const summary = el("summary", null, t("common.fingerprint.folded_seed"));
  return el("details", { class: "folded-seed" }, summary, el("code", { id: "seed" }, table.snapshot.seed));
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
