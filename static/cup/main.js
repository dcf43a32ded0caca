/** /copa/ID: a cup's entries, pairings, standings and podium. */
import { get } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-tap.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { tablePath } from "../common/start.js";
import { region } from "../common/table/region.js";
import { badgesOf } from "../site/options.js";
import { goneCard, keepFresh } from "../site/polling.js";
import { nextStep, ownGame } from "./next-step.js";
import { roundsSection, standingsSection } from "./results.js";

/** @import { Cup } from "../common/protocol.js" */

const REFRESH_MS = 2000;
const SLOW_SECONDS = 3600;
const path = `/api/cups/${location.pathname.split("/")[2]}`;

/** @type {Cup | undefined} */
let latest;
/** @type {{element: HTMLElement, update: () => void}[]} */
let parts = [];

/** @param {Cup} cup */
function show(cup) {
  const [before, game] = [latest, ownGame(cup)];
  latest = cup;
  // In a live cup the clock is already running, so whoever is waiting on this page is taken to their new table.
  const live = Number(cup.options.turn_seconds) < SLOW_SECONDS;
  if (before && live && game && game !== ownGame(before)) location.assign(tablePath(game));
  if (!before) build(() => latest ?? cup);
  for (const part of parts) part.update();
}

/** @param {() => Cup} current */
function build(current) {
  const timeless = () => ({ ...current(), now: 0 });
  const secondsLeft = ({ next_round_at, now } = current()) =>
    next_round_at && Math.max(0, Math.ceil((next_round_at - now) / 1000));
  const [head, next, standings, rounds] = (parts = [
    region("stack", timeless, heading),
    region(
      "",
      () => ({ cup: timeless(), seconds: secondsLeft() }),
      ({ cup, seconds }) => nextStep(cup, seconds, path, polling),
    ),
    region("", timeless, standingsSection),
    region("", timeless, roundsSection),
  ]);
  document.title = `${current().title} · ${t("common.site.name")}`;
  setChildren(
    byId("site"),
    head.element,
    el("div", { class: "columns" }, el("div", { class: "stack" }, next.element, standings.element), rounds.element),
  );
}

/** @param {Cup} cup */
function heading(cup) {
  const format = cup.entrants > 1 && `${t(`cup.system.${cup.system}`)} · ${t("cup.rounds", { count: cup.rounds })}`;
  return el(
    "header",
    { class: "page-head" },
    el(
      "div",
      null,
      el(
        "a",
        { id: "back-to-group", class: "back-link", href: `/turma/${cup.group_invite}` },
        icon("back"),
        el("bdi", null, cup.group_title),
      ),
      el("h1", null, el("bdi", null, cup.title)),
      el("p", { class: "muted" }, [t(`common.games.${cup.game}`), format].filter(Boolean).join(" · ")),
      badgesOf(cup.game, cup.options),
    ),
  );
}

ignoreDoubleTaps();
const polling = keepFresh({
  ask: () => get(path),
  show,
  every: REFRESH_MS,
  onGone: (refusal) => setChildren(byId("site"), goneCard(refusal)),
});
