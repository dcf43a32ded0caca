/** A game of O Vale: each tile that was drawn, beside the one that the seed gives. */
import { Refusal } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { tileUrl } from "../vale/art/tile.js";
import { moveText } from "../vale/position.js";
import { EXPANSIONS, loadExpansions, TILES, tilesOf } from "../vale/tile-sets.js";
import { quote } from "./fields.js";
import { Dealer, shuffledPile } from "./pile.js";
import { endedEarly, isExtended } from "./reading.js";

/** @import { Fields } from "./fields.js" */
/** @import { Commitment, DealCheck, Finding } from "./types.js" */
/** @typedef {{turn: number, found: string | null, expected: string | null}} Draw null where there is no tile */

/** @type {(record: Fields, commitment: Commitment) => Promise<DealCheck>} */
export async function checkDeal(record, { seed, salts }) {
  const tiles = await tilesFor(expansionsIn(record));
  const mayStop = endedEarly(record);
  const turns = record.objects("turns").map((turn) => ({
    found: turn.text("tile"),
    placement: { x: turn.integer("x"), y: turn.integer("y"), rotation: turn.integer("rotation") },
    guard: turn.values.guard,
    piece: isExtended(record) && turn.values.piece !== "guard" ? turn.values.piece : null,
  }));
  const dealer = new Dealer(tiles, shuffledPile(tiles, seed, salts));
  /** @type {Draw[]} */
  const draws = [];
  /** @type {HTMLElement[]} */
  const items = [];
  for (let turn = 0; ; turn++) {
    const { tile: expected, discarded } = dealer.draw();
    const { found = null, placement } = turns[turn] ?? {};
    items.push(...discarded.map(discardItem));
    if (found === null && (expected === null || mayStop)) break;
    draws.push({ turn, found, expected });
    items.push(drawItem(draws[turn]));
    if (found === null || expected === null) break;
    dealer.lay(expected, placement);
  }

  const discards = items.length - draws.length;
  const wrong = draws.find(({ found, expected }) => found !== expected);
  /** @type {Finding[]} */
  const findings = [wrong ? faultOf(wrong) : { status: "pass", text: t("verify.vale.dealt", { count: draws.length }) }];
  if (discards && !wrong) findings.push({ status: "pass", text: t("verify.vale.discarded", { count: discards }) });
  const moves = turns.map(({ placement, guard, piece }) =>
    moveText({ ...placement, guard: typeof guard === "string" ? guard : null, piece }),
  );
  return { findings, moves, evidence: section("draws", items) };
}

/**
 * The whole pile, for someone who has the seed but no record.
 * @param {Pick<Commitment, "seed" | "salts">} commitment
 * @param {string[]} expansions
 */
export async function pileSection({ seed, salts }, expansions) {
  const pile = shuffledPile(await tilesFor(expansions), seed, salts);
  const items = pile.map((kind, index) => el("li", null, el("b", null, index + 1), tile(kind, kind)));
  return section("pile", items, el("code", { id: "pile" }, pile.join(expansions.length > 0 ? " " : "")));
}

/** @param {Fields} record */
function expansionsIn(record) {
  const names = isExtended(record) && record.has("expansions") ? record.texts("expansions") : [];
  names.forEach((name, index) => {
    if (!EXPANSIONS.some((known) => known === name) || names.indexOf(name) < index)
      record.refuse(`expansions[${index}]`);
  });
  return EXPANSIONS.filter((name) => names.includes(name));
}

/** @param {string[]} expansions */
async function tilesFor(expansions) {
  if (expansions.length > 0) {
    await loadExpansions().catch(() => {
      throw new Refusal("offline", t("common.network.offline"));
    });
  }
  return tilesOf(expansions);
}

/**
 * @param {Draw} draw
 * @returns {Finding}
 */
function faultOf({ turn, found, expected }) {
  let code = "wrong_tile";
  if (found === null) code = "incomplete";
  if (expected === null) code = "extra_turn";
  const text = t(`record.${code}`, { number: turn + 1, found: quote(found ?? ""), expected: expected ?? "" });
  return { status: "fail", text, turn };
}

/**
 * @param {"draws" | "pile"} name
 * @param {HTMLElement[]} items
 * @param {Element} [letters]
 */
function section(name, items, letters) {
  return el(
    "section",
    { class: "stack" },
    el("h3", null, t(`verify.vale.${name}.title`)),
    el("p", { class: "muted" }, t(`verify.vale.${name}.legend`)),
    letters,
    el("ol", { class: `tile-list ${name}` }, items),
  );
}

/** @param {Draw} draw */
function drawItem({ turn, found, expected }) {
  const same = found === expected;
  const none = t("verify.vale.no_tile");
  return el(
    "li",
    { class: same ? "same" : "differs" },
    el("b", null, turn + 1, icon(same ? "check" : "cross")),
    tile(found, t("verify.vale.found", { kind: found === null ? none : quote(found) })),
    tile(expected, t("verify.vale.expected", { kind: expected ?? none })),
  );
}

/** @param {string} kind */
function discardItem(kind) {
  return el(
    "li",
    { class: "discarded" },
    el("b", null, t("verify.vale.no_fit")),
    tile(kind, t("verify.vale.expected", { kind })),
  );
}

/**
 * @param {string | null} kind
 * @param {string} label
 */
function tile(kind, label) {
  const known = kind !== null && Object.hasOwn(TILES, kind);
  const picture = known && el("img", { src: tileUrl(kind, 0), alt: "" });
  const frame = { class: "tile", role: "img", "aria-label": label, title: label };
  return el("span", frame, picture, el("span", null, known ? kind : "?"));
}
