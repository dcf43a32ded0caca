/** A verdict in words, for its card and for screen readers. No DOM. */
import { locale, t } from "../../common/i18n.js";
import { seatName } from "../../common/seats.js";
import { sameCell } from "../position.js";
import { describeReason } from "../reasons.js";
import { postOf } from "../words.js";
import { isSlip, reasonsTold } from "./grades.js";

/** @import { Reason } from "../../common/protocol.js" */
/** @import { Move, Snapshot, Turn, Verdict } from "../types.js" */

/** @type {(cost: number) => string} */
export const describeCost = (cost) =>
  t("review.cost", { points: cost.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) });

/** @type {(snapshot: Snapshot, reasons: Reason[]) => string} */
export const describeReasons = (snapshot, reasons) =>
  reasons.map((reason) => describeReason(reason, (seat) => seatName(snapshot, seat))).join(" ");

/**
 * Why the move played earned its grade. Where the position gives no reason, this claims none.
 * @type {(snapshot: Snapshot, turn: Turn, verdict: Verdict) => string}
 */
export function describePlayed(snapshot, { guard, piece }, verdict) {
  const reasons = describeReasons(snapshot, reasonsTold(verdict).played);
  if (verdict.grade === "great") return `${reasons} ${t("review.stands_out")}`;
  if (reasons) return reasons;
  if (!isSlip(verdict.grade)) return t(verdict.better ? "review.near_best" : "review.none_better");
  return guard ? t("review.put", { post: postOf(guard, piece) }) : t("review.put_none");
}

/**
 * "em outro lugar, sem guarda".
 * @type {(played: Move, better: Move) => string}
 */
export function describeDifference(played, better) {
  const turned = better.rotation === played.rotation ? "same_place" : "turned";
  const where = t(`review.${sameCell(better, played) ? turned : "elsewhere"}`);
  return `${where}, ${better.guard ? postOf(better.guard, better.piece) : t("vale.history.no_guard")}`;
}

/** @type {(snapshot: Snapshot, verdict: Verdict) => string} */
export const describeBetter = (snapshot, verdict) => describeReasons(snapshot, reasonsTold(verdict).better);

/**
 * All that the card says.
 * @type {(snapshot: Snapshot, turn: Turn, verdict: Verdict) => string}
 */
export function describeVerdict(snapshot, turn, verdict) {
  const { grade, cost, better } = verdict;
  return [
    `${t(`review.grades.${grade}`)}${better ? `, ${describeCost(cost)}` : ""}.`,
    describePlayed(snapshot, turn, verdict),
    better && `${t("review.better")}: ${describeDifference(turn, better)}.`,
    better && describeBetter(snapshot, verdict),
  ]
    .filter(Boolean)
    .join(" ");
}
