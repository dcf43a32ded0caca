"""A feature's footprint: one integer that holds a few bits for each tile of the board, in the order they were laid.

A tile's first eight bits are the half sides that the feature reaches there. A trail or a village takes both halves of
its side. Merging two features is then `a | b`, and a tile that is twice in a feature counts once without any care.

Only geometry is kept here. Banners and other marks are kept by name, so a new mark needs no bit.
"""

from collections.abc import Iterator

from engines.vale.grid import HALVES, MAX_TILES, SIDES

ALL_HALVES = (1 << len(HALVES)) - 1
TILE = 1 << len(HALVES)
FIRST_WALL = len(HALVES) + 1
WALLS = tuple(1 << FIRST_WALL + village for village in range(len(SIDES)))
"""One for each village that a tile can have. It is set in that village and in the pastures that touch it."""

WIDTH = FIRST_WALL + len(WALLS)


def _on_every_tile(bits: int) -> int:
    return bits * ((1 << WIDTH * MAX_TILES) - 1) // ((1 << WIDTH) - 1)


EVERY_TILE = _on_every_tile(TILE)
EVERY_WALL = _on_every_tile(sum(WALLS))


def side_bits(side: int) -> int:
    """Both halves of a side."""
    return 0b11 << 2 * side


def count_tiles(footprint: int) -> int:
    return (footprint & EVERY_TILE).bit_count()


def touches(pasture: int, village: int) -> bool:
    return bool(pasture & village & EVERY_WALL)


def by_tile(footprint: int) -> Iterator[tuple[int, int]]:
    """The index and the bits of each tile that has any bit set, from the newest tile to the oldest."""
    while footprint:
        index = (footprint.bit_length() - 1) // WIDTH
        bits = footprint >> WIDTH * index
        footprint ^= bits << WIDTH * index
        yield index, bits
