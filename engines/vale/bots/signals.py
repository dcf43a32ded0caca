"""What a good player notices about a feature that they have a guard on, as numbers for the value's networks.

Each is scaled to about 0 to 1. Products such as size times chance are given ready-made, since a small network is
poor at multiplying. Any change here needs new weights: see scripts/tune_bots.py.
"""

from engines.vale.bots.odds import Odds
from engines.vale.bots.pieces import FITTING, finishing, joining
from engines.vale.bots.survey import Region, Survey
from engines.vale.game import GUARDS

Contacts = dict[Region, int]

_OPEN_VILLAGE = 0.5
"""What an open village counts for, beside a closed one, in a first guess at a pasture's size."""


def contacts(survey: Survey, region: Region) -> Contacts:
    """The other features that one tile could join to this one, each with the kinds that would do it."""
    found: Contacts = {}
    feature = region.feature
    if feature == "mill":
        return found
    for cell, ports in region.ends.items():
        opening = survey.openings[cell]
        for facing, other_ports in opening.facing:
            if facing.feature == feature and not other_ports & ports:
                kinds = joining(opening.demand, feature, ports, other_ports)
                if kinds:
                    other = facing.whole()
                    found[other] = found.get(other, 0) | kinds
    return found


def signals(survey: Survey, odds: Odds, region: Region, near: Contacts, seat: int) -> list[float]:
    if region.feature == "mill":
        return _mill(survey, odds, region, seat) + _time(odds, seat)
    own = _pasture(survey, odds, region, seat) if region.feature == "pasture" else _ends(survey, odds, region, seat)
    return own + _contest(odds, region, near, seat) + _time(odds, seat)


def hand_signals(odds: Odds, seat: int, supply: int) -> list[float]:
    turns = odds.turns[seat]
    usable = [min(supply, turns / spread) / 4 for spread in (1, 2, 4)]
    return [float(supply > n) for n in range(GUARDS)] + usable + _time(odds, seat)


def _time(odds: Odds, seat: int) -> list[float]:
    turns = odds.turns[seat]
    is_next = 1.0 if odds.waits[seat] == 0 else 0.0
    return [turns / 24, min(turns, 8) / 8, 1 / (1 + turns), odds.left / 48, is_next, 2 - 4 / odds.players]


def _ends(survey: Survey, odds: Odds, region: Region, seat: int) -> list[float]:
    """How a trail or a village may grow and close."""
    chances = odds.chances[seat]
    fill = finish = 1.0
    wait = 0.0
    scarcest, growth, finishers = 99, 0, 0
    for cell, ports in region.ends.items():
        demand = survey.openings[cell].demand
        fitting = odds.count(FITTING[demand])
        finishers = odds.count(finishing(demand, region.feature, ports))
        fill *= chances[fitting]
        finish *= chances[finishers]
        wait += 1 / (1 + finishers)
        scarcest = min(scarcest, fitting)
        growth = max(growth, fitting)
    ends = len(region.ends)
    size = (len(region.tiles) + region.banners) / 6
    at_once = 2 * finishers * odds.per_tile if ends == 1 else 0.0
    dead = 1.0 if scarcest == 0 else 0.0
    return [
        *(size, ends / 3, 1 / ends, min(wait, 2.0), 1 / (1 + scarcest), growth * odds.per_tile),
        *(fill, finish, at_once, dead),
        *(size * fill, size * finish, size * at_once, size * finish / ends, size * scarcest * odds.per_tile),
    ]


def _mill(survey: Survey, odds: Odds, region: Region, seat: int) -> list[float]:
    chances = odds.chances[seat]
    fill = 1.0
    expected = wait = reach = 0.0
    scarcest = 99
    for cell in region.ends:
        opening = survey.openings.get(cell)
        fitting = odds.count(FITTING[0 if opening is None else opening.demand])
        fill *= chances[fitting]
        expected += chances[fitting]
        wait += 1 / (1 + fitting)
        reach += 0.0 if opening is None else fitting * odds.per_tile
        scarcest = min(scarcest, fitting)
    ends = len(region.ends)
    dead = 1.0 if scarcest == 0 else 0.0
    return [ends / 4, 1 / ends, fill, fill / ends, expected / 4, min(wait, 2.0), reach / 2, 1 / (1 + scarcest), dead]


