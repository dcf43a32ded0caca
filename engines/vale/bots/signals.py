"""The networks' inputs: what a good player notices about a feature, or about the pieces in hand.

Each is scaled to about 0 to 1. Products such as size times chance are given ready-made, because a small network is
poor at multiplying. The weights carry these names, so a change here needs `python -m scripts.train_bots`.
"""

from typing import NamedTuple

from engines.vale.bots.kinds import fitting
from engines.vale.bots.odds import Odds
from engines.vale.bots.survey import Survey
from engines.vale.expansions.traders import BUILDER, GOODS, PIG
from engines.vale.rules import Rules
from engines.vale.scoring import count, strengths

Signals = tuple[float, ...]

_OPEN_VILLAGE = 0.5
"""What an open village counts for, beside a closed one, in a first guess at a pasture's size."""


class Time(NamedTuple):
    turns: float
    last_turns: float
    urgency: float
    tiles_left: float
    plays_next: float
    crowd: float


class Growth(NamedTuple):
    """How a trail or a village may grow and close. Its *stake* is what closing would add to the player's points."""

    size: float
    ends: float
    few_ends: float
    wait: float
    scarcity: float
    growth: float
    can_fill: float
    can_finish: float
    closes_at_once: float
    dead: float
    stake: float
    stake_can_fill: float
    stake_can_finish: float
    stake_at_once: float
    stake_per_end: float
    stake_easy: float
    all_or_nothing: float
    all_or_nothing_can_finish: float
    goods_at_once: float
    builder_turns: float


class Mill(NamedTuple):
    gaps: float
    few_gaps: float
    can_fill: float
    can_fill_few: float
    gaps_filled: float
    wait: float
    reach: float
    scarcity: float
    dead: float


class Pasture(NamedTuple):
    closed_villages: float
    fillable_villages: float
    likely_villages: float
    nearly_closed_villages: float
    villages_at_once: float
    border: float
    exposure: float
    exposure_time: float
    size_time: float
    size_exposure: float
    size_exposure_early: float
    pig_villages: float


class Contest(NamedTuple):
    """Who holds a feature, and what joining it to its neighbours would change."""

    extra_strength: float
    extra_guards: float
    tied: float
    behind: float
    size_safe: float
    size_tied: float
    size_behind: float
    spread: float
    spread_ahead: float
    gain: float
    gain_soon: float
    loss: float
    loss_soon: float
    backup: float
    siege: float
    size_backup: float
    size_siege: float


class Prospect(NamedTuple):
    """An open village that nobody holds, as the next player sees it."""

    at_once: float
    worth_at_once: float
    reach: float
    worth_reach: float
    worth_can_finish: float
    goods_at_once: float


class Hand(NamedTuple):
    one_guard: float
    two_guards: float
    three_guards: float
    four_guards: float
    more_guards: float
    guards_for_every_turn: float
    guards_for_half: float
    guards_for_a_quarter: float
    spare_strength: float
    builder: float
    pig: float
    second_turn: float
    extra_tiles: float


INPUTS = {
    "trail": Growth._fields + Contest._fields + Time._fields,
    "village": Growth._fields + Contest._fields + Time._fields,
    "mill": Mill._fields + Time._fields,
    "pasture": Pasture._fields + Contest._fields + Time._fields,
    "prospect": Prospect._fields + Time._fields,
    "hand": Hand._fields + Time._fields,
}
"""The names of each network's inputs, in order."""


def time_signals(odds: Odds, seat: int) -> Time:
    turns = odds.turns[seat]
    return Time(
        turns=turns / 24,
        last_turns=min(turns, 8) / 8,
        urgency=1 / (1 + turns),
        tiles_left=odds.left / 48,
        plays_next=float(odds.waits[seat] == 0),
        crowd=2 - 4 / odds.players,
    )


def guards_in(rules: Rules, hand: dict[str, int]) -> int:
    """How many of these pieces can claim a feature."""
    return sum([held for name, held in hand.items() if rules.pieces[name].strength])


def hand_signals(rules: Rules, turns: int, hand: dict[str, int], second_turn: bool) -> Hand:
    # A turn puts out one piece at most, so guards beyond the turns that are left are worth nothing.
    guards, time = min(guards_in(rules, hand), turns + second_turn), min(turns, 24) / 12
    return Hand(
        one_guard=float(guards > 0),
        two_guards=float(guards > 1),
        three_guards=float(guards > 2),
        four_guards=float(guards > 3),
        more_guards=max(0, guards - 4) / 2,
        guards_for_every_turn=min(guards, turns) / 4,
        guards_for_half=min(guards, turns / 2) / 4,
        guards_for_a_quarter=min(guards, turns / 4) / 4,
        spare_strength=time * sum([held * max(0, rules.pieces[name].strength - 1) for name, held in hand.items()]),
        builder=time * hand.get(BUILDER.name, 0),
        pig=min(time, 1.0) * hand.get(PIG.name, 0),
        second_turn=float(second_turn),
        extra_tiles=turns / 24 * (len(rules.pieces) - 1) / 3,
    )


