/** The "Recordes" dialog: the bests and the streak, with export and import. */

import { openDialog } from "../../common/dialog.js";
import { el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { download } from "../../common/share.js";
import { today } from "../daily.js";
import { readBackup, writeBackup } from "../saves/backup.js";
import { Unreadable } from "../saves/format.js";
import { isUnderWay } from "../saves/game.js";
import { same } from "../saves/saves.js";
import { button, plaques, streakLine } from "./parts.js";

/** @import {Lexicon} from "../rules/lexicon.js" */
/** @import {Saves} from "../saves/saves.js" */

const UPLOAD = { path: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14" };

/**
 * @param {Saves} saves
 * @param {Promise<Lexicon>} words
 * @param {() => void} onImport
 */
export function openRecords(saves, words, onImport) {
  /** @type {Lexicon | null} */
  let lexicon = null;
  const figures = el("div", { class: "stack" });
  const outcome = el("p", { id: "import-outcome", role: "status" });
  const picker = el("input", { type: "file", hidden: true, onchange: importPicked });

  function draw() {
    setChildren(
      figures,
      plaques(saves.bests, lexicon),
      el(
        "p",
        { class: "wins", id: "wins" },
        el("b", null, icon("crown"), " ", t("forja.bests.wins", { count: saves.wins.length })),
      ),
      el("h3", null, t("forja.daily.title")),
      streakLine(saves.days),
    );
  }

  async function importPicked() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const parts = await readBackup(file);
      const daily = saves.game("daily");
      const leftOut = saves.absorb(parts);
      outcome.className = "new-best";
      outcome.textContent = t(leftOut ? "forja.backup.imported_kept" : "forja.backup.imported");
      if (daily && isUnderWay(daily) && !same(daily, saves.game("daily")))
        outcome.append(" ", t("forja.backup.daily_replaced"));
      draw();
      onImport();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      outcome.className = "error-text";
      outcome.textContent = t(`forja.backup.${error.reason}`, { part: error.path });
    }
    outcome.scrollIntoView({ block: "nearest" });
    picker.value = "";
  }

  draw();
  words.then((loaded) => {
    lexicon = loaded;
    draw();
  });
  return openDialog({
    title: t("forja.bests.title"),
    body: [
      figures,
      el("p", { class: "muted" }, t("forja.backup.text")),
      el("p", { class: "muted" }, t("forja.backup.safari")),
      outcome,
      picker,
    ],
    actions: [
      button("download", t("forja.backup.export"), () =>
        download(writeBackup(saves.everything()), `forja-${today()}.json`),
      ),
      button(UPLOAD, t("forja.backup.import"), () => picker.click()),
    ],
  });
}
