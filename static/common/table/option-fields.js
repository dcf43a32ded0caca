/** The controls and the summary of a table's options. They need no table, so any form can use them. */
import { choice } from "../choice.js";
import { el } from "../dom.js";
import { formatDuration } from "../duration.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Bank, LobbyOptions, Options } from "./types.js" */

const NO_BANK = { bank_seconds: 0, increment_seconds: 0 };

/**
 * The clock for each choice and, in a game that has them, the time banks. Only one of them all is chosen.
 * @param {LobbyOptions} offered
 * @param {Pick<Options, "turn_seconds" | keyof Bank>} options
 * @param {(change: Partial<Options>) => void} onChange
 */
export function clockFields(offered, { turn_seconds, bank_seconds = 0, increment_seconds = 0 }, onChange) {
  // A table made through the API may have any clock and any bank.
  const own = { bank_seconds, increment_seconds };
  const banks = new Map([...offered.banks, ...(bank_seconds ? [own] : [])].map((bank) => [keyOf(bank), bank]));
  return [
    choice({
      name: "clock",
      legend: t(`lobby.options.clock.${offered.game}`),
      values: [...new Set([...offered.clocks, turn_seconds])].sort((a, b) => a - b),
      chosen: bank_seconds ? 0 : turn_seconds,
      label: formatDuration,
      onChange: (turn_seconds) => onChange({ turn_seconds, ...(banks.size > 0 && NO_BANK) }),
    }),
    banks.size > 0 &&
      choice({
        name: "bank",
        legend: t("lobby.options.bank"),
        values: [...banks.keys()],
        chosen: keyOf(own),
        label: (key) => formatBank(banks.get(key) ?? own),
        onChange: (key) => onChange({ ...banks.get(key) }),
      }),
    bank_seconds > 0 && el("small", { class: "muted" }, explainBank(own)),
  ];
}

/**
 * An option that is on or off.
 * @param {{id: string, label: string, hint: string, checked: boolean, onChange: (checked: boolean) => void}} spec
 */
export function tickBox({ id, label, hint, checked, onChange }) {
  return el(
    "label",
    { class: "tick-box" },
    el("input", { id, type: "checkbox", checked, onchange: ({ target }) => onChange(target.checked) }),
    el("span", null, el("b", null, label), el("small", { class: "muted" }, hint)),
  );
}

/**
 * The options as badges, for those who cannot change them.
 * @param {LobbyOptions} offered
 * @param {Options} options
 */
export function optionsSummary(offered, options) {
  const { turn_seconds, bank_seconds = 0, increment_seconds = 0 } = options;
  const clock = bank_seconds
    ? t("lobby.options.bank_summary", { time: formatBank({ bank_seconds, increment_seconds }) })
    : t(`lobby.options.clock_summary.${offered.game}`, { time: formatDuration(turn_seconds) });
  return el(
    "p",
    { class: "row options-summary" },
    el("span", { class: "badge" }, icon("clock"), clock),
    optionBadges(offered, options),
  );
}

/**
 * Whether the table is rated, and a badge for each other option that is on.
 * @param {LobbyOptions} offered
 * @param {Options} options
 */
export function optionBadges(offered, options) {
  const names = [
    ...(offered.badges?.(options) ?? []),
    options.rated ? t("lobby.options.rated") : t("lobby.options.casual"),
    options.open && t("lobby.options.open"),
    offered.takesTurns && options.first === "random" && t("lobby.options.drawn"),
  ];
  return names.filter(Boolean).map((name) => el("span", { class: "badge" }, name));
}

/** @type {(bank: Bank) => string} */
const keyOf = (bank) => `${bank.bank_seconds}-${bank.increment_seconds}`;

/** @param {Bank} bank */
function formatBank({ bank_seconds, increment_seconds }) {
  return [bank_seconds, increment_seconds].filter(Boolean).map(formatDuration).join(" + ");
}

/** @param {Bank} bank */
function explainBank({ bank_seconds, increment_seconds }) {
  const time = formatDuration(bank_seconds);
  if (!increment_seconds) return t("lobby.options.bank_hint", { time });
  return t("lobby.options.bank_hint_increment", { time, increment: formatDuration(increment_seconds) });
}
