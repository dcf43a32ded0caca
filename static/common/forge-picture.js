/** A Forja's picture, for the home page and its lobby: a wheel of hot letters over an anvil. */
import { svg } from "./dom.js";

const LETTERS = "FORJAME";
/** The first letters are lit, as if a finger had just slid through them. */
const SPELLED = 5;
const CENTRE = { x: 250, y: 150 };
const RING_RADIUS = 78;
const ANVIL = "M-62-20h98v5h34Q62 6 30 8Q16 12 18 26l16 14v8h-84v-8l16-14Q-32 10-48 4Q-62 0-62-8z";
const HAMMER = "M-4-30h8l2 92h-12zM-26-52h44l14 10v8l-14 10h-44z";

export function forgePicture() {
  const places = [...LETTERS].map((letter, index) => {
    const angle = (2 * Math.PI * index) / LETTERS.length;
    return { letter, x: CENTRE.x + RING_RADIUS * Math.sin(angle), y: CENTRE.y - RING_RADIUS * Math.cos(angle) };
  });
  const stroke = places.slice(0, SPELLED).flatMap(({ x, y }) => [x, y]);
  const iron = { fill: "#33261f", stroke: "#8a4a22", "stroke-width": 1.5, "stroke-linejoin": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 500 300", "aria-hidden": true },
    gradient("forge-glow", ["#8f3510", "#3a1a0e", "#150f0d"], { cy: 0.75, r: 0.75 }),
    gradient("forge-hot", ["#fff0b0", "#ffb53d", "#e8641a"], { cy: 0.35, r: 0.7 }),
    svg("rect", { width: 500, height: 300, fill: "url(#forge-glow)" }),
    Array.from({ length: 46 }, (_, index) => ember(index)),
    svg("path", { d: ANVIL, transform: "translate(72 200) scale(-.8 .8)", ...iron }),
    svg("path", { d: HAMMER, transform: "translate(428 185) rotate(24) scale(.85)", ...iron }),
    svg("circle", { cx: CENTRE.x, cy: CENTRE.y, r: RING_RADIUS, fill: "none", stroke: "#1a1210", "stroke-width": 16 }),
    svg("polyline", { points: stroke.join(" "), fill: "none", stroke: "#ff9a2e", "stroke-width": 7 }),
    places.map((place, index) => ingot(place, index < SPELLED)),
  );
}

/**
 * @param {string} id
 * @param {string[]} colors
 * @param {Record<string, number>} shape
 */
function gradient(id, colors, shape) {
  const stops = colors.map((color, index) => svg("stop", { offset: index / (colors.length - 1), "stop-color": color }));
  return svg("radialGradient", { id, ...shape }, stops);
}

/**
 * Scattered by steps that share no factor with the picture's size, so that it is the same at every visit.
 * @param {number} index
 */
function ember(index) {
  const place = { cx: (index * 193) % 500, cy: (index * index * 37) % 300, r: 0.8 + (index % 4) * 0.45 };
  return svg("circle", { ...place, fill: "#ffab40", opacity: 0.25 + (index % 5) * 0.14 });
}

/**
 * @param {{letter: string, x: number, y: number}} place
 * @param {boolean} hot
 */
function ingot({ letter, x, y }, hot) {
  const type = { "text-anchor": "middle", "font-size": 31, "font-weight": 800, y: 11 };
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    hot && svg("circle", { r: 33, fill: "#ff7a1a", opacity: 0.25 }),
    svg("circle", { r: 27, fill: hot ? "url(#forge-hot)" : "#3a2f2b", stroke: hot ? "#ffd98a" : "#77625a" }),
    svg("text", { ...type, fill: hot ? "#431604" : "#f3dcc0" }, letter),
  );
}
