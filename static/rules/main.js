/** The rules page: its pictures, and each set of tiles. */
import { el } from "../common/dom.js";
import { tileUrl } from "../vale/art/tile.js";
import { install } from "../vale/expansions/install.js";
import { TILE_SETS } from "../vale/tile-sets.js";
import { sceneElement } from "./scene.js";

install();

for (const figure of document.querySelectorAll("[data-scene]")) {
  figure.querySelector("svg")?.replaceWith(sceneElement(JSON.parse(figure.getAttribute("data-scene") ?? "")));
}

// Painting every tile at once would stall a phone, so each is painted as it comes near the screen.
const painter = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      target.setAttribute("src", tileUrl(target.getAttribute("data-kind") ?? "", 0));
      painter.unobserve(target);
    }
  },
  { rootMargin: "600px" },
);

for (const set of document.querySelectorAll("[data-set]")) {
  for (const [kind, { count }] of Object.entries(TILE_SETS[set.getAttribute("data-set") ?? ""])) {
    const image = el("img", { "data-kind": kind, alt: "", width: 100, height: 100 });
    set.append(el("div", {}, image, `× ${count}`));
    painter.observe(image);
  }
}
