"""Measurements of a board that the rules do not need: how each feature may grow, close or join another.

A survey only reads the engine's board. It remembers its answers, so it holds only while the tiles stay as they are.
"""

from typing import NamedTuple

from engines.vale.board import Board
from engines.vale.bots.kinds import finishing, fitting, joins
from engines.vale.bots.odds import Odds
from engines.vale.bots.threats import Threat, threat_to
from engines.vale.grid import STEPS
from engines.vale.scoring import count

_HERE_OR_BESIDE = frozenset((0, *STEPS))


class End(NamedTuple):
    """An empty cell that a trail or a village runs into."""

    cell: int
    fitting: int
    """How many of the remaining tiles fit there."""
    finishing: int
    """How many of those lead the feature no further."""


Link = tuple[int, int, int, int]
"""An empty cell, a node of another feature that faces it, the kinds that would join the two there, and the kinds that
could fill the cell and keep them apart."""

Bridge = tuple[int, int, int | None]
"""The kinds that would join two features, those that could keep them apart, and the cell where both would go.
Where they could join in several cells, no one tile can keep them apart, and the cell is None."""


class Survey:
    def __init__(self, board: Board, odds: Odds) -> None:
        self.board, self.odds = board, odds
        self._counts: dict[int, int] = {}
        self._ends: dict[int, list[End]] = {}
        self._villages: dict[int, list[int]] = {}
        self._neighbours: dict[int, dict[int, Bridge]] = {}
        self._threats: dict[int, Threat] = {}
        self.links: dict[int, list[Link]] = {}
        self._find_links()

    def _find_links(self) -> None:
        for cell in self.board.openings:
            self._add_links_at(cell)

    def _add_links_at(self, cell: int) -> None:
        laid, parents = self.board.laid, self.board.parents
        for step, lane, other_step, other_lane, kinds, spoiling in joins(self.board.openings[cell][0]):
            face, one = laid[cell + step]
            one += face.lanes[lane]
            while parents[one] != one:
                one = parents[one]
            face, other = laid[cell + other_step]
            other += face.lanes[other_lane]
            while parents[other] != other:
                other = parents[other]
            if one != other:
                self.links.setdefault(one, []).append((cell, other, kinds, spoiling))
                self.links.setdefault(other, []).append((cell, one, kinds, spoiling))

    def count(self, root: int) -> int:
        if root not in self._counts:
            self._counts[root] = count(self.board, root)
        return self._counts[root]

    def ends(self, root: int) -> list[End]:
        if root not in self._ends:
            tiles, ends = self.odds.count, []
            for cell, halves in self.board.ends(root).items():
                demand = self.board.openings[cell][0]
                ends.append(End(cell, tiles(fitting(demand)), tiles(finishing(demand, halves))))
            self._ends[root] = ends
        return self._ends[root]

    def threat(self, cell: int) -> Threat:
        if cell not in self._threats:
            self._threats[cell] = threat_to(self.board, self.odds, cell)
        return self._threats[cell]

    def villages(self, pasture: int) -> list[int]:
        if pasture not in self._villages:
            self._villages[pasture] = self.board.villages_beside(pasture)
        return self._villages[pasture]

    def neighbours(self, root: int) -> dict[int, Bridge]:
        """The other features that one tile could join to this one."""
        if root not in self._neighbours:
            parents = self.board.parents
            found: dict[int, Bridge] = {}
            for cell, other, kinds, spoiling in self._links_of(root):
                while parents[other] != other:
                    other = parents[other]
                if other in found:
                    more, spoiling_too, at = found[other]
                    found[other] = (
                        (kinds | more, spoiling & spoiling_too, at) if at == cell else (kinds | more, 0, None)
                    )
                elif other != root:
                    found[other] = kinds, spoiling, cell
            self._neighbours[root] = found
        return self._neighbours[root]

    def _links_of(self, root: int) -> list[Link]:
        return self.links.get(root, [])


class SurveyAfterTile(Survey):
    """The survey of a board that has one more tile than `before` saw. It measures again only what may have changed."""

    def __init__(self, before: Survey, extended: list[int]) -> None:
        """`extended` holds the roots, in `before`, of the features that faced the new tile's cell."""
        board, cell = before.board, before.board.last_cell
        self._before = before
        self.changed_cells = [cell, *[cell + step for step in STEPS if cell + step in board.openings]]
        self._earlier_roots: dict[int, list[int]] = {}
        for root in extended:
            self._earlier_roots.setdefault(board.root(root), []).append(root)
        super().__init__(board, before.odds)

    def _find_links(self) -> None:
        for cell in self.changed_cells[1:]:
            self._add_links_at(cell)

    def _links_of(self, root: int) -> list[Link]:
        changed, links = self.changed_cells, self.links.get(root, [])[:]
        for earlier in self._earlier_roots.get(root) or [root]:
            links += [link for link in self._before.links.get(earlier, ()) if link[0] not in changed]
        return links

    def ends(self, root: int) -> list[End]:
        ends = self._before._ends.get(root)
        if ends is None:
            return super().ends(root)
        for end in ends:
            if end.cell in self.changed_cells:
                return super().ends(root)
        return ends

    def threat(self, cell: int) -> Threat:
        for changed in self.changed_cells:
            if cell - changed in _HERE_OR_BESIDE:
                return super().threat(cell)
        return self._before._threats.get(cell) or super().threat(cell)

    def villages(self, pasture: int) -> list[int]:
        villages = self._before._villages.get(pasture)
        if villages is None or pasture in self._earlier_roots:
            return super().villages(pasture)
        parents = self.board.parents
        for village in villages:
            if parents[village] != village:
                return super().villages(pasture)
        return villages
