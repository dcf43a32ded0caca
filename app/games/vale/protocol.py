"""The shapes of O Vale's options, state, aids and analysis, as clients get them. `views` builds the last three."""

from typing import Annotated, Literal

from pydantic import Field

from app.games.options import Options, TimeBank, TurnSeconds
from app.games.vale.messages import Mover
from app.wire import Model

FeatureKind = Literal["trail", "village", "mill", "pasture"]
Part = tuple[int, int, str]
"""One feature of one tile: x, y and spot."""


class ValeOptions(Options):
    turn_seconds: TurnSeconds = 60
    purist: bool = False
    """Turns the aids off for everyone."""
    bank_seconds: Annotated[int, Field(ge=0, le=7 * 86_400)] = 0
    """Each player's time for the whole game. With 0, each choice has `turn_seconds` instead."""
    increment_seconds: Annotated[int, Field(ge=0, le=86_400)] = 0

    @property
    def bank(self) -> TimeBank | None:
        return TimeBank(self.bank_seconds * 1000, self.increment_seconds * 1000) if self.bank_seconds else None


class Scoring(Model):
    feature: FeatureKind
    closed: bool
    points: int
    owners: list[int]
    tiles: int
    """A mill counts itself and its neighbours."""
    banners: int
    parts: list[Part]
    villages: list[list[Part]]
    """For a pasture, the parts of each village that pays it."""
    guards: list[tuple[int, int, int, str]]
    """Seat, x, y and spot."""


class Move(Model):
    x: int
    y: int
    rotation: int
    guard: str | None


class Turn(Move):
    seat: int
    tile: str
    by: Mover
    scorings: list[Scoring]
    discarded: str | None = Field(default=None, exclude_if=lambda tiles: tiles is None)
    """The tiles that were drawn after this turn and fitted nowhere."""


class ValeResult(Model):
    places: list[int]
    scorings: list[Scoring]
    """Of the open features and the pastures. A game that ended early has none."""
    points: list[dict[str, int]]
    """By seat: the points from each kind of feature."""


class ValeState(Model):
    turn: int
    phase: Literal["place", "guard"]
    current: int
    tile: str | None
    """Null at the end."""
    placements: list[tuple[int, int, int]]
    """Each is x, y and rotation. Empty in the guard phase."""
    pending: tuple[int, int, int] | None
    """In the guard phase, where the tile was just laid."""
    spots: list[str]
    scores: list[int]
    supply: list[int]
    left: int
    """The tiles in the pile, beside the one in hand."""
    discarded: str
    result: ValeResult | None
    turns: list[Turn]
    """Only snapshots have this. Append the `played` of each `turn_ended` event."""


class Feature(Scoring):
    if_closed: int | None
    """Null for a pasture."""


class Insight(Model):
    """What the aids show, from public facts alone."""

    version: int
    features: list[Feature]
    remaining: dict[str, int]
    """The pile, by kind."""
    dead: list[tuple[int, int]]
    """The open cells that no remaining tile fits."""
    projected: list[int]
    """The scores if the game ended now."""


class TurnAnalysis(Model):
    seat: int
    cost: float
    """In points, and 0 where no move was better."""
    better: Move | None
    projected: list[float]


class Analysis(Model):
    turns: list[TurnAnalysis]
