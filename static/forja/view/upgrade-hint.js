/** What an upgrade asks of the next word, said on the empty anvil. */

import { t } from "../../common/i18n.js";
import { target } from "../rules/round.js";

/** @import {Round} from "../rules/round.js" */

/**
 * Empty when no upgrade has anything to say.
 * @param {Round} round
 */
export function upgradeHint({ number, words, upgrades, headStart }) {
  const last = words.at(-1)?.word;
  if (last) return upgrades.includes("chain") ? t("forja.hints.chain", { letter: last.slice(-1).toUpperCase() }) : "";
  if (headStart >= target(number)) return t("forja.hints.head_start_enough");
  return headStart ? t("forja.hints.head_start", { count: headStart }) : "";
}
