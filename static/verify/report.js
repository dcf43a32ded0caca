/** A report on the page: the verdict, each check, and the evidence. */
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { seatLabel } from "../common/seats.js";
import { download } from "../common/share.js";
import { tablePath } from "../common/start.js";
import { formatSalts } from "../common/table/fingerprint.js";

/** @import { Finding, Report } from "./types.js" */

/** @type {Record<Finding["status"], import("../common/icons.js").IconName>} */
const ICONS = { pass: "check", fail: "cross", note: "eye", unchecked: "help" };

/** @param {Report} report */
export function reportElement(report) {
  const { findings, record, evidence } = report;
  const { status, text } = verdictOf(findings);
  const subject = record ? "game" : "seed";
  return el(
    "div",
    { class: "report stack" },
    el(
      "section",
      { id: "verdict", class: `card verdict ${status}` },
      el("span", { class: "seal" }, icon(ICONS[status])),
      el("h2", { tabindex: -1 }, t(`verify.verdict.${subject}.${status}`)),
      el("p", { id: "cause" }, status === "pass" ? t(`verify.verdict.${subject}.because`) : text),
      record && players(record),
      actions(report),
    ),
    el(
      "section",
      { class: "card stack" },
      el("h3", null, t("verify.checks")),
      el("ul", { class: "findings" }, findings.map(findingItem)),
      commitmentDetails(report.commitment),
      el("small", { class: "muted" }, t("verify.limit")),
    ),
    evidence && el("div", { class: "card evidence" }, evidence),
  );
}

/**
 * The first thing that fails. Of two wrong turns that is the earlier one, whichever check found it.
 * @param {Finding[]} findings
 * @returns {Finding}
 */
function verdictOf(findings) {
  const faults = findings.filter(({ status }) => status === "fail");
  const first = faults.find((fault) => !faults.some((other) => Number(other.turn) < Number(fault.turn)));
  return first ?? findings.find(({ status }) => status === "unchecked") ?? { status: "pass", text: "" };
}

/** @param {Finding} finding */
function findingItem({ status, text }) {
  const mark = { class: "seal", role: "img", "aria-label": t(`verify.status.${status}`) };
  return el("li", { class: status }, el("span", mark, icon(ICONS[status])), el("span", null, text));
}

/**
 * Names and scores are shown as the record has them, whatever the verdict, so nothing is assumed of their types.
 * @param {Record<string, any>} record
 */
function players({ players, scores }) {
  const seats = /** @type {Record<string, unknown>[]} */ (players).map(({ name, bot }) => ({
    name: typeof name === "string" ? name.replace(/\p{Cc}|\p{Bidi_Control}/gu, "") : "?",
    bot: bot === true,
  }));
  const items = seats.map((_, seat) =>
    el("li", null, seatLabel({ seats }, seat), Number.isInteger(scores?.[seat]) && el("b", null, scores[seat])),
  );
  return el("ul", { class: "row players" }, items);
}

/** @param {Report} report */
function actions({ code, record, trueTable }) {
  if (trueTable && !code)
    return el("a", { id: "true-game", class: "button", href: `?mesa=${trueTable}` }, t("verify.history.true_game"));
  if (!code) return null;
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  const save = {
    id: "download",
    type: "button",
    class: "button",
    onclick: () => download(file, `${record?.game}-${code}.json`),
  };
  return el(
    "div",
    { class: "stack" },
    el("a", { class: "button", href: tablePath(code) }, icon("back"), t("common.menu.heading", { code })),
    el("button", save, icon("download"), t("verify.download")),
  );
}

/** @param {import("./types.js").Commitment} commitment */
function commitmentDetails({ fingerprint, seed, salts }) {
  const facts = [
    [t("common.fingerprint.label"), fingerprint],
    [t("common.fingerprint.seed"), seed],
    [t("common.fingerprint.salts"), formatSalts(salts)],
  ];
  return el(
    "dl",
    { class: "commitment" },
    facts.map(([name, value]) => [el("dt", { class: "label" }, name), el("dd", { class: "mono" }, value)]),
  );
}
