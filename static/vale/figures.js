/** The small pictures that the board and the panels share. */
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { guardFigure } from "./art/guard.js";
import { emblemUrl, tileUrl } from "./art/tile.js";
import { featureOf } from "./position.js";

/** @import { Attributes } from "../common/dom.js" */
/** @import { FeatureKind } from "./types.js" */

/** @type {Record<FeatureKind, string>} */
const FEATURE_ICONS = {
  trail: "M5 20h9.5a4 4 0 0 0 0-8h-5a4 4 0 0 1 0-8H19",
  village: "M5 20V5h3.5v3h2V5h3v3h2V5H19v15zM10 20v-4a2 2 0 0 1 4 0v4",
  mill: "M12 12V3h5l-5 9h9v5l-9-5v9H7l5-9H3V7z",
  pasture: "M4 20h16M12 20V5M8.5 20c0-4-1-7-4-10M15.5 20c0-4 1-7 4-10",
};

export const FEATURES = /** @type {FeatureKind[]} */ (Object.keys(FEATURE_ICONS));

/** @type {(feature: FeatureKind) => HTMLElement} */
export const featureIcon = (feature) =>
  el("span", { class: `feature-icon ${feature}` }, icon({ path: FEATURE_ICONS[feature] }));

/** @type {(kind: string, rotation: number, attributes?: Attributes) => HTMLImageElement} */
export const tileImage = (kind, rotation, attributes) =>
  el("img", { class: "tile-image", src: tileUrl(kind, rotation), alt: "", draggable: "false", ...attributes });

/**
 * Farmers lie down.
 * @type {(guard: {seat: number, spot: string, piece?: string}) => SVGSVGElement}
 */
export const guardImage = ({ seat, spot, piece }) => guardFigure(seat, { lying: featureOf(spot) === "pasture", piece });

/** @type {(seat: number, piece: string) => HTMLElement} */
export const pieceIcon = (seat, piece) => el("span", { class: "feature-icon piece" }, guardFigure(seat, { piece }));

/**
 * An inn, a cathedral or a good.
 * @type {(mark: string) => HTMLElement}
 */
export const emblemImage = (mark) => el("img", { class: "emblem", src: emblemUrl(mark), alt: "", draggable: "false" });
