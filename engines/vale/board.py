"""The tiles that lie on the table, the features that they form, and the guards on those.

Every part of a laid tile is a *node* of a union-find forest that is kept in flat lists, and a feature is known by its
*root* node. Laying a tile touches only its four neighbours, so a late turn costs what an early one does, and a copy
is a handful of slices.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engines.vale.footprint import ALL_SIDES, WIDTH, touches
from engines.vale.grid import AROUND, PLACEMENTS, Placement, coordinates
from engines.vale.tiles import FACES, FITTING_DEMANDS, ROTATIONS, START, Face, Part


class Guard(NamedTuple):
    seat: int
    x: int
    y: int
    spot: str


class Board:
    """Trusts its caller: `Game` is what checks moves."""

    __slots__ = ("cells", "footprints", "frontier", "guards", "laid", "open_sides", "parents", "parts")

    def __init__(self) -> None:
        # By cell: the face, its first node, and where its byte starts in a footprint.
        self.laid: dict[int, tuple[Face, int, int]] = {}
        # The empty cells beside the board, with their demands.
        self.frontier: dict[int, int] = {0: 0}
        # The footprint of all the sides that face an empty cell.
        self.open_sides = 0
        # By node. Only a root keeps a footprint.
        self.parents: list[int] = []
        self.footprints: list[int] = []
        self.parts: list[Part] = []
        self.cells: list[int] = []
        # By root, for the features that hold any.
        self.guards: dict[int, tuple[Guard, ...]] = {}
        self.lay(0, FACES[START][0])

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.laid = self.laid.copy()
        twin.frontier = self.frontier.copy()
        twin.open_sides = self.open_sides
        twin.parents = self.parents.copy()
        twin.footprints = self.footprints.copy()
        twin.parts = self.parts.copy()
        twin.cells = self.cells.copy()
        twin.guards = self.guards.copy()
        return twin

    def placements(self, kind: str) -> list[Placement]:
        rotations = ROTATIONS[kind]
        found: list[Placement] = []
        for cell, demand in self.frontier.items():
            if fitting := rotations[demand]:
                found += PLACEMENTS[cell][fitting]
        return found

    def has_room_for(self, kind: str) -> bool:
        return not FITTING_DEMANDS[kind].isdisjoint(self.frontier.values())

    def lay(self, cell: int, face: Face) -> None:
        laid, frontier, parents, footprints = self.laid, self.frontier, self.parents, self.footprints
        first, shift = len(parents), WIDTH * len(laid)
        for part in face.parts:
            parents.append(len(parents))
            footprints.append(part.footprint << shift)
            self.cells.append(cell)
        self.parts += face.parts
        laid[cell] = face, first, shift
        del frontier[cell]

        open_sides = self.open_sides | ALL_SIDES << shift
        for step, side, facing, demand, crossing in face.edges:
            beside = cell + step
            if beside in laid:
                other, other_first, other_shift = laid[beside]
                open_sides ^= 1 << shift + side | 1 << other_shift + facing
                # Both edges run clockwise around their own tile, so they meet in opposite orders.
                across = len(crossing)
                for index in other.edges[facing].parts:
                    across -= 1
                    self._merge(other_first + index, first + crossing[across])
            else:
                frontier[beside] = frontier.get(beside, 0) | demand
        self.open_sides = open_sides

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
        if joined in self.guards:
            self.guards[kept] = self.guards.get(kept, ()) + self.guards.pop(joined)

    def root(self, node: int) -> int:
        parents = self.parents
        while parents[node] != node:
            node = parents[node]
        return node

    def roots(self) -> list[int]:
        return [node for node, parent in enumerate(self.parents) if node == parent]

    def free_spots(self, cell: int) -> dict[str, int]:
        """The spots of a tile whose features hold no guard, with the root of each."""
        face, node, _ = self.laid[cell]
        parents, guards = self.parents, self.guards
        free = {}
        for part in face.parts:
            root = node
            while parents[root] != root:
                root = parents[root]
            if root not in guards:
                free[part.spot] = root
            node += 1
        return free

    def put_guard(self, seat: int, cell: int, spot: str) -> None:
        face, first, _ = self.laid[cell]
        for node, part in enumerate(face.parts, first):
            if part.spot == spot:
                root = self.root(node)
                self.guards[root] = (*self.guards.get(root, ()), Guard(seat, *coordinates(cell), spot))

    def is_closed(self, root: int) -> bool:
        feature = self.parts[root].feature
        if feature == "mill":
            return len(self.surrounding(self.cells[root])) == len(AROUND)
        return feature != "pasture" and not self.footprints[root] & self.open_sides

    def newly_closed(self, cell: int) -> list[int]:
        """The guarded features that the tile on this cell, the last one laid, has closed."""
        footprints, open_sides = self.footprints, self.open_sides
        closed = []
        for root in self.guards:
            if footprints[root] & open_sides:
                continue
            # A mill reaches no side, so it always gets this far.
            if self.parts[root].feature == "mill" and self.cells[root] - cell not in _WITHIN_REACH:
                continue
            if self.is_closed(root):
                closed.append(root)
        return closed

    def surrounding(self, cell: int) -> list[int]:
        """Those of the eight cells around this one that hold a tile."""
        return [cell + step for step in AROUND if cell + step in self.laid]

    def closed_villages(self) -> list[int]:
        parents, footprints, open_sides = self.parents, self.footprints, self.open_sides
        return [
            node
            for node, part in enumerate(self.parts)
            if part.feature == "village" and parents[node] == node and not footprints[node] & open_sides
        ]

    def touching(self, pasture: int, villages: list[int]) -> list[int]:
        footprints = self.footprints
        return [village for village in villages if touches(footprints[pasture], footprints[village])]

    def nodes(self, root: int) -> Iterator[int]:
        """Every node of a feature. None is older than its root."""
        feature = self.parts[root].feature
        for node in range(root, len(self.parts)):
            if self.parts[node].feature == feature and self.root(node) == root:
                yield node


_WITHIN_REACH = frozenset((0, *AROUND))
