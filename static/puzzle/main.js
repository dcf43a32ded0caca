/** /desafio: one position of O Vale a day, on the real board. */
import { announce } from "../common/announce.js";
import { Refusal, get, reasonOf } from "../common/api.js";
import { byId, el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon, iconButton } from "../common/icons.js";
import { toast } from "../common/toast.js";
import { mountVale } from "../vale/mount.js";
import { sounds } from "../vale/sounds.js";
import { openArchive } from "./archive.js";
import { puzzleCard } from "./card.js";
import { PUZZLE_LINK, dayIn } from "./links.js";
import { PuzzleTable } from "./table.js";

/** @import { DailyPuzzle } from "../common/protocol.js" */

const root = byId("game");

/** @param {DailyPuzzle} first */
function open(first) {
  const table = new PuzzleTable(first, judged);
  const vale = mountVale(root, table, { coach: { insight: async () => table.insight } });
  const showArchive = () => openArchive().catch((error) => toast(reasonOf(error), { tone: "bad" }));
  const leave = { class: "icon-button", href: "/", "aria-label": t("common.nav.home"), title: t("common.nav.home") };
  root
    .querySelector(".toolbar")
    ?.prepend(el("a", leave, icon("home")), iconButton("calendar", t("puzzle.archive.title"), showArchive));

  /** @param {DailyPuzzle} puzzle */
  function show(puzzle) {
    const { answer, tries } = puzzle;
    root.classList.toggle("answered", answer !== null);
    vale.coachSlot.replaceChildren(puzzleCard(puzzle));
    const found = answer?.move ?? tries.findLast(({ mark }) => mark !== "miss")?.move;
    vale.point(found ? { x: found.x, y: found.y } : null);
    const part = answer?.reasons.at(0)?.parts.at(0);
    if (part) vale.light({ x: part[0], y: part[1], spot: part[2] });
  }

  /** @param {DailyPuzzle} puzzle */
  function judged(puzzle) {
    show(puzzle);
    if (puzzle.tries.at(-1)?.mark === "best") sounds.finish();
    else sounds.refuse();
    if (puzzle.answer) byId("puzzle").querySelector("h2")?.focus();
    announce(byId("puzzle-text").textContent ?? "");
  }

  show(first);
}

/** @param {unknown} error */
function explain(error) {
  const isWrongDay = error instanceof Refusal && [404, 422].includes(error.status);
  const way = isWrongDay
    ? el("a", { class: "button primary", href: PUZZLE_LINK }, t("puzzle.play_today"))
    : el("a", { class: "button primary", href: location.href }, t("puzzle.try_again"));
  setChildren(
    root,
    el(
      "div",
      { class: "card stack puzzle-failure" },
      el("p", { role: "alert" }, isWrongDay ? t("puzzle.no_such_day") : reasonOf(error)),
      way,
      el("a", { class: "button", href: "/" }, t("common.nav.home")),
    ),
  );
}

await get(`/api/puzzles/${dayIn(location.search) ?? "today"}`).then(open, explain);
