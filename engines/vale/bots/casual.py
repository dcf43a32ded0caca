"""The levels that weigh nothing up: `random`, and `easy`, which plays like someone who has just learnt the rules."""

from random import Random

from engines.vale.bots.position import Play, Position
from engines.vale.scoring import leaders

_NOTICED = 0.12
"""The share of the open cells that `easy` looks at, beside those where it would finish something of its own."""
_PASTURE_TIME = 12
"""It thinks of pastures only once the pile is this small."""
_GUARD_PRICE = 0.5
_LAST_GUARD_PRICE = 2.5


def any_play(position: Position, kind: str, rng: Random) -> Play:
    return rng.choice(position.plays(*rng.choice(position.placements(kind))))


def plain_play(position: Position, kind: str, rng: Random) -> Play:
    """The most points for itself among the places that it notices. It never looks at what a rival stands to get."""
    seat, placements = position.current, position.placements(kind)
    cells = sorted({cell for cell, _ in placements})
    noticed = set(rng.sample(cells, max(1, round(_NOTICED * len(cells)))))
    for region in position.survey.guarded():
        if seat in region.guards and region.feature != "pasture" and len(region.ends) == 1:
            noticed.update(region.ends)
    plays = [play for cell, face in placements if cell in noticed for play in position.plays(cell, face)]
    if position.left > _PASTURE_TIME:
        plays = [play for play in plays if play.piece is None or play.face.parts[play.piece].feature != "pasture"]
    return max(plays, key=lambda play: _own_points(position, play) + rng.random() / 4)


def _own_points(position: Position, play: Play) -> float:
    seat = position.current
    with position.trying(play):
        held = sum(region.points() for region in position.survey.guarded() if seat in leaders(region.guards))
        supply = position.supply[seat]
        in_hand = _GUARD_PRICE * supply + _LAST_GUARD_PRICE * (supply > 0 and position.left > _PASTURE_TIME)
        return position.scores[seat] + held + in_hand
