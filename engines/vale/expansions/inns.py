"""Estalagens: a captain who counts as two guards, and inns and cathedrals, which raise the stakes of a feature."""

from engines.vale.expansion import Expansion, Holding
from engines.vale.pieces import Piece
from engines.vale.tiles import read_tiles

CAPTAIN = Piece("captain", count=1, strength=2)
CLOSED_RATES = {"inn": 2, "cathedral": 3}


class Inns(Expansion):
    name = "inns"
    tiles = read_tiles(__package__, "inns.json")
    pieces = (CAPTAIN,)

    def rate(self, holding: Holding, rate: int) -> int:
        for mark, closed_rate in CLOSED_RATES.items():
            if mark in holding.marks:
                return closed_rate if holding.closed else 0
        return rate
