// The server makes tiles-river.js from engines/vale/expansions/river.json.
import type { TileData } from "./tiles.js";

declare const TILES: Record<string, TileData>;
export default TILES;
