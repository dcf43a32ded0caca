/** "Jogar agora": one tap, and an honest account of the wait. */
import { actionButton } from "../common/action.js";
import { Refusal } from "../common/api.js";
import { el, setChildren } from "../common/dom.js";
import { formatTimeLeft } from "../common/duration.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { nameField } from "../common/name.js";
import { seek } from "../common/social/queue.js";
import { playBots } from "../common/start.js";
import { GAMES, gameChoice, section } from "../site/parts.js";

const OFFER_A_BOT_MS = 20_000;

export function searchSection() {
  const body = el("div", { class: "stack" });
  const asked = GAMES.find((name) => location.hash === `#${name}`);
  let game = asked ?? "vale";

  /** @param {string} [refusal] */
  function showForm(refusal) {
    const start = el(
      "button",
      { id: "seek", type: "button", class: "button primary large", onclick: showSearch },
      t("site.play_now"),
    );
    const problem = refusal && el("p", { class: "error-text", role: "alert" }, refusal);
    setChildren(
      body,
      el("p", null, t("strangers.pitch")),
      gameChoice("seek-game", game, (chosen) => (game = chosen)),
      nameField(),
      problem,
      start,
    );
  }

  function showSearch() {
    const [clock, company] = [
      el("p", { class: "score", role: "timer" }, "0:00"),
      el("p", { id: "company", role: "status" }),
    ];
    const began = Date.now();
    const search = seek(game, {
      onStatus: (status) => {
        const text = status instanceof Refusal ? status.message : t("strangers.waiting", { count: status.waiting });
        if (company.textContent !== text) company.textContent = text;
      },
      onRefused: (refusal) => showForm(refusal.message),
    });
    const playBot = () => {
      search.carryOn();
      return playBots().then(
        () => showForm(),
        (error) => showForm(error.message),
      );
    };
    const bot = el(
      "div",
      { class: "offer-card", hidden: true },
      el("p", null, icon("bot"), el("span", null, t("strangers.bot_offer"))),
      actionButton({ id: "play-bot", class: "button moss" }, playBot, t("strangers.bot_action")),
    );
    const timer = setInterval(() => {
      if (!clock.isConnected) return clearInterval(timer);
      clock.textContent = formatTimeLeft(Math.floor((Date.now() - began) / 1000));
      bot.hidden = Date.now() - began < OFFER_A_BOT_MS;
    }, 500);
    const seeking = el(
      "div",
      { class: "seeking" },
      el("p", null, t("strangers.seeking", { game: t(`common.games.${game}`) })),
      clock,
      company,
    );
    setChildren(
      body,
      seeking,
      bot,
      actionButton({ id: "stop-seeking" }, () => search.stop().then(() => showForm()), t("social.queue.stop")),
    );
  }

  // Coming Back from the game must not start another search.
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (asked) showSearch();
  else showForm();
  return section("busca", "globe", t("site.play_now"), body);
}
