"""The tiles that lie on the table, the features that they form, and the marks and pieces on those.

Every part of a laid tile is a *node* of a union-find forest that is kept in flat lists, and a feature is known by its
*root* node. Laying a tile touches only its four neighbours, so a late turn costs about what an early one does.
"""

from typing import NamedTuple

from engines.vale.fits import FITS, Fit, prepare_fits
from engines.vale.footprint import ALL_HALVES, EVERY_WALL, FIRST_WALL, WIDTH, by_tile, side_bits
from engines.vale.grid import AROUND, PLACEMENTS, STEPS, CellPlacements, coordinates, prepare_placements
from engines.vale.pieces import GUARD, PlacedPiece, plain_guards
from engines.vale.pieces import Guard as Guard
from engines.vale.tiles import FACES, START, Face, Part

_WITHIN_REACH_OF_MILL = frozenset((0, *AROUND))
_NO_NEIGHBOURS = (0, ())
_SIDES = [(step, side_bits(side)) for side, step in enumerate(STEPS)]
_MEETS = (5, 4, 7, 6, 1, 0, 3, 2)
"""The half side of a neighbour that each half side meets: NNW meets SSW, and so on."""
_ACROSS = [sum(1 << _MEETS[half] for half in range(8) if halves >> half & 1) for halves in range(ALL_HALVES + 1)]


class Checkpoint(NamedTuple):
    """All that a later move may overwrite. The rest of a board only grows, so it can be cut back."""

    tiles: int
    openings: dict[int, tuple[int, CellPlacements]]
    open_sides: int
    parents: list[int]
    footprints: list[int]
    marks: dict[int, tuple[str, ...]]
    pieces: dict[int, tuple[PlacedPiece, ...]]
    held_mills: tuple[tuple[int, int], ...]
    last_fit: Fit


