"""Measurements of a board that the rules do not need: how each feature may grow, close or join another.

A survey only reads the engine's board. It remembers its answers, so it holds only while the tiles stay as they are.
"""

from typing import NamedTuple

from engines.vale.board import Board
from engines.vale.bots.kinds import finishing, fitting, joins
from engines.vale.bots.odds import Odds
from engines.vale.grid import STEPS


class End(NamedTuple):
    """An empty cell that a trail or a village runs into."""

    cell: int
    fitting: int
    """How many of the remaining tiles fit there."""
    finishing: int
    """How many of those lead the feature no further."""


Link = tuple[int, int, int]
"""An empty cell, a node of another feature that faces it, and the kinds that would join the two there."""


class Survey:
    def __init__(self, board: Board, odds: Odds) -> None:
        self.board, self.odds = board, odds
        self._ends: dict[int, list[End]] = {}
        self._villages: dict[int, list[int]] = {}
        self._neighbours: dict[int, dict[int, int]] = {}
        self.links: dict[int, list[Link]] = {}
        self._find_links()

    def _find_links(self) -> None:
        for cell in self.board.openings:
            self._add_links_at(cell)

    def _add_links_at(self, cell: int) -> None:
        laid, parents = self.board.laid, self.board.parents
        for step, lane, other_step, other_lane, kinds in joins(self.board.openings[cell][0]):
            face, one = laid[cell + step]
            one += face.lanes[lane]
            while parents[one] != one:
                one = parents[one]
            face, other = laid[cell + other_step]
            other += face.lanes[other_lane]
            while parents[other] != other:
                other = parents[other]
            if one != other:
                self.links.setdefault(one, []).append((cell, other, kinds))
                self.links.setdefault(other, []).append((cell, one, kinds))

    def ends(self, root: int) -> list[End]:
        if root not in self._ends:
            count, ends = self.odds.count, []
            for cell, halves in self.board.ends(root).items():
                demand = self.board.openings[cell][0]
                ends.append(End(cell, count(fitting(demand)), count(finishing(demand, halves))))
            self._ends[root] = ends
        return self._ends[root]

    def villages(self, pasture: int) -> list[int]:
        if pasture not in self._villages:
            self._villages[pasture] = self.board.villages_beside(pasture)
        return self._villages[pasture]

    def neighbours(self, root: int) -> dict[int, int]:
        """The other features that one tile could join to this one, each with the kinds that would do it."""
        if root not in self._neighbours:
            parents = self.board.parents
            found: dict[int, int] = {}
            for _, other, kinds in self._links_of(root):
                while parents[other] != other:
                    other = parents[other]
                if other != root:
                    found[other] = found.get(other, 0) | kinds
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

    def villages(self, pasture: int) -> list[int]:
        villages = self._before._villages.get(pasture)
        if villages is None or pasture in self._earlier_roots:
            return super().villages(pasture)
        parents = self.board.parents
        for village in villages:
            if parents[village] != village:
                return super().villages(pasture)
        return villages
