"""O Vale's adapter."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.games.interface import Game
from app.games.vale.match import ValeMatch
from app.games.vale.messages import COMMANDS, EVENTS
from app.refusal import Refusal
from engines.vale.record import verify


def _verify(record: Mapping[str, Any]) -> Sequence[Refusal]:
    verify(record)
    return ()


VALE = Game(
    name="vale",
    turn_seconds=60,
    has_bots=True,
    commands=COMMANDS,
    events=EVENTS,
    start=ValeMatch,
    verify=_verify,
    played_in_the_open=True,
)
