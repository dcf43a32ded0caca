"""O Vale's adapter."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.games.interface import GameDefinition
from app.games.vale.match import ValeMatch
from app.games.vale.messages import COMMANDS, EVENTS
from app.games.vale.protocol import ValeOptions
from app.refusal import Refusal
from engines.vale.record import verify


def _verify(record: Mapping[str, Any]) -> Sequence[Refusal]:
    verify(record)
    return ()


VALE = GameDefinition(
    name="vale",
    default_options=ValeOptions(),
    most_seats=5,
    has_bots=True,
    commands=COMMANDS,
    events=EVENTS,
    start=ValeMatch,
    verify=_verify,
    same_view_for_all=True,
)
