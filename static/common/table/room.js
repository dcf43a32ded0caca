/** What the invitation and the lobby have in common. */
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { languageSwitch } from "../language.js";
import { groupLink } from "./context.js";
import { fingerprintButton } from "./fingerprint.js";
import { safetyButton } from "./safety.js";

/** @import { Snapshot } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const TUTORIALS = { vale: "/tutorial" };

/** @param {import("./types.js").Table} table */
export function roomHeader(table) {
  return el(
    "div",
    { class: "room-header" },
    el("a", { class: "brand", href: "/" }, icon("back"), t("common.site.name")),
    groupLink(table, "button quiet"),
    languageSwitch(),
  );
}

/** @param {import("./types.js").Table} table */
export function roomFooter(table) {
  const { game } = table.snapshot;
  const tutorial = { class: "button quiet", href: TUTORIALS[game], target: "_blank" };
  return el(
    "div",
    { class: "row room-footer" },
    tutorial.href && el("a", tutorial, icon("bulb"), t("common.nav.tutorial")),
    rulesLink(game),
    fingerprintButton(table),
    safetyButton(table),
  );
}

/** @param {Snapshot} snapshot */
export function hostName({ host, seats }) {
  return (host !== null && seats[host]?.name) || null;
}

/** @param {string} game */
export function rulesLink(game) {
  const link = { class: "button quiet", href: `/como-jogar#${game}`, target: "_blank" };
  return el("a", link, icon("book"), t("common.nav.rules"));
}
