"""O Vale the obvious way: nothing is remembered but the tiles and the guards, and every question walks the board.

It shares only the tile data with the engine. Benchmarks use it as their yardstick, and tests as a second opinion.
"""

from collections import Counter
from itertools import product

from engines.vale import GUARDS, Placement
from engines.vale.tiles import BANNER, DISTINCT_FACES, FACES, START, Face, Part

Cell = tuple[int, int]
Node = tuple[Cell, Part]


def beside(cell: Cell, side: int) -> Cell:
    dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[side]
    return cell[0] + dx, cell[1] + dy


def edge(face: Face, side: int) -> str:
    return next((part.feature for part in face.parts if part.feature != "pasture" and side in part.ports), "pasture")


class FloodFillGame:
    """It trusts its caller to play legal moves."""

    def __init__(self, players: int, pile: str) -> None:
        self.scores, self.supply, self.current = [0] * players, [GUARDS] * players, 0
        self.tile: str | None = None
        self._pile = list(pile)
        self._tiles: dict[Cell, Face] = {(0, 0): FACES[START][0]}
        self._guards: dict[Node, int] = {}
        self._last = (0, 0)
        self._draw()

    def placements(self) -> list[Placement]:
        empty = {beside(cell, side) for cell in self._tiles for side in range(4)} - self._tiles.keys()
        faces = DISTINCT_FACES[self.tile] if self.tile else ()
        return [Placement(*cell, face.rotation) for cell in sorted(empty) for face in faces if self._fits(cell, face)]

    def place(self, placement: Placement) -> None:
        assert self.tile
        self._last = placement.x, placement.y
        self._tiles[self._last] = FACES[self.tile][placement.rotation]

    def spots(self) -> list[str]:
        parts = self._tiles[self._last].parts if self.supply[self.current] else ()
        return [part.spot for part in parts if not self._walk((self._last, part))[0] & self._guards.keys()]

    def guard(self, spot: str | None) -> None:
        for part in self._tiles[self._last].parts:
            if part.spot == spot:
                self._guards[self._last, part] = self.current
                self.supply[self.current] -= 1
        for cell, part in list(self._guards):
            if part.feature == "mill":
                self._score((cell, part))
        for part in self._tiles[self._last].parts:
            if part.feature in ("trail", "village"):
                self._score((self._last, part))
        self.current = (self.current + 1) % len(self.scores)
        self._draw()

    def _draw(self) -> None:
        while self._pile:
            self.tile = self._pile.pop(0)
            if self.placements():
                return
        self.tile = None
        for node in list(self._guards):
            self._score(node)

    def _fits(self, cell: Cell, face: Face) -> bool:
        neighbours = ((side, self._tiles.get(beside(cell, side))) for side in range(4))
        return all(other is None or edge(other, (side + 2) % 4) == edge(face, side) for side, other in neighbours)

    def _walk(self, start: Node) -> tuple[set[Node], bool]:
        """A whole feature, and whether it has no open end."""
        found, todo, closed = {start}, [start], True
        while todo:
            cell, part = todo.pop()
            for port in part.ports:
                side = port // 2 if part.feature == "pasture" else port
                across, meets = beside(cell, side), (side + 2) % 4
                if part.feature == "pasture":
                    meets = 2 * meets + 1 - port % 2
                if across not in self._tiles:
                    closed = False
                    continue
                for other in self._tiles[across].parts:
                    if other.feature == part.feature and meets in other.ports and (across, other) not in found:
                        found.add((across, other))
                        todo.append((across, other))
        return found, closed

    def _worth(self, node: Node) -> tuple[int, bool]:
        """A feature's points, and whether it is closed."""
        (x, y), feature = node[0], node[1].feature
        if feature == "mill":
            tiles = sum(cell in self._tiles for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            return tiles, tiles == 9
        nodes, closed = self._walk(node)
        if feature == "pasture":
            villages = [
                self._walk((cell, self._tiles[cell].parts[self._tiles[cell].spots[part.spot] + offset]))
                for cell, part in nodes
                for offset in part.touching
            ]
            return 3 * len({frozenset(village) for village, walled in villages if walled}), False
        size = len({cell for cell, _ in nodes}) + sum(BANNER in part.marks for _, part in nodes)
        return size * (2 if closed and feature == "village" else 1), closed

    def _score(self, node: Node) -> None:
        points, closed = self._worth(node)
        if closed or self.tile is None:
            guards = Counter(self._guards.pop(held) for held in self._walk(node)[0] & self._guards.keys())
            for seat, count in guards.items():
                self.scores[seat] += points if count == max(guards.values()) else 0
                self.supply[seat] += count if self.tile else 0
