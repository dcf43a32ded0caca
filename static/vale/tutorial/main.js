/** The tutorial: the real table, a scripted opponent, and a coach. */
import { get, reasonOf } from "../../common/api.js";
import { byId, el, setChildren } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { icon } from "../../common/icons.js";
import { mountVale } from "../mount.js";
import { adviceFor } from "./advice.js";
import { createBubble } from "./bubble.js";
import { ScriptedTable } from "./script.js";

/** @import { Placement } from "../types.js" */
/** @import { Frame } from "./script.js" */

const BOT_PAUSE_MS = 900;

/** @type {(root: HTMLElement, table: ScriptedTable) => void} */
function teach(root, table) {
  /** @type {Set<Frame>} */
  const heard = new Set();
  /** @type {Placement | null} */
  let held = null;
  /** @type {Frame | null} The last frame whose turn the table has finished showing. */
  let settled = table.frame;
  let over = table.frame.command === null;
  let said = "";

  const remarking = () => table.frame.remark !== null && !heard.has(table.frame);
  const bubble = createBubble(() => {
    heard.add(table.frame);
    speak();
    letBotPlay();
  });

  function speak() {
    const advice = adviceFor({ frame: table.frame, held, remarking: remarking(), over });
    // Pointing redraws the table, which would have the coach speak again.
    if (said === JSON.stringify(advice)) return;
    said = JSON.stringify(advice);
    bubble.say(advice, table.progress);
    vale.point(advice.target ?? null);
    if (advice.lit) vale.light(advice.lit);
  }

  function letBotPlay() {
    const { frame } = table;
    if (settled !== frame || remarking() || frame.lesson || !frame.command) return;
    settled = null;
    setTimeout(() => {
      table.advance();
      table.advance();
    }, BOT_PAUSE_MS);
  }

  const vale = mountVale(root, table, {
    coach: {
      insight: async () => table.frame.insight,
      onChange(now) {
        if (now.step === "sending") return;
        held = now.held;
        // Whoever picks up their tile has finished reading.
        if (held) heard.add(table.frame);
        queueMicrotask(speak);
      },
      onSettled() {
        settled = table.frame;
        letBotPlay();
      },
      onFinished() {
        over = true;
        speak();
      },
    },
  });
  // The history entry keeps the lesson through a reload, while a new visit starts from the beginning.
  table.subscribe(() => history.replaceState({ position: table.position }, ""));
  letBotPlay();
  vale.coachSlot.append(bubble.element);
  const leave = { class: "icon-button", href: "/", "aria-label": t("tutorial.leave"), title: t("tutorial.leave") };
  root.querySelector(".toolbar")?.prepend(el("a", leave, icon("home")));
}

const root = byId("game");
try {
  teach(root, new ScriptedTable(await get("/api/tutorial"), history.state?.position));
} catch (error) {
  const again = el("a", { class: "button", href: location.href }, t("tutorial.try_again"));
  setChildren(
    root,
    el("div", { class: "card stack tutorial-failure" }, el("p", { role: "alert" }, reasonOf(error)), again),
  );
}
