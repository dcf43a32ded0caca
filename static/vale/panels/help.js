/** The game on one card, and the list of keys. */
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { emblemImage, featureIcon, FEATURES, pieceIcon, tileImage } from "../figures.js";
import { mayPractise } from "../practice.js";
import { expansionsOf, hasAids } from "../state.js";

/** @import { State } from "../state.js" */

const ARROWS = "← ↑ → ↓";

/** @param {State} state */
export function openHelp(state) {
  /** @type {[keys: string[], meaning: string][]} */
  const keys = [
    [[ARROWS], "travel"],
    [["Tab"], "tab"],
    [["T"], "rotate"],
    [["Enter", t("vale.help.space")], "confirm"],
    [["S"], "skip"],
    [["C"], "captain"],
    [["U"], "take_back"],
    [["D"], "hint"],
    [["Z"], "undo"],
    [["F"], "fit"],
    [["+", "−"], "zoom"],
    [[`Shift ${ARROWS}`], "read_tiles"],
    [["G"], "read_guards"],
    [["E"], "read_features"],
    [["V"], "read_gaps"],
    [["L"], "posted"],
    [["O"], "shade"],
    [["P"], "pile"],
    [["H"], "history"],
    [["Esc"], "clear"],
    [["M"], "mute"],
    [["?"], "help"],
  ];
  const expansions = expansionsOf(state);
  const absent = [
    ...(hasAids(state) ? [] : ["read_features", "pile"]),
    ...(hasAids(state) && !state.coach ? [] : ["read_gaps", "posted", "shade"]),
    ...(expansions.includes("inns") ? [] : ["captain"]),
    ...(mayPractise(state) ? [] : ["undo"]),
    ...(mayPractise(state) && hasAids(state) ? [] : ["hint"]),
  ];
  /** @type {typeof keys} */
  const reviewing = [
    [["←", "→"], "step"],
    [["Home", "End"], "ends"],
    [[t("vale.help.space")], "play"],
    [["X"], "speed"],
    [["N"], "highlight"],
    [["B"], "better"],
    [["A"], "summary"],
    [["R"], "retry"],
  ];
  const looking = keys.slice(keys.findIndex(([, meaning]) => meaning === "fit"));
  const offered = (state.mode === "replay" ? [...reviewing, ...looking] : keys).filter(
    ([, meaning]) => !absent.includes(meaning),
  );
  const seat = state.table.snapshot.you ?? 0;
  /** @type {Record<string, Record<string, () => Element>>} */
  const novelties = {
    river: { river: () => tileImage("R2", 0) },
    inns: {
      inn: () => emblemImage("inn"),
      cathedral: () => emblemImage("cathedral"),
      captain: () => pieceIcon(seat, "captain"),
    },
    traders: {
      goods: () => emblemImage("wine"),
      builder: () => pieceIcon(seat, "builder"),
      pig: () => pieceIcon(seat, "pig"),
    },
  };

  const rules = [
    el("p", null, t("vale.help.turn")),
    el(
      "ul",
      { class: "legend" },
      FEATURES.map((feature) =>
        el(
          "li",
          null,
          featureIcon(feature),
          el("span", null, el("b", null, t(`vale.features.${feature}`)), ": ", t(`vale.help.scoring.${feature}`)),
        ),
      ),
      expansions
        .flatMap((name) => Object.entries(novelties[name]))
        .map(([name, picture]) =>
          el(
            "li",
            null,
            picture(),
            el("span", null, el("b", null, t(`vale.novelties.${name}.title`)), " ", t(`vale.novelties.${name}.text`)),
          ),
        ),
    ),
    el("p", null, t(hasAids(state) ? "vale.help.aids" : "vale.help.purist")),
    hasAids(state) && !state.coach && el("p", null, t("vale.help.more_aids")),
    el("a", { href: "/como-jogar", target: "_blank" }, t("vale.help.rules")),
  ];
  const keyboard = [
    el("h3", null, t("vale.help.keys_title")),
    el(
      "dl",
      { class: "keys" },
      offered.map(([names, meaning]) => [
        el(
          "dt",
          null,
          names.map((name) => el("kbd", null, name)),
        ),
        el("dd", null, t(`vale.help.keys.${meaning}`)),
      ]),
    ),
  ];
  openDialog({
    title: t("vale.help.title"),
    className: "vale-help",
    body: [el("div", { class: "stack" }, rules), el("div", { class: "stack" }, keyboard)],
  });
}
