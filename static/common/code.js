/** Invite codes, as people type and paste them. */

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
const IN_LINK = /MESA[/=]([\w-]*)/;
const LINK = /https?:\/\/\S+/i;

/**
 * The code in a text: in any case, with spaces or dashes, or inside a link, even amid the message that brought it.
 * @param {string} text
 */
export function readCode(text) {
  const capitals = text.normalize("NFKC").toUpperCase();
  const code = (IN_LINK.exec(capitals)?.[1] ?? capitals).replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return CODE.test(code) ? code : null;
}

/**
 * The first link in a text.
 * @param {string} text
 */
export function readLink(text) {
  try {
    return new URL(LINK.exec(text)?.[0].replace(/[.,;!)]+$/, "") ?? "");
  } catch {
    return null;
  }
}