def _goods(marks: tuple[str, ...]) -> int:
    return sum([mark in GOODS for mark in marks]) if marks else 0


def prospect_signals(rules: Rules, survey: Survey, root: int) -> Prospect:
    odds, ends, marks = survey.odds, survey.ends(root), survey.board.marks.get(root, ())
    worth = rules.rate("village", True, marks) * (count(survey.board, root) + 1) / 8
    finish, reach = 1.0, 0
    for end in ends:
        finish *= odds.chances[odds.next_seat][end.finishing]
        reach = max(reach, end.fitting)
    at_once = 2 * ends[0].finishing * odds.per_tile if len(ends) == 1 else 0.0
    return Prospect(
        at_once=at_once,
        worth_at_once=worth * at_once,
        reach=reach * odds.per_tile / len(ends),
        worth_reach=worth * reach * odds.per_tile,
        worth_can_finish=worth * finish / len(ends),
        goods_at_once=_goods(marks) * at_once,
    )


def claim_signals(rules: Rules, survey: Survey, root: int, seat: int) -> tuple[int, Signals]:
    """What a feature would pay this seat if the game ended now, and the signals of what more it may pay."""
    board = survey.board
    feature, marks, pieces = board.parts[root].feature, board.marks.get(root, ()), board.pieces[root]
    own = [placed.piece for placed in pieces if placed.seat == seat]
    rate, held = rules.rate(feature, False, marks, own), strengths(rules, pieces)
    if feature == "mill":
        return rate * count(board, root), _mill(survey, root, seat)
    paid = margin(held, seat) >= 0
    if feature == "pasture":
        counted, signals = _pasture(survey, root, seat, paid and PIG.name in own)
        return paid * rate * counted, signals + _contest(rules, survey, root, seat, held, own)
    counted = count(board, root)
    stake = paid * (rules.rate(feature, True, marks, own) - rate) * counted
    growth = _growth(survey, root, seat, counted / 6, stake / 6, paid and not rate, BUILDER.name in own)
    return paid * rate * counted, growth + _contest(rules, survey, root, seat, held, own)


def _growth(survey: Survey, root: int, seat: int, size: float, stake: float, risky: bool, builder: bool) -> Growth:
    odds, ends = survey.odds, survey.ends(root)
    chances = odds.chances[seat]
    fill = finish = 1.0
    wait, scarcest, easiest = 0.0, 99, 0
    for _, fits, finishes in ends:
        fill *= chances[fits]
        finish *= chances[finishes]
        wait += 1 / (1 + finishes)
        if fits < scarcest:
            scarcest = fits
        if fits > easiest:
            easiest = fits
    at_once = 2 * ends[0].finishing * odds.per_tile if len(ends) == 1 else 0.0
    return Growth(
        size=size,
        ends=len(ends) / 3,
        few_ends=1 / len(ends),
        wait=min(wait, 2.0),
        scarcity=1 / (1 + scarcest),
        growth=easiest * odds.per_tile,
        can_fill=fill,
        can_finish=finish,
        closes_at_once=at_once,
        dead=0.0 if scarcest else 1.0,
        stake=stake,
        stake_can_fill=stake * fill,
        stake_can_finish=stake * finish,
        stake_at_once=stake * at_once,
        stake_per_end=stake * finish / len(ends),
        stake_easy=stake * scarcest * odds.per_tile,
        all_or_nothing=float(risky),
        all_or_nothing_can_finish=risky * finish,
        goods_at_once=_goods(survey.board.marks.get(root, ())) * at_once / 2,
        builder_turns=builder * easiest * odds.per_tile * min(odds.turns[seat], 12) / 6,
    )


