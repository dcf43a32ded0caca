/** Notifications on this device, and the player's quiet hours. */
import { actionButton } from "../common/action.js";
import { patch, reasonOf } from "../common/api.js";
import { el, setChildren } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { disablePush, enablePush, pushObstacle } from "../common/social/push.js";
import { toast } from "../common/toast.js";
import { labelled, section, tickBox } from "../site/parts.js";

/** @import { Profile } from "../common/protocol.js" */

const NIGHT = { start: 22 * 60, end: 8 * 60 };

/** @param {Profile} profile */
export function notificationsSection({ devices, quiet_hours }) {
  const status = el("div", { class: "stack" });

  /** @param {boolean} on */
  function showStatus(on) {
    const obstacle = pushObstacle();
    if (obstacle) return setChildren(status, el("p", { class: "muted small" }, t(`social.push.obstacle.${obstacle}`)));
    const toggle = () => (on ? disablePush() : enablePush()).then(() => showStatus(!on));
    setChildren(
      status,
      el("p", { class: "small", role: "status" }, t(on ? "profile.push.on" : "profile.push.off")),
      actionButton(
        { id: "toggle-push", class: on ? "button" : "button moss" },
        toggle,
        t(on ? "profile.push.disable" : "social.push.enable"),
      ),
    );
  }
  showStatus(devices.some((device) => device.current && device.notified));
  return section("avisos", "bell", t("profile.push.title"), status, quietHours(quiet_hours));
}

/** @param {Profile["quiet_hours"]} stored */
function quietHours(stored) {
  let hours = stored ?? NIGHT;
  const [start, end] = ["start", "end"].map((id) =>
    el("input", { id: `quiet-${id}`, type: "time", class: "field", onchange: change }),
  );
  const fields = el(
    "div",
    { class: "filters", hidden: !stored },
    labelled(t("profile.push.from"), start),
    labelled(t("profile.push.until"), end),
  );
  const showStored = () => ([start.valueAsNumber, end.valueAsNumber] = [hours.start * 60_000, hours.end * 60_000]);

  /** @param {{start: number, end: number} | null} wanted */
  async function store(wanted) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await patch("/api/me", { quiet_hours: wanted && { start: wanted.start, end: wanted.end, zone } });
    hours = wanted ?? hours;
    fields.hidden = !wanted;
  }

  async function change() {
    if (!start.value || !end.value) return;
    try {
      await store({ start: start.valueAsNumber / 60_000, end: end.valueAsNumber / 60_000 });
      toast(t("profile.push.stored"));
    } catch (error) {
      showStored();
      toast(reasonOf(error), { tone: "bad" });
    }
  }

  showStored();
  return [tickBox("quiet", t("profile.push.quiet"), Boolean(stored), (on) => store(on ? hours : null)), fields];
}
