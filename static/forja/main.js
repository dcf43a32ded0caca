/** /forja: puts the solo game's parts together. */

import { isDialogOpen } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-tap.js";
import { t } from "../common/i18n.js";
import { watchWaitingTurns } from "../common/social/waiting.js";
import { toast } from "../common/toast.js";
import { today } from "./daily.js";
import { readLink } from "./links.js";
import { Header, linkTo } from "./page/header.js";
import { introduction } from "./page/hints.js";
import { refreshHostWords } from "./page/host-words.js";
import { askToKeepSaves, shouldAdviseKeeping } from "./page/keeping.js";
import { moveToLatestList } from "./page/latest-list.js";
import { openMenu } from "./page/menu.js";
import { Modes } from "./page/modes.js";
import { Notices } from "./page/notices.js";
import { followChosenLanguage, goOffline } from "./page/offline.js";
import { button } from "./page/parts.js";
import { openRecords } from "./page/records.js";
import { Stage } from "./page/stage.js";
import { syncProgress } from "./page/sync.js";
import { fetchWords } from "./page/word-list.js";
import { currentRound } from "./rules/run.js";
import { hasWords, isFirstEver, isTouched, isUnderWay } from "./saves/game.js";
import { Saves } from "./saves/saves.js";
import { PREFIX, SaveStore } from "./saves/store.js";
import { embers } from "./view/fire.js";
import { openHelp } from "./view/help.js";

/** @import {Opened} from "./page/modes.js" */

const ROUNDS_WORTH_KEEPING = 3;

followChosenLanguage();
ignoreDoubleTaps();

const notices = new Notices();
const store = new SaveStore(
  () => localStorage,
  (trouble) => notices.give(t(`forja.storage.${trouble}`)),
);
const saves = new Saves(store);
const words = fetchWords(() => notices.give(t("forja.loading.failed")));
// Leaving the page would lose whatever could not be saved.
const modes = new Modes(saves, words.openings, async (address) =>
  store.isSafe ? moveToLatestList(address) : undefined,
);

byId("forge").prepend(embers());
byId("top").append(notices.element);
const first = await gameAt(location.search);

const events = {
  onNewRun: () => (stage.mode === "cold" ? modes.newColdRun() : modes.newRun()).then(open),
  onFree: () => modes.free().then(open),
  onToday: () => modes.today().then(open),
  onCold: () => modes.cold().then(open),
  onMaster: (/** @type {number | undefined} */ heat = undefined) =>
    modes.master(words.whole, heat).then(open, sayNotLoaded),
  onGarimpo: () => showGarimpo().catch(sayNotLoaded),
  onCalendar: () => showCalendar().catch(sayNotLoaded),
  onCollection: () => showCollection().catch(sayNotLoaded),
};
const header = new Header({
  onLink: (search) => gameAt(search).then(open),
  onHelp: showHelp,
  onBests: showRecords,
  onMenu: () => thenPlayOn(openMenu(stage, saves, events)),
});
const stage = new Stage(saves, first, {
  onChange: showMode,
  onEnd: () => Promise.all([adviseKeeping(), syncWithOtherDevices()]),
  ...events,
});

/** @param {string} search */
function gameAt(search) {
  const link = readLink(search);
  if (link === "daily") return modes.daily();
  if (link === "cold") return modes.cold();
  if (link === "master") return modes.master(words.whole);
  if (link === "broken") notices.give(t("forja.challenge.bad_link"));
  if (typeof link === "string") return modes.free();
  if ("day" in link) return modes.past(link.day);
  words.whole.then(
    ({ version }) => version.startsWith(link.list ?? "") || notices.give(t("forja.challenge.other_list")),
  );
  return modes.challenge(link);
}

/** @param {Opened} opened */
function open([mode, game, variant]) {
  if (!stage.element.isConnected) byId("stage").replaceChildren(stage.element);
  stage.open(mode, game, variant);
  // The anvil introduces a run before its first word, unless it is busy teaching a first run.
  const teaching = mode !== "free" && !game.run.rounds[0].spent && isFirstEver(game) && !hasWords(game);
  if (teaching || (game.rival && isUnderWay(game))) toast(introduction(mode, game));
}

