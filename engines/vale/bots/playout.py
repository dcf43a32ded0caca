"""Playing a few turns ahead with sampled tiles, each player making the move that looks best."""

from collections.abc import Container, Hashable, Sequence

from engines.vale.bots.network import trained
from engines.vale.bots.signals import guards_in
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Appraisal, Option, lead
from engines.vale.grid import STEPS, Placement, cell_at
from engines.vale.scoring import count_tiles

_TRUST = 0.95
"""How much each further turn counts, beside the one before: it knows more, but it is also more a matter of luck."""
_RETRIED = 2
_APPRAISAL_WORK = 5


class Playouts:
    """All the playouts of one search.

    They differ in a few cells only, so most placements gain what they gained last time. A turn therefore values the
    placements whose surroundings are new, and of the rest only the `_RETRIED` that did best.
    """

    def __init__(self, state: SearchState, ignored: Container[int] = ()) -> None:
        """A reply goes on one of the `ignored` cells only if it fits nowhere else."""
        self.work = 0
        """So far, in placements valued."""
        self._state, self._ignored = state, ignored
        self._seat = state.position.current
        self._gains: dict[Hashable, dict[int, float]] = {}

    def lead_after(self, kind: str, option: Option, tiles: Sequence[str]) -> float:
        """The searching seat's lead, if it plays this option with a tile of this kind, and these tiles come next."""
        # The playouts are valued by the same networks, so the option's correction still holds.
        return option.lead - lead(option.expected, self._seat) + self._lead_after(kind, option, tiles)

    def _lead_after(self, kind: str, option: Option, tiles: Sequence[str]) -> float:
        now = lead(option.expected, self._seat)
        if not tiles:
            return now
        with self._state.trying(kind, option.move):
            return self._lead_from(now, tiles)

    def _lead_from(self, now: float, tiles: Sequence[str]) -> float:
        with self._state.drawing(tiles[0]):
            if reply := self._reply(tiles[0]):
                return (1 - _TRUST) * now + _TRUST * self._lead_after(tiles[0], reply, tiles[1:])
            return self._lead_from(now, tiles[1:]) if tiles[1:] else now

    def _reply(self, kind: str) -> Option | None:
        position = self._state.position
        seat, appraisal = position.current, Appraisal(self._state, position.current, trained())
        mover = kind, seat, position.second_turn, min(guards_in(position.rules, position.hands[seat]), 2)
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
        for at in new + known[:_RETRIED]:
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
            seen.append(board.pieces.get(root))
            if board.parts[root].feature != "pasture":
                seen += count_tiles(board, root), board.open_halves[root]
        return tuple(seen)
