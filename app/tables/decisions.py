"""From a player's command to the events that it causes."""

from collections.abc import Iterator

from app.games.interface import Command, Event
from app.refusal import Refusal
from app.tables import absence, commands, lobby
from app.tables.state import TableState


def decide(table: TableState, seat: int | None, command: Command) -> Iterator[Event]:
    if seat is None:
        raise Refusal("not_seated")
    match command:
        case commands.Start():
            yield from lobby.start(table, seat, command.salt)
        case commands.Configure():
            yield from lobby.configure(table, seat, command)
        case commands.FreeSeat():
            yield from lobby.free_seat(table, seat, command.seat)
        case commands.Rematch():
            yield from lobby.rematch(table, seat)
        case commands.Leave():
            yield from absence.leave(table, seat)
        case _ if not table.match:
            raise Refusal("not_started")
        case _ if table.status == "finished":
            raise Refusal("game_over")
        case _:
            yield from absence.come_back(table, seat)
            yield from table.match.play(seat, command)
