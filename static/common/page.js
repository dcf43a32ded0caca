/** What every reading page does: its header's language link remembers the choice. */
import { switchLanguage } from "./language.js";

document.getElementById("language")?.addEventListener("click", (event) => {
  event.preventDefault();
  switchLanguage();
});
