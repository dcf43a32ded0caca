/** /verify: takes a code, a link, a record or a file; or only a seed. */
import { attempt } from "../common/action.js";
import { Refusal, get } from "../common/api.js";
import { readCode, readLink } from "../common/code.js";
import { byId, el, setChildren } from "../common/dom.js";
import { findTable } from "../common/finding.js";
import { t } from "../common/i18n.js";
import { myTables } from "../common/my-tables.js";
import { checkRecord, checkSeed } from "./checks.js";
import { hexIn, readFile, readTypedHex, readTypedSalts } from "./reading.js";
import { reportElement } from "./report.js";

/** @import { Report } from "./types.js" */

const RECENT_GAMES = 4;
/** Anything this short was meant as a code. */
const CODE_LIKE = /^[\w\s-]{0,12}$/;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} buttonId beside which a refusal shows
 * @param {() => Promise<Report | null>} check
 */
function run(buttonId, check) {
  return attempt(byId(buttonId), async () => {
    // A verdict must never stand over input that it was not about.
    byId("report").querySelector(".report")?.remove();
    history.replaceState(null, "", location.pathname);
    const report = await check().finally(() => setChildren(byId("report")));
    if (!report) return;
    if (report.code) history.replaceState(null, "", `?mesa=${report.code}`);
    setChildren(byId("report"), reportElement(report));
    byId("verdict").querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

/** @param {string} input */
async function checkAnything(input) {
  const text = input.replace(/^\ufeff/, "");
  if (!text.trim()) throw new Refusal("empty", t("verify.input.empty"));
  if (/[{}]|^\s*\[/.test(text)) return checkRecord(text);
  if (hexIn(text)) return askForSalts(text.trim());
  if (readCode(text) || readLink(text) || CODE_LIKE.test(text.trim())) return checkTable(text);
  throw new Refusal("unknown", t("verify.input.unknown"));
}

/** @param {string} text */
async function checkTable(text) {
  const { code, status } = await findTable(text);
  if (status !== "finished") throw new Refusal("not_finished", t("verify.input.not_finished", { code }));
  return checkRecord(JSON.stringify(await get(`/api/tables/${code}/record`)), code);
}

/** @param {string} seed pasted alone into the main box */
function askForSalts(seed) {
  byId("seed-only").toggleAttribute("open", true);
  field("seed").value = seed;
  field("salts").focus();
  return null;
}

async function checkTypedSeed() {
  const fingerprint = field("fingerprint").value.trim();
  return checkSeed(
    readTypedHex(field("seed").value, "seed"),
    readTypedSalts(field("salts").value),
    fingerprint ? readTypedHex(fingerprint, "fingerprint") : null,
  );
}

/** @param {File | undefined} file */
function checkFile(file) {
  if (!file) return;
  field("input").value = "";
  run("choose-file", async () => checkAnything(await readFile(file)));
}

/** @param {string} text */
function checkText(text) {
  field("input").value = text;
  run("check", () => checkAnything(text));
}

async function offerRecentGames() {
  const { tables } = await myTables().catch(() => ({ tables: [] }));
  const buttons = tables
    .filter(({ status }) => status === "finished")
    .slice(0, RECENT_GAMES)
    .map(({ code, game }) =>
      el(
        "button",
        { type: "button", class: "button", onclick: () => checkText(code) },
        t(`common.games.${game}`),
        el("code", null, code),
      ),
    );
  setChildren(byId("recent-games"), buttons);
  byId("recent").hidden = !buttons.length;
}

byId("record-form").addEventListener("submit", (event) => {
  event.preventDefault();
  checkText(field("input").value);
});
byId("input").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  checkText(field("input").value);
});
byId("seed-form").addEventListener("submit", (event) => {
  event.preventDefault();
  run("check-seed", checkTypedSeed);
});
byId("choose-file").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => {
  checkFile(field("file").files?.[0]);
  // Or choosing the same file again, once mended, would be no change.
  field("file").value = "";
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  checkFile(event.dataTransfer.files[0]);
});

const asked = new URLSearchParams(location.search).get("mesa");
if (asked) checkText(asked);
offerRecentGames();
