"""The networks' inputs: what a good player notices about a feature, or about the pieces in hand.

Each is scaled to about 0 to 1. Products such as size times chance are given ready-made, because a small network is
poor at multiplying. The weights carry these names, so a change here or in `contest.py` needs
`python -m scripts.train_bots`.
"""

from typing import NamedTuple

from engines.vale.bots.contest import Contest, contest_signals, margin
from engines.vale.bots.kinds import fitting
from engines.vale.bots.odds import Odds
from engines.vale.bots.survey import Survey
from engines.vale.expansions.traders import BUILDER, GOODS, PIG
from engines.vale.rules import Rules

Signals = tuple[float, ...]


class Time(NamedTuple):
    turns: float
    last_turns: float
    urgency: float
    tiles_left: float
    plays_next: float
    crowd: float


class Growth(NamedTuple):
    """How a trail or a village may grow and close. Its *stake* is what closing would add to the player's points.

    `block`, `risk`, `delay` and `entry` sum the `Threat` to each of its ends.
    """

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
    block: float
    risk: float
    stake_risk: float
    delay: float
    entry: float
    size_entry: float
    finishing_share: float
    stake_finishing_share: float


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
    block: float
    risk: float
    delay: float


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
    one_ended_villages: float


class Prospect(NamedTuple):
    """An open village that nobody holds, as the next player sees it."""

    at_once: float
    worth_at_once: float
    reach: float
    worth_reach: float
    worth_can_finish: float
    goods_at_once: float
    worth: float
    few_ends: float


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
    worth = rules.rate("village", True, marks) * (survey.count(root) + 1) / 8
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
        worth=worth,
        few_ends=1 / len(ends),
    )


def claim_signals(rules: Rules, survey: Survey, root: int, seat: int) -> tuple[int, Signals]:
    """What a feature would pay this seat if the game ended now, and the signals of what more it may pay."""
    board = survey.board
    feature, marks, pieces = board.parts[root].feature, board.marks.get(root, ()), board.pieces[root]
    own = [placed.piece for placed in pieces if placed.seat == seat]
    rate = rules.rate(feature, False, marks, own)
    if feature == "mill":
        return rate * survey.count(root), _mill(survey, root, seat)
    lead = margin(rules, pieces, seat)
    paid, contest = lead >= 0, contest_signals(rules, survey, root, seat, lead, own)
    if feature == "pasture":
        counted, signals = _pasture(survey, root, seat, paid and PIG.name in own)
        return paid * rate * counted, signals + contest
    counted = survey.count(root)
    stake = paid * (rules.rate(feature, True, marks, own) - rate) * counted
    growth = _growth(survey, root, seat, counted / 6, stake / 6, paid and not rate, BUILDER.name in own)
    return paid * rate * counted, growth + contest


def _growth(survey: Survey, root: int, seat: int, size: float, stake: float, risky: bool, builder: bool) -> Growth:
    odds, ends = survey.odds, survey.ends(root)
    chances = odds.chances[seat]
    fill = finish = share = 1.0
    wait = block = risk = delay = entry = 0.0
    scarcest, easiest, is_trail = 99, 0, survey.board.parts[root].feature == "trail"
    for cell, fits, finishes in ends:
        threat = survey.threat(cell)
        block += threat.block
        risk += threat.risk
        delay += threat.delay
        entry += threat.trail_entry if is_trail else threat.village_entry
        fill *= chances[fits]
        finish *= chances[finishes]
        share *= finishes / fits if fits else 0.0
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
        block=block * fill,
        risk=2 * risk * fill,
        stake_risk=2 * stake * risk * fill,
        delay=2 * delay * fill,
        entry=entry,
        size_entry=size * entry,
        finishing_share=share * finish,
        stake_finishing_share=stake * share * finish,
    )


def _mill(survey: Survey, root: int, seat: int) -> Mill:
    odds, openings, gaps = survey.odds, survey.board.openings, survey.board.gaps_around(root)
    chances = odds.chances[seat]
    fill, scarcest = 1.0, 99
    filled = wait = reach = block = risk = delay = 0.0
    for cell in gaps:
        threat = survey.threat(cell)
        block += threat.block
        risk += threat.risk
        delay += threat.delay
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
        block=block * fill,
        risk=2 * risk * fill,
        delay=2 * delay * fill,
    )


def _pasture(survey: Survey, root: int, seat: int, pig: bool) -> tuple[int, Pasture]:
    board, odds = survey.board, survey.odds
    chances, closed = odds.chances[seat], 0
    fillable = likely = nearly = at_once = one_ended = 0.0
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
        if len(ends) == 1:
            at_once += ends[0].finishing * odds.per_tile
            one_ended += finish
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
        one_ended_villages=one_ended / 2,
    )
