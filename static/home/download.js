/** /baixar: saves, in a real browser, a file that an app's built-in browser could not. */
import { byId } from "../common/dom.js";
import { linkedFile } from "../common/file-link.js";
import { framed } from "../common/picture.js";
import { download } from "../common/share.js";
import { boardElement, sketched } from "../vale/art/board.js";

function show() {
  const file = linkedFile(location.hash);
  byId("no-file").hidden = file !== null;
  byId("file").hidden = file === null;
  if (!file) return;
  byId("filename").textContent = file.name;
  byId("save").onclick = () => download(file, file.name);
}

framed(byId("picture"), boardElement({ tiles: sketched(["A3 U0 U0"]) }));
addEventListener("hashchange", show);
show();
