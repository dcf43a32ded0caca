/** The places, the points by kind, the seed, and what to do next. */
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { seatLabel, seatName } from "../../common/seats.js";
import { absenceAtTheEnd, aftermath, explainEnding } from "../../common/table/ending.js";
import { endedEarly, wasCancelled } from "../../common/table/facts.js";
import { foldedSeed, verifyLink } from "../../common/table/fingerprint.js";
import { rematchButton } from "../../common/table/rematch.js";
import { emblemImage, featureIcon, FEATURES } from "../figures.js";
import { syncChild } from "../keyed.js";
import { practiceNote } from "../panels/practice.js";
import { showSummary, startReplay } from "../review/playback.js";
import { gameOf } from "../state.js";
import { describeWinners } from "../words.js";
import { saveRecord, showPicture } from "./keepsakes.js";
import { nextBot } from "./next-bot.js";

/** @import { State } from "../state.js" */
/** @import { Result, Snapshot } from "../types.js" */

/** @param {State} state */
export function createResults(state) {
  const element = el("section", { class: "ending results", "aria-label": t("vale.results.label") });

  /** @type {(id: string, picture: Parameters<typeof icon>[0], action: (state: State) => unknown) => HTMLElement} */
  const button = (id, picture, action) =>
    el(
      "button",
      { type: "button", id, class: "button quiet", onclick: () => action(state) },
      icon(picture),
      t(`vale.results.${id}`),
    );

  /** @param {Result} result */
  function sheet(result) {
    const { table } = state;
    const cancelled = wasCancelled(table.snapshot);
    const uncounted = endedEarly(table.snapshot) && !cancelled && t("lobby.ending.no_final_count");
    const explanation = [explainEnding(table.snapshot), uncounted, ...describeHurry(state)].filter(Boolean).join(" ");
    return el(
      "div",
      { class: "results-sheet" },
      el(
        "h2",
        { tabindex: -1 },
        !cancelled && icon("crown"),
        el("span", null, describeWinners(table.snapshot, result.places)),
      ),
      explanation && el("p", { class: "ending-reason" }, explanation),
      table.snapshot.practice && practiceNote(table.snapshot),
      !cancelled && standings(table.snapshot, result),
      nextBot(table.snapshot),
      aftermath(table),
      foldedSeed(table),
      el(
        "div",
        { class: "results-more" },
        state.turns.length > 0 && [button("replay", "play", startReplay), button("analyse", "chart", showSummary)],
        button("picture", "image", showPicture),
        button("record", "download", saveRecord),
      ),
      el("div", { class: "results-next" }, verifyLink(table), rematchButton(table)),
    );
  }

  function draw() {
    const { result } = gameOf(state);
    element.hidden = state.mode !== "results";
    if (result && !element.hidden) syncChild(element, "once", () => sheet(result));
  }

  return { element, draw };
}

/**
 * A win over a bot that had to hurry is worth less, and its player should know.
 * @type {(state: State) => string[]}
 */
function describeHurry({ table: { snapshot }, turns }) {
  return snapshot.seats.flatMap((_, seat) => {
    const count = turns.filter((turn) => turn.hurried && turn.seat === seat).length;
    return count > 0 ? t("vale.ladder.hurried", { name: seatName(snapshot, seat), count }) : [];
  });
}

/** @type {(snapshot: Snapshot, result: Result) => HTMLElement} */
function standings(snapshot, { places, points }) {
  /** @type {(name: string) => HTMLElement} */
  const heading = (name) => el("th", { scope: "col" }, el("span", { class: "visually-hidden" }, name));
  const hasGoods = "goods" in points[0];
  const seats = [...places.keys()].sort((a, b) => places[a] - places[b]);
  return el(
    "table",
    { class: "standings" },
    el(
      "thead",
      null,
      el(
        "tr",
        null,
        heading(t("vale.results.place")),
        heading(t("vale.results.player")),
        FEATURES.map((feature) =>
          el("th", { scope: "col", class: "kind" }, featureIcon(feature), t(`vale.features.${feature}`)),
        ),
        hasGoods && el("th", { scope: "col", class: "kind" }, emblemImage("wine"), t("vale.results.goods")),
        el("th", { scope: "col" }, t("vale.results.total")),
      ),
    ),
    el(
      "tbody",
      null,
      seats.map((seat) =>
        el(
          "tr",
          { class: places[seat] === 1 ? "winner" : null, "data-seat": seat },
          el("td", null, t(`vale.results.places.${places[seat]}`)),
          el(
            "th",
            { scope: "row" },
            seatLabel(snapshot, seat),
            seat === snapshot.you && el("span", { class: "you-mark" }, t("vale.players.you")),
            snapshot.seats[seat]?.away && el("span", { class: "you-mark" }, absenceAtTheEnd(snapshot, seat)),
          ),
          FEATURES.map((feature) => el("td", null, points[seat][feature])),
          hasGoods && el("td", null, points[seat].goods),
          el("td", { class: "total" }, snapshot.state.scores[seat]),
        ),
      ),
    ),
  );
}