async function showGarimpo() {
  const { openGarimpo } = await import("./page/garimpo.js");
  await words.whole;
  if (stage.lexicon) openGarimpo(byId("stage"), stage.game, saves, stage.lexicon, () => open([stage.mode, stage.game]));
}

async function showCalendar() {
  const { openCalendar } = await import("./page/calendar.js");
  thenPlayOn(openCalendar(saves, await words.whole, (day) => modes.past(day).then(open)));
}

async function showCollection() {
  const { openCollection } = await import("./master/collection.js");
  thenPlayOn(openCollection(saves.feats));
}

/** @param {unknown} error from loading a part of the page */
function sayNotLoaded(error) {
  if (!(error instanceof TypeError)) throw error;
  toast(t("common.network.offline"), { tone: "bad" });
}

function showHelp() {
  const { master, spent } = currentRound(stage.game.run);
  thenPlayOn(openHelp(master ? t("master.help") : spent && t("forja.cold.help")));
}

function remindOfDaily() {
  const daily = saves.game("daily");
  if (stage.mode !== "free" || !daily || !isUnderWay(daily)) return;
  notices.give(
    t("forja.daily.under_way"),
    button(null, t("forja.daily.resume"), () => modes.daily().then(open)),
  );
}

function showRecords() {
  thenPlayOn(openRecords(saves, words.whole, followOthers));
}

/** At the end of a run, once there is a win, a streak or a good record to lose. */
async function adviseKeeping() {
  const worthKeeping = saves.days.length > 1 || saves.bests.round > ROUNDS_WORTH_KEEPING;
  if (!worthKeeping || !(await shouldAdviseKeeping())) return;
  notices.give(t("forja.storage.at_risk"), button(null, t("forja.storage.how_to_keep"), showRecords));
}

function showMode() {
  header.show(stage.mode, saves);
  if (stage.mode === "daily") notices.withdraw(t("forja.daily.under_way"));
  if (saves.bests.score > 0) askToKeepSaves();
  const language = new URLSearchParams(location.search).get("lang");
  const link = linkTo(stage.mode, stage.game);
  const address = language
    ? `${link}${link.includes("?") ? "&" : "?"}${new URLSearchParams({ lang: language })}`
    : link;
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}

function followOthers() {
  saves.reconcile();
  stage.catchUp();
  showMode();
}

async function syncWithOtherDevices() {
  if (await syncProgress(saves)) header.show(stage.mode, saves);
}

/** An installed game stays open for days. A daily run that was never begun gives way to today's. */
function comeBack() {
  followOthers();
  syncWithOtherDevices();
  const { game } = stage;
  if (game.day && !game.late && game.day !== today() && !isTouched(game)) modes.today().then(open);
}

/**
 * Closing a dialog gives the focus back to its button, where Enter would open it again.
 * @param {HTMLDialogElement} dialog
 */
function thenPlayOn(dialog) {
  dialog.addEventListener("close", () => stage.focus());
}

function offerUpdate() {
  const reload = button(null, t("forja.update.action"), () => location.reload());
  if (store.isSafe) notices.give(t("forja.update.ready"), reload);
}

notices.element.before(header.element);
open(first);
remindOfDaily();
syncWithOtherDevices();
watchWaitingTurns();

addEventListener("online", syncWithOtherDevices);
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && followOthers());
document.addEventListener("visibilitychange", () => document.hidden || comeBack());
document.addEventListener("keydown", ({ key }) => key === "?" && !isDialogOpen() && showHelp());

stage.setLexicon(await words.whole);
notices.withdraw(t("forja.loading.failed"));
refreshHostWords().then(() => stage.takeHostWords());
// Only now, so that the worker finds the word list in the browser's cache and does not download it a second time.
goOffline({ onReady: () => toast(t("forja.menu.offline_ready")), onUpdate: offerUpdate });
