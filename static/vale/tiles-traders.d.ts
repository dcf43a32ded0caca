// The server makes tiles-traders.js from engines/vale/expansions/traders.json.
import type { TileData } from "./tiles.js";

declare const TILES: Record<string, TileData>;
export default TILES;
