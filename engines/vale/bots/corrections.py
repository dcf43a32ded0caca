"""A rule of thumb, written by hand, for the one choice that the networks judge badly: putting out the builder."""

from engines.vale.bots.survey import Survey

SECOND_TURN = 3.0
"""About what one turn is worth, in points."""
_BUILDER_TURNS = 3
"""A builder is judged by its chance of earning a second turn within this many of its player's turns."""


def builder_correction(survey: Survey, seat: int, root: int, gain: float) -> float:
    """What to add to the lead of a move that puts the builder on this feature. `gain` is what the networks give it."""
    # Left to themselves, the networks never put the builder out, and so never learn what it earns.
    odds = survey.odds
    extending = max(end.fitting for end in survey.ends(root)) * odds.per_tile
    worth: float = SECOND_TURN * (1 - (1 - extending) ** min(odds.turns[seat], _BUILDER_TURNS))
    return worth - gain