def _pasture(survey: Survey, odds: Odds, region: Region, seat: int) -> list[float]:
    """The villages that pay it, those likely to, and its room to spread."""
    chances = odds.chances[seat]
    closed = 0
    fillable = likely = nearly = at_once = 0.0
    for village in region.touched():
        if not village.ends:
            closed += 1
            continue
        fill = finish = 1.0
        finishers = 0
        for cell, ports in village.ends.items():
            demand = survey.openings[cell].demand
            finishers = odds.count(finishing(demand, "village", ports))
            fill *= chances[odds.count(FITTING[demand])]
            finish *= chances[finishers]
        fillable += fill
        likely += finish
        nearly += finish / len(village.ends)
        at_once += finishers * odds.per_tile if len(village.ends) == 1 else 0.0
    room = 0.0
    for cell in region.ends:
        room += odds.count(FITTING[survey.openings[cell].demand]) * odds.per_tile
    size, time, exposure = (closed + nearly) / 3, odds.turns[seat] / 24, room / (2 + room)
    return [
        *(closed / 3, fillable / 2, likely / 2, nearly / 2, at_once),
        *(min(len(region.ends), 24) / 12, min(room, 12.0) / 6, exposure),
        *(exposure * time, size * time, size * exposure, size * exposure * min(time, 0.5) * 2),
    ]


def _size(region: Region, other: Region | None = None) -> float:
    """A first guess at what a feature is worth, alone or joined to another."""
    if region.feature != "pasture":
        size = len(region.tiles) + region.banners
        return (size if other is None else size + len(other.tiles) + other.banners + 1) / 6
    worth = 0.0
    for village in region.touched() if other is None else region.touched() | other.touched():
        worth += _OPEN_VILLAGE if village.ends else 1.0
    return worth / 3


def margin(guards: tuple[int, ...], seat: int) -> int:
    """The seat's guards, less those of its strongest rival there."""
    if len(guards) == 1:
        return 1 if guards[0] == seat else -1
    mine = most = 0
    for other in guards:
        if other == seat:
            mine += 1
        else:
            most = max(most, guards.count(other))
    return mine - most


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _contest(odds: Odds, region: Region, near: Contacts, seat: int) -> list[float]:
    """Who holds the feature, and what joining it to each of its neighbours would change."""
    chances, size, lead = odds.chances[seat], _size(region), margin(region.guards, seat)
    spread = gain = gain_soon = loss = loss_soon = backup = siege = 0.0
    for other, kinds in near.items():
        if not (other.guards or other.villages or other.tiles):
            continue
        joiners = odds.count(kinds)
        chance, soon = chances[joiners], 3 * joiners * odds.per_tile
        if not other.guards:
            spread += chance * (_size(region, other) - size)
            continue
        joined_lead = margin(region.guards + other.guards, seat)
        apart = _sign(lead) * size + _sign(margin(other.guards, seat)) * _size(other)
        swing = _sign(joined_lead) * _size(region, other) - apart
        if swing > 0:
            gain += chance * swing
            gain_soon += soon * swing
        else:
            loss -= chance * swing
            loss_soon -= soon * swing
        if joined_lead > lead:
            backup += chance
        elif joined_lead < lead:
            siege += chance
    safe, tied, behind = 1.0 if lead > 1 else 0.0, 1.0 if lead == 0 else 0.0, 1.0 if lead < 0 else 0.0
    return [
        *(region.guards.count(seat) - 1.0, tied, behind, size * safe, size * tied, size * behind),
        *(spread, spread * _sign(lead), gain, gain_soon, loss, loss_soon, backup, siege, size * backup, size * siege),
    ]
