/** Everyone's lane: the bar toward the target, the plays left and the standing. */

import { el, prefersReducedMotion, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { seatColor, seatLabel, seatName } from "../../common/seats.js";
import constants from "../rules/constants.js";
import { flare, sparks } from "../view/fire.js";
import { places } from "./reading.js";

/** @import {LiveSnapshot, LiveTable} from "./types.js" */

/** @type {Record<string, import("../../common/icons.js").IconName>} */
const SIGNS = { first: "crown", passed: "check", eliminated: "cross", offline: { path: "M9 6v12M15 6v12" } };

export class Race {
  #lanes;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#lanes = table.snapshot.state.players.map((_, seat) => new Lane(seat));
    this.element = el(
      "ul",
      { class: "race", "aria-label": t("live.race.label") },
      this.#lanes.map((lane) => lane.element),
    );
    const show = () => this.#lanes.forEach((lane) => lane.show(table.snapshot));
    table.subscribe(({ event, seat, points }) => {
      show();
      if (event === "word_played" && seat !== table.snapshot.you) this.#lanes[seat].gain(points);
    });
    show();
  }

  /** @param {number} seat */
  visibleLane(seat) {
    const { element } = this.#lanes[seat];
    return element.offsetParent ? element : null;
  }
}

class Lane {
  #name = el("span", { class: "lane-name" });
  #points = el("b", { class: "lane-points" });
  #bar = el("div", { class: "bar", role: "progressbar" }, el("i", { class: "melt" }));
  #pips = el("span", { class: "pips", role: "img" });
  #standing = el("span", { class: "lane-standing" });
  #seat;

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
    this.element = el(
      "li",
      { class: "lane", "data-seat": seat, style: { "--seat": seatColor(seat) } },
      this.#name,
      this.#points,
      this.#bar,
      this.#pips,
      this.#standing,
    );
  }

  /** @param {LiveSnapshot} snapshot */
  show(snapshot) {
    const { you, seats, state } = snapshot;
    const seat = this.#seat;
    const { status, points, plays, total } = state.players[seat];
    const offline = status === "playing" && !seats[seat]?.online && seat !== you;
    const look = state.first === seat ? "first" : offline ? "offline" : status;
    const sign = SIGNS[look] && t(`live.race.${look}`);
    this.element.dataset.status = look;
    this.element.classList.toggle("own", seat === you);
    setChildren(
      this.#name,
      seatLabel(snapshot, seat),
      seat === you && el("span", { class: "badge" }, t("live.you")),
      sign && el("span", { class: "lane-sign", role: "img", "aria-label": sign, title: sign }, icon(SIGNS[look])),
    );
    setChildren(this.#points, points);

    this.#bar.style.setProperty("--melt", String(Math.min(points / state.target, 1)));
    this.#bar.setAttribute("aria-label", seatName(snapshot, seat));
    this.#bar.setAttribute("aria-valuemax", String(state.target));
    this.#bar.setAttribute("aria-valuenow", String(Math.min(points, state.target)));
    this.#bar.setAttribute("aria-valuetext", t("forja.round.points_of", { points, target: state.target }));

    const pips = Array.from({ length: constants.plays }, (_, n) => el("i", { class: n < plays ? "left" : "" }));
    setChildren(this.#pips, pips);
    this.#pips.setAttribute("aria-label", t("forja.round.plays_left", { count: plays }));
    const place = places(state.players).at(seat);
    setChildren(
      this.#standing,
      el("b", null, place && t(`live.places.${place}`)),
      " ",
      el("span", { class: "lane-total" }, t("live.race.total", { count: total })),
    );
  }

  /** @param {number} points of a word that has just been played */
  gain(points) {
    flare(this.#points, 1.6);
    if (prefersReducedMotion()) return;
    if (this.element.dataset.status !== "playing") sparks(this.element, 14, 90);
    const note = el("b", { class: "lane-gain", "aria-hidden": true }, `+${points}`);
    this.element.append(note);
    const rising = { translate: ["0 0.6em", "0 0", "0 -0.2em", "0 -0.9em"], opacity: [0, 1, 1, 0] };
    note.animate(rising, 1400).onfinish = () => note.remove();
  }
}
