"""The networks' inputs about the fight for a feature: who holds it, and who would once it joins its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.vale.bots.survey import Survey
from engines.vale.pieces import PlacedPiece
from engines.vale.rules import Rules
from engines.vale.scoring import strengths

_OPEN_VILLAGE = 0.5
"""What an open village counts for, beside a closed one, in a first guess at a pasture's size."""


class Contest(NamedTuple):
    """A *neighbour* is a feature that one tile could join to this one.

    A *door* is a neighbour that nobody holds, through which a rival's guard could come in. A *race* is the chance that
    a tile which joins two features comes before one which could keep them apart.
    """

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
    doors: float
    size_doors: float
    spread_soon: float
    far_behind: float
    gain_race: float
    loss_race: float
    size_backup_race: float
    size_siege_race: float


def margin(rules: Rules, pieces: Sequence[PlacedPiece], seat: int) -> int:
    """The seat's strength among these pieces, less that of its strongest rival there."""
    if len(pieces) == 1:
        strength = rules.pieces[pieces[0].piece].strength
        return strength if pieces[0].seat == seat else -strength
    held = strengths(rules, pieces)
    return held.pop(seat, 0) - max(held.values(), default=0)


def contest_signals(rules: Rules, survey: Survey, root: int, seat: int, lead: int, own: list[str]) -> Contest:
    """`lead` is the seat's `margin` on the feature, and `own` names its pieces there."""
    odds, pieces = survey.odds, survey.board.pieces
    chances, size = odds.chances[seat], _size(rules, survey, root)
    spread = spread_soon = doors = gain = gain_soon = loss = loss_soon = backup = siege = 0.0
    gain_race = loss_race = backup_race = siege_race = 0.0
    for other, (kinds, spoiling, _) in survey.neighbours(root).items():
        joiners = odds.count(kinds)
        if not joiners:
            continue
        chance, soon, joined = chances[joiners], 3 * joiners * odds.per_tile, _size(rules, survey, root, other)
        if other not in pieces:
            spread += chance * (joined - size)
            spread_soon += soon * (joined - size)
            doors += chance
            continue
        race = chance * joiners / (joiners + odds.count(spoiling))
        joined_lead, other_lead = margin(rules, pieces[root] + pieces[other], seat), margin(rules, pieces[other], seat)
        swing = _sign(joined_lead) * joined - _sign(lead) * size - _sign(other_lead) * _size(rules, survey, other)
        if swing > 0:
            gain += chance * swing
            gain_soon += soon * swing
            gain_race += race * swing
        else:
            loss -= chance * swing
            loss_soon -= soon * swing
            loss_race -= race * swing
        if joined_lead > lead:
            backup += chance
            backup_race += race
        elif joined_lead < lead:
            siege += chance
            siege_race += race
    strength = guards = 0
    for piece in own:
        strength += rules.pieces[piece].strength
        guards += rules.pieces[piece].strength > 0
    tied, behind, doors = 1.0 if lead == 0 else 0.0, 1.0 if lead < 0 else 0.0, min(doors, 4.0) / 2
    return Contest(
        extra_strength=strength - 1.0,
        extra_guards=guards - 1.0,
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
        doors=doors,
        size_doors=size * doors,
        spread_soon=spread_soon,
        far_behind=1.0 if lead < -1 else 0.0,
        gain_race=gain_race,
        loss_race=loss_race,
        size_backup_race=size * backup_race,
        size_siege_race=size * siege_race,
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
    counted, marks = survey.count(root), board.marks.get(root, ())
    if other is not None:
        counted, marks = counted + survey.count(other) + 1, marks + board.marks.get(other, ())
    return counted / 6 * (rules.rate(feature, True, marks) / rules.rate(feature, True) if marks else 1)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
