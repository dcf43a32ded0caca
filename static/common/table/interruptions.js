/** What breaks the run of a game: a pause or the request for one, a gift of time, and a resignation. */
import { actionButton } from "../action.js";
import { formatDuration } from "../duration.js";
import { formatList, t } from "../i18n.js";
import { toast } from "../toast.js";
import { ownSeat, peopleAt } from "./facts.js";
import { hideNotice, showNotice } from "./notices.js";

/** @import { Message, Snapshot, Table } from "./types.js" */

/** @param {Table} table */
export function showInterruptions(table) {
  let before = table.snapshot;
  table.subscribe((message) => {
    const news = describe(message, before, table.snapshot);
    if (news) toast(news);
    before = table.snapshot;
    showPause(table);
  });
  showPause(table);
}

/** @param {Table} table */
function showPause(table) {
  const { paused, pause_votes: votes, you, seats } = table.snapshot;
  const seat = ownSeat(table.snapshot);
  /** @type {(id: string, command: string, look: string) => HTMLElement} */
  const button = (id, command, look) =>
    actionButton({ id: `pause-${id}`, class: `button ${look}` }, () => table.send(command), t(`lobby.pause.${id}`));

  if (paused) {
    const controls = seat && !seat.resigned ? [button("resume", "resume", "primary")] : [];
    showNotice("paused", t("lobby.pause.paused"), ...controls);
  } else if (votes.length === 0 || !seat || seat.away) {
    hideNotice("paused");
  } else if (votes.includes(Number(you))) {
    showNotice("paused", t("lobby.pause.you_asked"), button("withdraw", "resume", ""));
  } else {
    const names = formatList(votes.map((voter) => seats[voter]?.name ?? ""));
    const text = t("lobby.pause.asked", { names, count: votes.length });
    showNotice("paused", text, button("decline", "resume", ""), button("agree", "pause", "primary"));
  }
}

/** @type {(message: Message, before: Snapshot, after: Snapshot) => string | null} */
function describe({ event, seat, ms, out_of_time }, before, after) {
  const name = after.seats[seat]?.name ?? "";
  const own = seat === after.you;
  if (event === "time_given") {
    const time = formatDuration(Math.round(ms / 1000));
    return own ? t("lobby.time.you_gave", { time }) : t("lobby.time.given", { name, time });
  }
  if (own) return null;
  if (event === "resumed") {
    if (before.paused) return t("lobby.pause.resumed", { name });
    return before.pause_votes.includes(seat)
      ? t("lobby.pause.withdrawn", { name })
      : t("lobby.pause.declined", { name });
  }
  // With fewer than two people left the game ends, and the results say why.
  if (event === "resigned" && peopleAt(after).filter((each) => !after.seats[each]?.resigned).length > 1) {
    return out_of_time ? t("lobby.ending.out_of_time", { name }) : t("lobby.ending.resigned", { name });
  }
  return null;
}
