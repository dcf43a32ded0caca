/** Keeping a page fresh while it is in view, and saying so when it is not. */
import { Refusal } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";

/**
 * @template Answer
 * @param {object} poll
 * @param {() => Promise<Answer>} poll.ask
 * @param {(answer: Answer) => void} poll.show
 * @param {(refusal: Refusal) => void} poll.onGone the server says that there is no such thing: asking stops
 * @param {number} poll.every milliseconds
 */
export function keepFresh({ ask, show, onGone, every }) {
  const warning = el("p", { class: "stale", role: "status", hidden: true });
  document.body.append(warning);
  let [asked, shown] = [0, 0];

  async function refresh() {
    const question = ++asked;
    try {
      const answer = await ask();
      // An answer that was overtaken by a later one would put the page back.
      if (question < shown) return;
      shown = question;
      warning.hidden = true;
      show(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (question < shown) return;
      warning.textContent = shown ? t("site.stale") : error.message;
      warning.hidden = error.status === 404;
      if (error.status !== 404) return;
      stop();
      onGone(error);
    }
  }

  const whenSeen = () => document.hidden || refresh();
  const timer = setInterval(whenSeen, every);
  document.addEventListener("visibilitychange", whenSeen);
  addEventListener("online", whenSeen);
  function stop() {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", whenSeen);
    removeEventListener("online", whenSeen);
  }
  refresh();
  return { refresh, stop };
}

/** @param {Refusal} refusal */
export function goneCard(refusal) {
  const home = el("a", { class: "button primary", href: "/" }, t("common.nav.home"));
  return el(
    "div",
    { class: "card stack narrow" },
    el("h1", null, t("site.gone")),
    el("p", { role: "alert" }, refusal.message),
    home,
  );
}
