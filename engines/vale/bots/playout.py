"""Playing a few turns ahead with sampled tiles, each player making the move that looks best."""

from collections.abc import Callable, Container, Hashable, Sequence
from contextlib import ExitStack

from engines.vale.bots.network import trained
from engines.vale.bots.signals import guards_in
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Appraisal, Option, lead
from engines.vale.grid import STEPS, Placement, cell_at
from engines.vale.scoring import count_tiles

_WEIGHTS = (1.2, 1.15, 0.8, 0.6)
"""How much each turn's change in value counts. The last serves for any later turn too.

A chance that the value overlooks usually lasts longer than a playout, so the first turns count for more than they
show. Later ones are more a matter of luck.
"""
_APPRAISAL_WORK = 5

Utility = Callable[[float, int], float]
"""What a lead is worth with so many tiles left."""

Line = tuple[Hashable, ...]
"""The searching seat's move, then the kinds that have been drawn since."""


def _points(lead: float, tiles_left: int) -> float:
    return lead


class Playouts:
    """All the playouts of one search.

    They differ in a few cells only, so most placements gain what they gained last time. A turn therefore values the
    placements whose surroundings are new, and of the rest only the one that did best.
    """

    def __init__(self, state: SearchState, ignored: Container[int] = (), utility: Utility = _points) -> None:
        """A reply goes on one of the `ignored` cells only if it fits nowhere else."""
        self.work = 0
        """So far, in placements valued."""
        self._state, self._ignored, self._utility = state, ignored, utility
        self._seat = state.position.current
        self._gains: dict[Hashable, dict[int, float]] = {}
        self._replies: dict[Line, Option | None] = {}

    def lead_after(self, kind: str, option: Option, tiles: Sequence[str]) -> float:
        """The searching seat's lead, if it plays this option with a tile of this kind, and these tiles come next."""
        state, now, line = self._state, self._worth(option), (option.move, *tiles)
        # The playouts are valued by the same networks, so the option's correction still holds.
        total, to_the_end = option.lead - lead(option.expected, self._seat) + now, len(tiles) == state.left
        with ExitStack() as played:
            if tiles:
                played.enter_context(state.trying(kind, option.move))
            for turn, tile in enumerate(tiles):
                played.enter_context(state.drawing(tile))
                if (so_far := line[: turn + 2]) not in self._replies:
                    self._replies[so_far] = self._reply(tile)
                if reply := self._replies[so_far]:
                    before, now = now, self._worth(reply)
                    total += (now - before) * (1.0 if to_the_end else _WEIGHTS[min(turn, len(_WEIGHTS) - 1)])
                    if turn + 1 < len(tiles):
                        played.enter_context(state.trying(tile, reply.move))
        return total

    def _worth(self, option: Option) -> float:
        return self._utility(lead(option.expected, self._seat), self._state.left)

    def _reply(self, kind: str) -> Option | None:
        position = self._state.position
        seat, appraisal = position.current, Appraisal(self._state, position.current, trained())
        mover = kind, seat, position.second_turn, guards_in(position.rules, position.hands[seat]) > 0
        # By cell, then by rotation: what the placement gained when it was first valued in these surroundings.
        gains: dict[tuple[int, int], dict[int, float]] = {}
        new: list[Placement] = []
        known: list[Placement] = []
        placements = position.placements(kind)
        for at in [at for at in placements if cell_at(at.x, at.y) not in self._ignored] or placements:
            if at[:2] not in gains:
                gains[at[:2]] = self._gains.setdefault((mover, self._surroundings(cell_at(at.x, at.y))), {})
            (known if at.rotation in gains[at[:2]] else new).append(at)
        known.sort(key=lambda at: -gains[at[:2]][at.rotation])

        before, found = lead(appraisal.expected(), seat), []
        for at in new + known[:1]:
            found.append(max(appraisal.options(kind, at), key=lambda option: option.lead))
            gains[at[:2]].setdefault(at.rotation, round(found[-1].lead - before, 6))
        self.work += _APPRAISAL_WORK + len(found)
        return max(found, key=lambda option: option.lead, default=None)

    def _surroundings(self, cell: int) -> Hashable:
        """Most of what decides a placement's gain: what the cell and those beside it ask, and what faces it."""
        board = self._state.position.board
        seen: list[Hashable] = [cell]
        for step in (0, *STEPS):
            seen.append(board.openings[cell + step][0] if cell + step in board.openings else 0)
        for root in board.facing(cell):
            seen.append(frozenset(board.pieces.get(root, ())))
            if board.parts[root].feature != "pasture":
                seen += count_tiles(board, root), board.open_halves[root]
        return tuple(seen)
