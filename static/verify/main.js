/** /verify: takes a code, a link, a record or a file; or only a seed. */
import { attempt } from "../common/action.js";
import { Refusal, get } from "../common/api.js";
import { readCode, readLink } from "../common/code.js";
import { byId, el, setChildren } from "../common/dom.js";
import { findTable } from "../common/finding.js";
import { t } from "../common/i18n.js";
import { myTables } from "../common/my-tables.js";
import { EXPANSIONS } from "../vale/tile-sets.js";
import { checkRecord, checkSeed } from "./checks.js";
import { hexIn, readFile, readTypedHex, readTypedSalts } from "./reading.js";
import { reportElement } from "./report.js";

/** @import { Report } from "./types.js" */

const RECENT_GAMES = 4;
const SEED_FIELDS = /** @type {const} */ (["seed", "salts", "fingerprint"]);
/** Anything this short was meant as a code. */
const CODE_LIKE = /^[\w\s\p{P}]{0,12}$/u;

/**
 * What the report on show is about. The history entry keeps it, so that a reload checks it again.
 * @typedef {{text: string} | {file: string} | {seed: string, salts: string, fingerprint: string, expansions?: string[]}} Question
 */

/** Counts the changes of input, so that the answer to an older one is dropped. */
let edition = 0;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** A verdict must never stand over input that it was not about. */
function withdrawVerdict() {
  edition++;
  byId("report").querySelector(".report")?.remove();
  if (history.state || location.search) history.replaceState(null, "", location.pathname);
}

/**
 * @param {string} buttonId beside which a refusal shows
 * @param {() => Question | Promise<Question>} ask
 */
function run(buttonId, ask) {
  return attempt(byId(buttonId), async () => {
    withdrawVerdict();
    const asked = edition;
    const question = await ask();
    const report = await check(question).finally(() => asked === edition && setChildren(byId("report")));
    if (!report || asked !== edition) return;
    history.replaceState(question, "", report.code ? `?mesa=${report.code}` : location.pathname);
    setChildren(byId("report"), reportElement(report));
    byId("verdict").querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

/** @param {Question} question */
async function check(question) {
  if ("text" in question) return checkAnything(question.text);
  if ("file" in question) return checkAnything(question.file);
  const fingerprint = question.fingerprint.trim();
  return checkSeed(
    readTypedHex(question.seed, "seed"),
    readTypedSalts(question.salts),
    fingerprint ? readTypedHex(fingerprint, "fingerprint") : null,
    question.expansions ?? [],
  );
}

/** @param {string} input */
async function checkAnything(input) {
  const text = input.replace(/^\ufeff/, "");
  if (!text.trim()) throw new Refusal("empty", t("verify.input.empty"));
  // A chat app starts each copied message with its time in brackets, so a bracket alone does not make a text JSON.
  if (/[{}]/.test(text) || (/^\s*\[/.test(text) && !readCode(text))) return checkRecord(text);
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

function checkTypedSeed() {
  const [seed, salts, fingerprint] = SEED_FIELDS.map((id) => field(id).value);
  const expansions = EXPANSIONS.filter((name) => field(name).checked);
  run("check-seed", () => ({ seed, salts, fingerprint, expansions }));
}

/** @param {Question} question from before a reload */
function askAgain(question) {
  if ("text" in question) return checkText(question.text);
  if ("file" in question) return run("choose-file", () => question);
  byId("seed-only").toggleAttribute("open", true);
  for (const id of SEED_FIELDS) field(id).value = question[id];
  for (const name of question.expansions ?? []) field(name).checked = true;
  checkTypedSeed();
}

/** @param {File | undefined} file */
function checkFile(file) {
  if (!file) return;
  field("input").value = "";
  run("choose-file", async () => ({ file: await readFile(file) }));
}

/** @param {string} text */
function checkText(text) {
  field("input").value = text;
  run("check", () => ({ text }));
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
  checkTypedSeed();
});
for (const id of ["input", ...SEED_FIELDS, ...EXPANSIONS]) {
  byId(id).addEventListener("input", () => {
    withdrawVerdict();
    setChildren(byId("report"));
    document.querySelector(".refusal")?.remove();
    // The report stood above the field, which has now moved up.
    byId(id).scrollIntoView({ block: "nearest" });
  });
}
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
else if (history.state) askAgain(history.state);
offerRecentGames();
