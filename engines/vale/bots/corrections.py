"""Two rules of thumb, written by hand, for the choices that the networks judge badly."""

from engines.vale.bots.survey import Survey
from engines.vale.expansions.traders import BUILDER

CAUTION = 0.5
"""The points by which a move that leaves a piece on the board must beat one that does not. A turn offers many more of
those, so the best of them is more often a lucky error of the networks."""

SECOND_TURN = 3.0
"""About what one turn is worth, in points."""
_BUILDER_TURNS = 3
"""A builder is judged by its chance of earning a second turn within this many of its player's turns."""


def correction(survey: Survey, seat: int, piece: str, root: int, gain: float) -> float:
    """What to add to the lead of a move that puts this piece on this feature. `gain` is what the networks give it."""
    if survey.board.is_closed(root):
        return 0.0
    if piece != BUILDER.name:
        return -CAUTION
    # Left to themselves, the networks never put the builder out, and so never learn what it earns.
    odds = survey.odds
    extending = max(end.fitting for end in survey.ends(root)) * odds.per_tile
    worth: float = SECOND_TURN * (1 - (1 - extending) ** min(odds.turns[seat], _BUILDER_TURNS))
    return worth - CAUTION - gain
