"""What a tile laid *beside* an empty cell could do to the features that need that cell filled."""

from typing import NamedTuple

from engines.vale.board import Board
from engines.vale.bots.kinds import fitting, flankings
from engines.vale.bots.odds import Odds
from engines.vale.grid import STEPS


class Threat(NamedTuple):
    """Each is weighted by the chance that the next tile can do it."""

    block: float = 0.0
    """That it leaves no remaining tile that fits the cell."""
    risk: float = 0.0
    """The most that it can take from the chance of filling the cell."""
    delay: float = 0.0
    """The most that it can add to the wait for a tile that fits."""
    trail_entry: float = 0.0
    village_entry: float = 0.0
    """That it starts a feature of this kind which a later tile joins through the cell, as an invader's does."""


NO_THREAT = Threat()


def threat_to(board: Board, odds: Odds, cell: int) -> Threat:
    openings, count, per_tile, chances = board.openings, odds.count, odds.per_tile, odds.chances[odds.next_seat]
    if cell not in openings:
        return NO_THREAT
    demand = openings[cell][0]
    if not (fits := count(fitting(demand))):
        return NO_THREAT
    blocking, risk, delay, entries = 0, 0.0, 0.0, {"trail": 0.0, "village": 0.0}
    for side, step in enumerate(STEPS):
        if cell + step not in openings:
            continue
        for terrain, showing, still_fitting, joining in flankings(demand, side, openings[cell + step][0]):
            if not (reach := count(showing) * per_tile):
                continue
            if not (fits_after := count(still_fitting)):
                blocking |= showing
            if (lost := reach * (chances[fits] - chances[fits_after])) > risk:
                risk = lost
            if (longer := reach * (1 / (1 + fits_after) - 1 / (1 + fits))) > delay:
                delay = longer
            if joining and (entry := reach * chances[count(joining)]) > entries[terrain]:
                entries[terrain] = entry
    return Threat(count(blocking) * per_tile, risk, delay, entries["trail"], entries["village"])
