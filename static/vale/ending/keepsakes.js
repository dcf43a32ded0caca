/** What a player can take away from a finished game: its picture and its record. */
import { get, reasonOf } from "../../common/api.js";
import { openDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { seatName } from "../../common/seats.js";
import { download } from "../../common/share.js";
import { toast } from "../../common/toast.js";
import { guardsAfter, tilesAfter } from "../position.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export async function saveRecord({ table }) {
  const { code } = table.snapshot;
  try {
    const record = await get(`/api/tables/${code}/record`);
    download(new Blob([JSON.stringify(record)], { type: "application/json" }), `vale-${code}.json`);
  } catch (error) {
    toast(reasonOf(error), { tone: "bad" });
  }
}

/**
 * The picture is shown first: a share sheet opens only straight from a tap, and painting takes a moment.
 * @param {State} state
 */
export async function showPicture(state) {
  const body = el("div", { class: "stack picture" }, el("p", null, t("vale.picture.painting")));
  let url = "";
  openDialog({ title: t("vale.picture.title"), body, onClose: () => URL.revokeObjectURL(url) });

  const file = await paint(state).catch(() => null);
  if (!file) return body.replaceChildren(el("p", { class: "error-text" }, t("vale.picture.failed")));
  url = URL.createObjectURL(file);
  const files = [file];
  // Closing the share sheet rejects, and is no failure.
  const share = () => navigator.share({ files }).catch(() => {});
  body.replaceChildren(
    el("img", { src: url, alt: t("vale.picture.alt") }),
    el(
      "div",
      { class: "row" },
      el(
        "button",
        { type: "button", id: "save-picture", class: "button", onclick: () => download(file, file.name) },
        icon("download"),
        t("vale.picture.save"),
      ),
      navigator.canShare?.({ files }) &&
        el(
          "button",
          { type: "button", class: "button primary", onclick: share },
          icon("share"),
          t("vale.picture.share"),
        ),
    ),
  );
}

/** @param {State} state */
async function paint({ table: { snapshot }, turns }) {
  const { boardPicture } = await import("../art/picture.js");
  const { scores } = snapshot.state;
  const picture = await boardPicture({
    tiles: tilesAfter(turns, snapshot.options.expansions),
    guards: guardsAfter(turns),
    players: scores.map((points, seat) => ({
      name: seatName(snapshot, seat),
      points,
      // A cancelled game has no places, and so no winner.
      place: snapshot.places?.[seat] ?? 0,
    })),
    title: [t("common.games.vale"), snapshot.practice && t("review.practice.mark")].filter(Boolean).join(" · "),
    caption: `${location.host}/mesa/${snapshot.code}`,
  });
  return new File([picture], `vale-${snapshot.code}.png`, { type: "image/png" });
}
