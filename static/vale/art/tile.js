/** A tile as an image. The ground turns with the tile; whatever stands on it is drawn upright afterwards. */
import { anchor } from "./anchors.js";
import { box, fill, inked, oval, placed, seeded, stroke } from "./brush.js";
import { BANNER, mill } from "./buildings.js";
import { CENTRE, TILE } from "./geometry.js";
import { layout } from "./layout.js";
import { countryside, crossing, grass, millYard, trails } from "./meadow.js";
import { memo } from "./memo.js";
import { bannerPlace, houses, paving, ramparts, towers } from "./village.js";

/** @import { Figure } from "./brush.js" */

/** @typedef {{marks: string, radius: number}} Emblem A mark, drawn within that distance of the origin. */

/**
 * The marks of the expansions, once they are loaded.
 * @type {Record<string, Emblem>}
 */
export const EMBLEMS = {};

const SQUARE = box(0, 0, TILE, TILE);

/** @type {(marks: string) => string} */
const svgFile = (marks) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${TILE} ${TILE}" fill="none" stroke-width=".55" ` +
  `stroke-linecap="round" stroke-linejoin="round">${marks}</svg>`;

/** @type {(text: string) => string} */
const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));

/** @type {(figures: Figure[]) => string} */
const backToFront = (figures) =>
  figures
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0])
    .map(({ at, marks }) => placed(at, marks))
    .join("");

/**
 * A tile as the text of an SVG file.
 * @type {(kind: string, rotation: number) => string}
 */
function tileSvg(kind, rotation) {
  const random = seeded(`${kind}${rotation}`);
  const { features, crossroads, gates, yard, paintGround, paintTop } = layout(kind, rotation);
  const all = (/** @type {string} */ type) => features.filter((feature) => feature.type === type);
  const villages = all("village");
  const walls = villages.flatMap((village) => village.lines);
  const courses = all("trail").flatMap((trail) => trail.lines);
  const proud = villages.find((village) => village.banner);
  const bannerAt = proud ? bannerPlace(random, proud, anchor(kind, rotation, proud.spot)) : null;
  const layers = [
    grass(random),
    paintGround?.(random) ?? "",
    trails(random, courses),
    ...villages.map((village) => paving(random, village)),
    // Just enough of an edge to count tiles by.
    stroke(SQUARE, "#3d2f1430", 0.8),
    backToFront(all("pasture").flatMap((pasture) => countryside(random, pasture))),
    backToFront(villages.flatMap((village) => houses(random, village, bannerAt))),
    ramparts(walls),
    backToFront(walls.flatMap((wall) => towers(random, wall, gates))),
    crossroads ? crossing(crossroads) : "",
    yard ? millYard(random, yard) : "",
    bannerAt ? placed(bannerAt, BANNER, 1.2) : "",
    paintTop?.() ?? "",
  ];
  return svgFile(layers.join(""));
}

/** @type {(kind: string, rotation: number) => string} */
export const tileUrl = memo((kind, rotation) => urlOf(tileSvg(kind, rotation)));

/**
 * A mark on its own, as an image.
 * @type {(name: string) => string}
 */
export const emblemUrl = memo((name) =>
  urlOf(svgFile(placed(CENTRE, EMBLEMS[name].marks, TILE / 2 / EMBLEMS[name].radius))),
);

/** The back of a tile: the mill, on a glazed blue ground. */
export const backUrl = memo(() => {
  const corners = [0, TILE].flatMap((x) => [0, TILE].map((y) => oval(x, y, 22) + oval(x, y, 15))).join("");
  return urlOf(
    svgFile(
      fill(SQUARE, "#24507f") +
        stroke(corners + oval(50, 50, 39), "#f3e6c4", 1.6) +
        inked(oval(50, 50, 34), "#e9c35c") +
        placed(CENTRE, mill(seeded("back")), 1.15),
    ),
  );
});