def _mill(survey: Survey, root: int, seat: int) -> Mill:
    odds, openings, gaps = survey.odds, survey.board.openings, survey.board.gaps_around(root)
    chances = odds.chances[seat]
    fill, scarcest = 1.0, 99
    filled = wait = reach = 0.0
    for cell in gaps:
        fits = odds.count(fitting(openings[cell][0] if cell in openings else 0))
        fill *= chances[fits]
        filled += chances[fits]
        wait += 1 / (1 + fits)
        reach += fits * odds.per_tile if cell in openings else 0.0
        scarcest = min(scarcest, fits)
    return Mill(
        gaps=len(gaps) / 4,
        few_gaps=1 / len(gaps),
        can_fill=fill,
        can_fill_few=fill / len(gaps),
        gaps_filled=filled / 4,
        wait=min(wait, 2.0),
        reach=reach / 2,
        scarcity=1 / (1 + scarcest),
        dead=0.0 if scarcest else 1.0,
    )


def _pasture(survey: Survey, root: int, seat: int, pig: bool) -> tuple[int, Pasture]:
    board, odds = survey.board, survey.odds
    chances, closed = odds.chances[seat], 0
    fillable = likely = nearly = at_once = 0.0
    for village in survey.villages(root):
        if not board.open_halves[village]:
            closed += 1
            continue
        fill = finish = 1.0
        ends = survey.ends(village)
        for _, fits, finishes in ends:
            fill *= chances[fits]
            finish *= chances[finishes]
        fillable += fill
        likely += finish
        nearly += finish / len(ends)
        at_once += ends[0].finishing * odds.per_tile if len(ends) == 1 else 0.0
    border = board.open_halves[root]
    size, time, exposure = (closed + nearly) / 3, odds.turns[seat] / 24, border / (6 + border)
    return closed, Pasture(
        closed_villages=closed / 3,
        fillable_villages=fillable / 2,
        likely_villages=likely / 2,
        nearly_closed_villages=nearly / 2,
        villages_at_once=at_once,
        border=min(border, 48) / 24,
        exposure=exposure,
        exposure_time=exposure * time,
        size_time=size * time,
        size_exposure=size * exposure,
        size_exposure_early=size * exposure * min(time, 0.5) * 2,
        pig_villages=pig * (nearly + exposure * time) / 2,
    )


def _size(rules: Rules, survey: Survey, root: int, other: int | None = None) -> float:
    """A first guess at what a feature is worth, alone or joined to another."""
    board = survey.board
    feature = board.parts[root].feature
    if feature == "pasture":
        worth, villages = 0.0, survey.villages(root)
        for village in villages if other is None else {*villages, *survey.villages(other)}:
            worth += _OPEN_VILLAGE if board.open_halves[village] else 1.0
        return worth / 3
    counted, marks = count(board, root), board.marks.get(root, ())
    if other is not None:
        counted, marks = counted + count(board, other) + 1, marks + board.marks.get(other, ())
    return counted / 6 * (rules.rate(feature, True, marks) / rules.rate(feature, True) if marks else 1)


def margin(held: dict[int, int], seat: int) -> int:
    """The seat's strength on a feature, less that of its strongest rival there."""
    most = 0
    for other, strength in held.items():
        if other != seat and strength > most:
            most = strength
    return held.get(seat, 0) - most


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _contest(rules: Rules, survey: Survey, root: int, seat: int, held: dict[int, int], own: list[str]) -> Contest:
    odds, pieces = survey.odds, survey.board.pieces
    chances, size, lead = odds.chances[seat], _size(rules, survey, root), margin(held, seat)
    spread = gain = gain_soon = loss = loss_soon = backup = siege = 0.0
    for other, kinds in survey.neighbours(root).items():
        joiners = odds.count(kinds)
        if not joiners:
            continue
        chance, soon, joined = chances[joiners], 3 * joiners * odds.per_tile, _size(rules, survey, root, other)
        if other not in pieces:
            spread += chance * (joined - size)
            continue
        joined_lead = margin(strengths(rules, pieces[root] + pieces[other]), seat)
        other_lead = margin(strengths(rules, pieces[other]), seat)
        swing = _sign(joined_lead) * joined - _sign(lead) * size - _sign(other_lead) * _size(rules, survey, other)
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
    tied, behind = 1.0 if lead == 0 else 0.0, 1.0 if lead < 0 else 0.0
    return Contest(
        extra_strength=held[seat] - 1.0,
        extra_guards=len(own) - own.count(BUILDER.name) - own.count(PIG.name) - 1.0,
        tied=tied,
        behind=behind,
        size_safe=size if lead > 1 else 0.0,
        size_tied=size * tied,
        size_behind=size * behind,
        spread=spread,
        spread_ahead=spread * _sign(lead),
        gain=gain,
        gain_soon=gain_soon,
        loss=loss,
        loss_soon=loss_soon,
        backup=backup,
        siege=siege,
        size_backup=size * backup,
        size_siege=size * siege,
    )
