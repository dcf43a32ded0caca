"""Playing a few turns ahead with sampled tiles, each player making the move that looks best."""

from collections.abc import Hashable, Sequence

from engines.vale.bots.network import tuned
from engines.vale.bots.odds import Odds
from engines.vale.bots.position import Position
from engines.vale.bots.value import Appraisal, Option, lead
from engines.vale.grid import STEPS
from engines.vale.tiles import Face

_TRUST = 0.95
"""How much each further turn counts, beside the one before: it knows more, but it is also more a matter of luck."""
_RETRIED = 2
_APPRAISAL_WORK = 3


class Playouts:
    """All the playouts of one search.

    They differ in a few cells only, so most placements gain what they gained last time. A turn therefore values those
    whose *setting* is new, and of the rest only the `_RETRIED` that did best.
    """

    def __init__(self, position: Position) -> None:
        self.work = 0
        """So far, in placements valued."""
        self._position = position
        self._seat = position.current
        self._gains: dict[Hashable, dict[Face, float]] = {}

    def lead_after(self, option: Option, tiles: Sequence[str]) -> float:
        """The searching seat's lead, if this option is played and these tiles come next."""
        now = lead(option.expected, self._seat)
        if not tiles:
            return now
        with self._position.trying(option.play):
            return self._lead_from(now, tiles)

    def _lead_from(self, now: float, tiles: Sequence[str]) -> float:
        with self._position.drawing(tiles[0]):
            if reply := self._reply(tiles[0]):
                return (1 - _TRUST) * now + _TRUST * self.lead_after(reply, tiles[1:])
            return self._lead_from(now, tiles[1:]) if tiles[1:] else now

    def _reply(self, kind: str) -> Option | None:
        position, seat = self._position, self._position.current
        appraisal = Appraisal(position, Odds(position.remaining, position.players, seat + 1), tuned())
        gains: dict[int, dict[Face, float]] = {}
        new: list[tuple[int, Face]] = []
        known: list[tuple[int, Face]] = []
        for cell, face in position.placements(kind):
            if cell not in gains:
                gains[cell] = self._gains.setdefault(self._setting(cell), {})
            (known if face in gains[cell] else new).append((cell, face))
        known.sort(key=lambda placement: -gains[placement[0]][placement[1]])

        before, found = lead(appraisal.expected(), seat), []
        for cell, face in new + known[:_RETRIED]:
            found.append(max(appraisal.options(seat, cell, face), key=lambda option: option.lead))
            gains[cell].setdefault(face, round(found[-1].lead - before, 6))
        self.work += _APPRAISAL_WORK + len(found)
        return max(found, key=lambda option: option.lead, default=None)

    def _setting(self, cell: int) -> Hashable:
        """Most of what decides a placement's gain: who plays, what the cell and those beside it ask, what faces it."""
        position, openings = self._position, self._position.survey.openings
        setting: list[Hashable] = [cell, position.current, min(position.supply[position.current], 2)]
        for step in (0, *STEPS):
            setting.append(openings[cell + step].demand if cell + step in openings else 0)
        for facing, _ in openings[cell].facing:
            region = facing.whole()
            setting.append(region.guards)
            if region.feature != "pasture":
                setting += len(region.tiles), len(region.ends)
        return tuple(setting)
