/** The game at a glance: each player's accuracy and grades, and the turns that cost one of them most. */
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { seatLabel, seatName } from "../../common/seats.js";
import { syncChild, syncText } from "../keyed.js";
import { gameOf, update } from "../state.js";
import { judgedOf } from "./analysis.js";
import { accuracyOf, costliest, GRADES } from "./grades.js";
import { gradeMark } from "./marks.js";
import { visit } from "./playback.js";
import { describeCost } from "./sentences.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export function createSummary(state) {
  const rows = [...gameOf(state).scores.keys()].map((seat) => {
    const radio = el("input", { type: "radio", name: "followed", onchange: () => update(state, { followed: seat }) });
    const name = el("span");
    const cells = [el("td", { class: "accuracy" }), ...GRADES.map(() => el("td"))];
    const row = el("tr", { "data-player": seat }, el("th", { scope: "row" }, el("label", null, radio, name)), cells);
    return { radio, name, cells, row };
  });
  const worst = el("div");
  const element = el(
    "div",
    { class: "review-summary" },
    el(
      "table",
      null,
      el(
        "thead",
        null,
        el(
          "tr",
          null,
          el("th", { scope: "col" }, el("span", { class: "visually-hidden" }, t("review.whose"))),
          el("th", { scope: "col" }, t("review.accuracy")),
          GRADES.map((grade) => el("th", { scope: "col" }, gradeMark(grade))),
        ),
      ),
      el(
        "tbody",
        null,
        rows.map(({ row }) => row),
      ),
    ),
    worst,
    el(
      "details",
      null,
      el("summary", null, t("review.legend.title")),
      el(
        "ul",
        null,
        GRADES.map((grade) =>
          el(
            "li",
            null,
            gradeMark(grade),
            el("span", null, el("b", null, t(`review.grades.${grade}`)), `: ${t(`review.legend.${grade}`)}`),
          ),
        ),
      ),
      el("p", null, t("review.legend.accuracy")),
    ),
  );

  function draw() {
    const { followed, analysis, table } = state;
    rows.forEach(({ radio, name, cells }, seat) => {
      const judged = judgedOf(state, seat);
      const accuracy = analysis?.done ? accuracyOf(judged) : null;
      const counts = GRADES.map((grade) => judged.filter((each) => each.grade === grade).length);
      [accuracy === null ? "–" : `${accuracy}%`, ...counts].forEach((text, column) =>
        syncText(cells[column], String(text)),
      );
      syncChild(name, [seat], () => seatLabel(table.snapshot, seat));
      radio.checked = seat === followed;
    });
    syncChild(worst, analysis?.done && [followed], () => costlyTurns(state));
  }

  return { element, draw };
}

/** @param {State} state */
function costlyTurns(state) {
  const name = seatName(state.table.snapshot, state.followed);
  const judged = judgedOf(state, state.followed);
  const buttons = costliest(judged).map(({ turn, grade, cost }) =>
    el(
      "button",
      { type: "button", onclick: () => visit(state, turn + 1) },
      el("b", null, gradeMark(grade), " ", t("review.turn_number", { turn: turn + 1 })),
      el("small", null, describeCost(cost)),
    ),
  );
  const heading = buttons.length > 0 ? "costliest" : judged.length > 0 ? "flawless" : "no_turns";
  return el(
    "div",
    { class: "costly-turns" },
    el("p", null, t(`review.${heading}`, { name })),
    el("div", null, buttons),
  );
}