class Board:
    """It trusts its caller: `Game` is what checks moves."""

    __slots__ = (
        *("footprints", "held_mills", "laid", "last_fit", "marks"),
        *("open_sides", "openings", "order", "parents", "parts", "pieces"),
    )

    def __init__(self, start: Face = FACES[START][0]) -> None:
        # By cell: the face, its first node, and where its bits start in a footprint.
        self.laid: dict[int, tuple[Face, int, int]] = {}
        # The cells that hold a tile, from the oldest.
        self.order: list[int] = []
        # The empty cells beside the board, each with its demand and its placements.
        self.openings: dict[int, tuple[int, CellPlacements]] = {}
        # The footprint of all the sides that face an empty cell.
        self.open_sides = 0
        # By node. Only a root keeps a footprint.
        self.parents: list[int] = []
        self.footprints: list[int] = []
        self.parts: list[Part] = []
        # By root, for the features that have any.
        self.marks: dict[int, tuple[str, ...]] = {}
        self.pieces: dict[int, tuple[PlacedPiece, ...]] = {}
        # The mills that were given a piece, with their cells. A tile can close one without joining it.
        self.held_mills: tuple[tuple[int, int], ...] = ()
        self.lay(0, start)

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.laid, twin.order = self.laid.copy(), self.order.copy()
        twin.parts = self.parts.copy()
        twin.restore(self.checkpoint())
        return twin

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(
            len(self.order),
            self.openings.copy(),
            self.open_sides,
            self.parents.copy(),
            self.footprints.copy(),
            self.marks.copy(),
            self.pieces.copy(),
            self.held_mills,
            self.last_fit,
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        """Go back to an earlier state of this board. A checkpoint can be used only once."""
        tiles, self.openings, self.open_sides, self.parents, self.footprints = checkpoint[:5]
        self.marks, self.pieces, self.held_mills, self.last_fit = checkpoint[5:]
        while len(self.order) > tiles:
            del self.laid[self.order.pop()]
        del self.parts[len(self.parents) :]

    def lay(self, cell: int, face: Face) -> None:
        laid, openings, parents, footprints = self.laid, self.openings, self.parents, self.footprints
        fit = (FITS.get(face) or prepare_fits(face))[openings.pop(cell, _NO_NEIGHBOURS)[0]]
        first = node = len(parents)
        shift = WIDTH * len(laid)
        laid[cell] = face, first, shift
        self.order.append(cell)
        self.parts += face.parts
        self.last_fit = fit

        for footprint, step, lane in fit.parts:
            if step:
                other, root, _ = laid[cell + step]
                root += other.lanes[lane]
                while parents[root] != root:
                    root = parents[root]
                parents.append(root)
                footprints.append(0)
                footprints[root] |= footprint << shift
            else:
                parents.append(node)
                footprints.append(footprint << shift)
            node += 1
        for index in face.marked:
            root = parents[first + index]
            self.marks[root] = self.marks.get(root, ()) + face.parts[index].marks
        for index, step, lane in fit.merges:
            other, other_first, _ = laid[cell + step]
            self._merge(other_first + other.lanes[lane], parents[first + index])

        open_sides = self.open_sides | fit.open_bits << shift
        for step, bits in fit.covered:
            open_sides ^= bits << laid[cell + step][2]
        self.open_sides = open_sides
        for step, demand in fit.exposed:
            beside = cell + step
            if beside in openings:
                before, placements = openings[beside]
                openings[beside] = before + demand, placements
            else:
                openings[beside] = demand, PLACEMENTS.get(beside) or prepare_placements(beside)

    def _merge(self, kept: int, joined: int) -> None:
        parents = self.parents
        while parents[kept] != kept:
            kept = parents[kept]
        while parents[joined] != joined:
            joined = parents[joined]
        if kept == joined:
            return
        # The older root stays: old features are the large ones, so the trees stay flat.
        if joined < kept:
            kept, joined = joined, kept
        parents[joined] = kept
        self.footprints[kept] |= self.footprints[joined]
        self.footprints[joined] = 0
        if joined in self.marks:
            self.marks[kept] = self.marks.get(kept, ()) + self.marks.pop(joined)
        if joined in self.pieces:
            self.pieces[kept] = self.pieces.get(kept, ()) + self.pieces.pop(joined)

    def cell_of(self, root: int) -> int:
        """The cell of a feature's newest tile. A mill has only one."""
        return self.order[(self.footprints[root].bit_length() - 1) // WIDTH]

    @property
    def frontier(self) -> dict[int, int]:
        """The demand of each empty cell beside the board."""
        return {cell: demand for cell, (demand, _) in self.openings.items()}

    def root(self, node: int) -> int:
        parents = self.parents
        while parents[node] != node:
            node = parents[node]
        return node

    def roots(self) -> list[int]:
        return [node for node, parent in enumerate(self.parents) if node == parent]

    def features_at(self, cell: int) -> dict[str, int]:
        """The spots of a laid tile, with the root of each one's feature."""
        face, first, _ = self.laid[cell]
        return {spot: self.root(first + index) for spot, index in face.spots.items()}

    def free_spots(self) -> list[str]:
        """The spots of the last tile whose features hold no piece."""
        face, node, _ = self.laid[self.order[-1]]
        parents, free = self.parents, []
        for spot in face.spots:
            root = node
            while parents[root] != root:
                root = parents[root]
            if root not in self.pieces:
                free.append(spot)
            node += 1
        return free

    def put_guard(self, seat: int, cell: int, spot: str, piece: str = GUARD.name) -> None:
        """Stand a guard, or a piece of another kind, on a spot of a laid tile."""
        face, first, _ = self.laid[cell]
        root, (x, y) = self.root(first + face.spots[spot]), coordinates(cell)
        self.pieces[root] = (*self.pieces.get(root, ()), PlacedPiece(seat, x, y, spot, piece))
        if spot == "mill":
            self.held_mills += ((root, cell),)

    @property
    def guards(self) -> dict[int, tuple[Guard, ...]]:
        """The plain guards among `pieces`."""
        return {root: guards for root, pieces in self.pieces.items() if (guards := plain_guards(pieces))}

    def is_closed(self, root: int) -> bool:
        feature = self.parts[root].feature
        if feature == "mill":
            return len(self.surrounding(self.cell_of(root))) == len(AROUND)
        return feature != "pasture" and not self.footprints[root] & self.open_sides

    def newly_extended(self) -> list[int]:
        """The trails and villages that the last tile is part of, each once."""
        face, first, _ = self.laid[self.order[-1]]
        parents, found = self.parents, []
        for root in face.closable:
            root += first
            while parents[root] != root:
                root = parents[root]
            if root not in found:
                found.append(root)
        return found

    def newly_closed(self) -> list[int]:
        """The features with pieces on them that the last tile has closed."""
        closed = []
        for index in self.last_fit.ending:
            root = self.root(self.laid[self.order[-1]][1] + index)
            if root in self.pieces and not self.footprints[root] & self.open_sides:
                closed.append(root)
        for root, cell in self.held_mills:
            if cell - self.order[-1] in _WITHIN_REACH_OF_MILL and root in self.pieces and self.is_closed(root):
                closed.append(root)
        if len(closed) > 1:
            closed.sort(key=list(self.pieces).index)
            return list(dict.fromkeys(closed))
        return closed

    def surrounding(self, cell: int) -> list[int]:
        """Those of the eight cells around this one that hold a tile."""
        return [cell + step for step in AROUND if cell + step in self.laid]

    def gaps_around(self, mill: int) -> list[int]:
        """The empty cells among the eight around a mill."""
        cell = self.cell_of(mill)
        return [cell + step for step in AROUND if cell + step not in self.laid]

    def facing(self, cell: int) -> list[int]:
        """The features that reach an empty cell, each once."""
        found = []
        for side, step in enumerate(STEPS):
            if cell - step in self.laid:
                face, first, _ = self.laid[cell - step]
                for index in face.lanes[3 * side : 3 * side + 3]:
                    if (root := self.root(first + index)) not in found:
                        found.append(root)
        return found

    def villages_beside(self, pasture: int) -> list[int]:
        """The villages that a pasture touches, open or closed, each once and the oldest first."""
        laid, order, parents = self.laid, self.order, self.parents
        walls, villages = self.footprints[pasture] & EVERY_WALL, []
        while walls:
            tile, bit = divmod(walls.bit_length() - 1, WIDTH)
            village = laid[order[tile]][1] + bit - FIRST_WALL
            while parents[village] != village:
                village = parents[village]
            villages.append(village)
            walls ^= walls & self.footprints[village]
        villages.sort()
        return villages

    def ends(self, root: int) -> dict[int, int]:
        """The empty cells that a feature faces, each with a bit mask of that cell's half sides which it meets."""
        found: dict[int, int] = {}
        for tile, halves in by_tile(self.footprints[root] & self.open_sides):
            cell = self.order[tile]
            for step, bits in _SIDES:
                if halves & bits:
                    found[cell + step] = found.get(cell + step, 0) | _ACROSS[halves & bits]
        return found

    def locations(self, root: int) -> list[tuple[int, str]]:
        """The cell and the spot of each part of a feature, the oldest first."""
        feature, found = self.parts[root].feature, []
        for tile, _ in sorted(by_tile(self.footprints[root])):
            cell = self.order[tile]
            face, node, _ = self.laid[cell]
            for part in face.parts:
                if part.feature == feature and self.root(node) == root:
                    found.append((cell, part.spot))
                node += 1
        return found
