// The server makes tiles.js from engines/vale/tiles.json, so that art and rules read the same data.

export interface TileData {
  count: number;
  villages: { sides: string; banner: boolean }[];
  trails: string[];
  mill: boolean;
  pastures: { halves: string[]; villages: string[] }[];
  /** By the spot at rotation 0. */
  marks?: Record<string, string>;
  river?: string;
}

declare const TILES: Record<string, TileData>;
export default TILES;
