/** What a member can do in a cup right now. */
import { actionButton } from "../common/action.js";
import { post, remove } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { goTo, tablePath } from "../common/start.js";
import { section } from "../site/parts.js";
import { podium } from "./results.js";

/** @import { Cup } from "../common/protocol.js" */
/** @typedef {{refresh: () => Promise<void>, stop: () => void}} Polling */

/**
 * The code of the viewer's game that is under way, if any.
 * @param {Cup} cup
 */
export function ownGame({ standings, games }) {
  const own = standings.find((entrant) => entrant.you && !entrant.withdrawn)?.number;
  return games.find((game) => game.first_points === null && (game.first === own || game.second === own))?.code;
}

/** @type {(cup: Cup, secondsToNextRound: number | null, path: string, polling: Polling) => HTMLElement} */
export function nextStep(cup, seconds, path, polling) {
  const title = t(`cup.status.${cup.status}`, { round: cup.round });
  if (cup.status === "finished") return section("agora", "trophy", title, podium(cup));
  const entered = cup.standings.some((entrant) => entrant.you && !entrant.withdrawn);
  const withdraw = async () => {
    if (cup.status === "open" || (await sure("withdraw"))) await remove(`${path}/entry`).then(polling.refresh);
  };
  const steps = cup.status === "open" ? signUp(cup, entered, path, polling) : round(cup, entered, seconds);
  return section(
    "agora",
    "trophy",
    title,
    steps,
    entered && actionButton({ id: "withdraw", class: "button quiet danger" }, withdraw, t("cup.withdraw")),
  );
}

/** @param {string} what */
function sure(what) {
  return confirmDialog({ title: t(`cup.${what}`), text: t(`cup.${what}_text`), action: t(`cup.${what}`) });
}

/** @type {(cup: Cup, entered: boolean, path: string, polling: Polling) => import("../common/dom.js").Child} */
function signUp(cup, entered, path, { refresh, stop }) {
  const start = async () => (await sure("start")) && post(`${path}/start`).then(refresh);
  const callOff = async () => {
    if (!(await sure("call_off"))) return;
    await remove(path);
    stop();
    await goTo(`/turma/${cup.group_invite}`);
  };
  const waiting = cup.entrants < 2 ? "cup.needs_two" : cup.may_organise ? "cup.ready" : "cup.wait_for_start";
  return [
    el("p", null, t(entered ? waiting : "cup.how")),
    !entered &&
      actionButton(
        { id: "enter", class: "button primary large" },
        () => post(`${path}/entry`).then(refresh),
        t("cup.enter"),
      ),
    cup.may_organise && [
      actionButton({ id: "start-cup", class: "button moss large", disabled: cup.entrants < 2 }, start, t("cup.start")),
      actionButton({ id: "call-off", class: "button quiet danger" }, callOff, t("cup.call_off")),
    ],
  ];
}

/** @type {(cup: Cup, entered: boolean, seconds: number | null) => import("../common/dom.js").Child} */
function round(cup, entered, seconds) {
  const code = ownGame(cup);
  if (code) return el("a", { id: "own-game", class: "button primary large", href: tablePath(code) }, t("cup.play"));
  const left = cup.games.filter((game) => game.first_points === null).length;
  return [
    el(
      "p",
      { id: "cup-wait" },
      seconds === null ? t("cup.games_left", { count: left }) : t("cup.next_round", { count: seconds }),
    ),
    entered && el("p", { class: "muted small" }, t("cup.stay")),
  ];
}
