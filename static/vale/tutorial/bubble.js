/** The coach's speech bubble. */
import { actionButton } from "../../common/action.js";
import { announce } from "../../common/announce.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { hostTable, playBots } from "../../common/start.js";
import { guardFigure } from "../art/guard.js";

/** @import { Advice } from "./advice.js" */

const COACHS_SEAT = 2;
const SEATS_FOR_FRIENDS = 3;

/** @param {() => void} onContinue */
export function createBubble(onContinue) {
  const text = el("p", { id: "coach-text" });
  const keys = el("p", { class: "coach-keys" });
  const progress = el("progress", { "aria-label": t("tutorial.progress"), value: 0 });
  const offers = {
    continue: el(
      "div",
      null,
      el("button", { type: "button", class: "button moss", onclick: onContinue }, t("tutorial.continue")),
    ),
    play: el(
      "div",
      { class: "row coach-games" },
      actionButton({ class: "button primary" }, playBots, t("tutorial.play")),
      actionButton({}, () => hostTable("vale", SEATS_FOR_FRIENDS), t("tutorial.invite")),
    ),
  };
  const element = el(
    "section",
    { class: "coach", "aria-label": t("tutorial.title") },
    guardFigure(COACHS_SEAT),
    el("div", { class: "coach-speech" }, text, keys, Object.values(offers)),
    progress,
  );

  /** @type {(advice: Advice, done: number) => void} */
  function say(advice, done) {
    text.textContent = advice.text;
    keys.textContent = advice.keys ?? "";
    progress.value = done;
    element.classList.toggle("offering", advice.offer !== undefined);
    for (const [name, offer] of Object.entries(offers)) offer.hidden = name !== advice.offer;
    if (advice.offer) offers[advice.offer].querySelector("button")?.focus({ preventScroll: true });
    announce([advice.text, advice.keys].filter(Boolean).join(" "));
  }

  return { element, say };
}
