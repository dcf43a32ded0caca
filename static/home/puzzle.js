/** O Vale's daily puzzle on the home page: whether it is done, and the streak. */
import { get } from "../common/api.js";
import { byId } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { isFinished, isSolved } from "../puzzle/marks.js";

/** Without an answer the line stays as the server drew it, which is true for anyone. */
export async function showPuzzle() {
  /** @type {import("../common/protocol.js").PuzzleHistory | null} */
  const history = await get("/api/me/puzzles").catch(() => null);
  if (!history?.results.length) return;
  const marks = history.results.find(({ day }) => day === history.today)?.marks ?? [];
  const state = isSolved(marks) ? "solved" : isFinished(marks) ? "missed" : marks.length > 0 ? "begun" : "waiting";
  const streak = history.streak > 1 && t("home.forja.streak", { count: history.streak });
  byId("puzzle-status").textContent = [t(`home.vale.puzzle_${state}`), streak].filter(Boolean).join(" · ");
}
