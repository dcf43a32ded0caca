/** The rules page: its pictures, and the whole set of tiles. */
import { byId, el } from "../common/dom.js";
import { tileUrl } from "../vale/art/tile.js";
import TILES from "../vale/tiles.js";
import { sceneElement } from "./scene.js";

for (const figure of document.querySelectorAll("[data-scene]")) {
  figure.querySelector("svg")?.replaceWith(sceneElement(JSON.parse(figure.getAttribute("data-scene") ?? "")));
}

byId("tile-set").append(
  ...Object.entries(TILES).map(([kind, { count }]) =>
    el("div", {}, el("img", { src: tileUrl(kind, 0), alt: "", width: 100, height: 100 }), `× ${count}`),
  ),
);
