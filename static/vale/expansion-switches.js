/** The expansions as switches, each with a picture and a sentence, for wherever a table's options are chosen. */
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { tickBox } from "../common/table/option-fields.js";
import { EXPANSIONS } from "./tile-sets.js";

/** @import { Options } from "./types.js" */

/** @type {Record<string, string>} */
const SAMPLE_TILES = { river: "R4", inns: "I4", traders: "T11" };

/**
 * @param {Options["expansions"]} chosen
 * @param {(expansions: Options["expansions"]) => void} onChange
 */
export function expansionSwitches(chosen, onChange) {
  const switches = EXPANSIONS.map((name) => {
    const label = tickBox({
      id: `expansion-${name}`,
      label: t(`lobby.expansions.${name}.name`),
      hint: t(`lobby.expansions.${name}.hint`),
      checked: chosen.includes(name),
      onChange: (on) => onChange(EXPANSIONS.filter((each) => (each === name ? on : chosen.includes(each)))),
    });
    label.querySelector("input")?.after(picture(SAMPLE_TILES[name]));
    return label;
  });
  return el(
    "fieldset",
    { class: "expansions" },
    el("legend", { class: "label" }, t("lobby.expansions.title")),
    switches,
  );
}

/**
 * The art is fetched only when the switches come into view. They work as well without it.
 * @param {string} kind
 */
function picture(kind) {
  const frame = el("span", { class: "expansion-picture" });
  const watcher = new IntersectionObserver(async ([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    watcher.disconnect();
    const art = await import("./expansions/install.js").catch(() => null);
    if (art) frame.append(el("img", { src: art.sampleUrl(kind), alt: "" }));
  });
  watcher.observe(frame);
  return frame;
}
