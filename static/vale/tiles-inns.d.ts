// The server makes tiles-inns.js from engines/vale/expansions/inns.json.
import type { TileData } from "./tiles.js";

declare const TILES: Record<string, TileData>;
export default TILES;
