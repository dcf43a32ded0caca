"""The levels between `easy` and `medium`. They value a move as `medium` does, but have a learner's habits."""

from random import Random
from typing import NamedTuple

from engines.vale.bots.casual import noticed_placements
from engines.vale.bots.network import trained
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Appraisal, Option
from engines.vale.moves import Move


class Habits(NamedTuple):
    attention: float
    """The share of the open cells that it looks at, beside those where it would finish something of its own."""
    rivalry: float
    """How much a rival's points count, beside its own. At 0 it neither blocks nor sees what it gives away."""
    pasture_time: int
    """It thinks of pastures only once the pile is this small."""
    eagerness: float
    """The points that it wrongly adds for putting out a piece, which makes it run out of guards."""

    def move(self, state: SearchState, kind: str, rng: Random) -> Move:
        seat = state.position.current
        appraisal = Appraisal(state, seat, trained())
        placements = noticed_placements(state, kind, self.attention, rng)
        found = [option for placement in placements for option in appraisal.options(kind, placement)]
        if state.left > self.pasture_time:
            found = [option for option in found if not (option.move.spot or "").startswith("pasture")]
        return max(found, key=lambda option: self._appeal(option, seat)).move

    def _appeal(self, option: Option, seat: int) -> float:
        own = option.expected[seat]
        return round(own + self.rivalry * (option.lead - own) + self.eagerness * bool(option.move.spot), 6)


BEGINNER = Habits(attention=0.23, rivalry=0.0, pasture_time=12, eagerness=2.5)
NOVICE = Habits(attention=0.275, rivalry=0.1, pasture_time=18, eagerness=1.0)
AMATEUR = Habits(attention=0.385, rivalry=0.35, pasture_time=28, eagerness=0.3)
REGULAR = Habits(attention=0.555, rivalry=0.75, pasture_time=50, eagerness=0.0)
