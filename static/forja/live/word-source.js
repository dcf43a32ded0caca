/** The word list, which only makes answers quicker: the server is the judge, so the game goes on without it. */

import { loadLexicon } from "../rules/lexicon.js";

export class WordSource {
  /** @type {import("../rules/lexicon.js").Lexicon | null} */
  lexicon = null;
  onReady = () => {};
  #fetching = false;

  /** Downloads the list, unless it is here or on its way. */
  async fetch() {
    if (this.lexicon || this.#fetching) return;
    this.#fetching = true;
    this.lexicon = await loadLexicon().catch(() => null);
    this.#fetching = false;
    if (this.lexicon) this.onReady();
  }
}
