/** Ready-made reactions: nothing to type, so nothing to moderate. */
import { announce } from "../announce.js";
import { reasonOf } from "../api.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "../icons.js";
import { seatColor, seatName } from "../seats.js";
import { tone } from "../sound.js";
import { load, save } from "../storage.js";
import { toast } from "../toast.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} */
const FACES = { hello: "👋", nice: "👏", wow: "😮", oops: "😅", thinking: "🤔", good_game: "🤝" };
const MUTED = "reactions-muted";
const BUBBLE_MS = 3200;
const MARGIN = 8;

/**
 * The button that opens the reactions. It also shows those that arrive, by the element that `anchor` gives for a seat.
 * @param {Table} table
 * @param {{anchor?: (seat: number) => Element | null | undefined}} [options]
 */
export function reactionButton(table, { anchor } = {}) {
  /** @type {Map<number, Element>} */
  const bubbles = new Map();

  /**
   * @param {number} seat
   * @param {string} reaction
   */
  function show(seat, reaction) {
    const text = t(`common.reactions.say.${reaction}`);
    const said = t("common.reactions.said", { name: seatName(table.snapshot, seat), text });
    const speaker = anchor?.(seat);
    const style = { "border-color": seatColor(seat), top: `${4 + 3 * seat}rem` };
    const bubble = el("div", { class: "reaction", "aria-hidden": true, style }, face(reaction), speaker ? text : said);
    bubbles.get(seat)?.remove();
    bubbles.set(seat, bubble);
    document.body.append(bubble);
    if (speaker) placeBy(bubble, speaker);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
    announce(said);
    tone({ frequency: 600, slideTo: 900, duration: 0.09, volume: 0.08 });
  }

  table.subscribe(({ type, seat, reaction }) => {
    if (type !== "reaction" || !Object.hasOwn(FACES, reaction)) return;
    if (seat === table.snapshot.you || !load(MUTED, false)) show(seat, reaction);
  });
  return iconButton("smile", t("common.reactions.title"), () => openPicker(table), { id: "reactions" });
}

/** @param {Table} table */
function openPicker(table) {
  const buttons = Object.keys(FACES).map((reaction) => {
    const onclick = () => {
      dialog.close();
      table.send("react", { reaction }).catch((error) => toast(reasonOf(error)));
    };
    return el(
      "button",
      { type: "button", class: "button", onclick },
      face(reaction),
      t(`common.reactions.say.${reaction}`),
    );
  });
  const mute = el("input", { type: "checkbox", checked: load(MUTED, false) });
  mute.addEventListener("change", () => save(MUTED, mute.checked));
  const dialog = openDialog({
    title: t("common.reactions.title"),
    body: [
      table.snapshot.you !== null && el("div", { class: "reaction-picker" }, buttons),
      el("label", { class: "tick-box" }, mute, t("common.reactions.mute")),
    ],
  });
}

/** @param {string} reaction */
function face(reaction) {
  return el("span", { class: "reaction-face", "aria-hidden": true }, FACES[reaction]);
}

/**
 * Under the speaker, or over them near the foot of the screen, and never off its sides.
 * @param {HTMLElement} bubble
 * @param {Element} speaker
 */
function placeBy(bubble, speaker) {
  const { left, width, top, bottom } = speaker.getBoundingClientRect();
  const centred = left + (width - bubble.offsetWidth) / 2;
  const fitsBelow = bottom + bubble.offsetHeight + MARGIN < innerHeight;
  bubble.style.margin = "0";
  bubble.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - bubble.offsetWidth - MARGIN))}px`;
  bubble.style.top = `${fitsBelow ? bottom + MARGIN / 2 : top - bubble.offsetHeight - MARGIN / 2}px`;
}
