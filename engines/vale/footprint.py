"""A feature's footprint: one integer that holds a byte for each tile of the board, in the order in which they lay.

In a tile's byte, bits 0 to 3 are the sides that the feature reaches there; the others are named below. Merging two
features is then `a | b`, and a tile that is twice in a feature counts once without any care.
"""

from engines.vale.grid import MAX_TILES

WIDTH = 8

ALL_SIDES = 0b1111
TILE = 1 << 4
BANNER = 1 << 5
WALLS = (1 << 6, 1 << 7)
"""One for each village of a tile, set in that village and in the pastures that touch it."""


def _on_every_tile(bits: int) -> int:
    return int.from_bytes(bytes([bits]) * MAX_TILES)


EVERY_TILE = _on_every_tile(TILE)
EVERY_BANNER = _on_every_tile(BANNER)
EVERY_WALL = _on_every_tile(sum(WALLS))


def count_tiles(footprint: int) -> int:
    return (footprint & EVERY_TILE).bit_count()


def count_banners(footprint: int) -> int:
    return (footprint & EVERY_BANNER).bit_count()


def touches(pasture: int, village: int) -> bool:
    return bool(pasture & village & EVERY_WALL)
