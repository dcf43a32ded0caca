/** The home page. */
import { attempt } from "../common/action.js";
import { byId } from "../common/dom.js";
import { forgePicture } from "../common/forge-picture.js";
import { nameField } from "../common/name.js";
import { framed } from "../common/picture.js";
import { hostTable, playBots } from "../common/start.js";
import { showcase } from "../vale/art/showcase.js";
import { openBotSettings, showBotSummary } from "./bots.js";
import { showDaily } from "./daily.js";
import { askForNewGroup, showMyGroups } from "./groups.js";
import { wireJoinForm } from "./join.js";
import { showPuzzle } from "./puzzle.js";
import { showMyTables } from "./tables.js";

/** The host can change these in the lobby. A Forja drops its empty seats at the start, so it opens them all. */
const VALE_SEATS = 3;
const FORJA_SEATS = 5;

const STARTS = {
  "host-vale": () => hostTable("vale", VALE_SEATS),
  "play-bots": playBots,
  "host-forja": () => hostTable("forja", FORJA_SEATS),
};

for (const [id, start] of Object.entries(STARTS)) byId(id).addEventListener("click", () => attempt(byId(id), start));
byId("bot-settings").addEventListener("click", openBotSettings);
showBotSummary();
showDaily();
showPuzzle();
addEventListener("pageshow", (event) => event.persisted && showPuzzle());
byId("doorway").prepend(nameField());
wireJoinForm(byId("join-form"));
showMyTables();
showMyGroups();
addEventListener("pageshow", (event) => event.persisted && showMyGroups());
byId("new-group").addEventListener("click", askForNewGroup);
framed(byId("vale-picture"), showcase());
framed(byId("forja-picture"), forgePicture());
