"""The description of a new table. Hosts, rematches, the queue and cups all make their tables from one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.games.interface import Event, GameDefinition
from app.games.options import Options
from app.store.rows import Source
from app.tables.decisions import lobby
from app.tables.model.events import Configured, Joined
from app.tables.model.presence import Presence
from app.tables.model.state import TableState


class Entrant(NamedTuple):
    key: str
    name: str


@dataclass(frozen=True)
class TableSpec:
    game: GameDefinition
    options: Options
    entrants: Mapping[int, Entrant]
    """By seat. The first one listed is the host."""
    group_id: str | None = None
    source: Source = "host"
    """A table that no player hosts has no lobby: it starts at once."""
    among_strangers: bool = False


def opening_events(table: TableState, spec: TableSpec) -> Iterator[Event]:
    yield Configured(options=spec.options.model_dump(), among_strangers=spec.among_strangers)
    for position, (number, entrant) in enumerate(spec.entrants.items()):
        name = lobby.name_at(table, number, entrant.name)
        yield Joined(seat=number, guest=entrant.key, name=name, salt="", expected=position > 0)
    if spec.source != "host":
        yield from lobby.start(table, next(iter(spec.entrants)), salt=None)


def rematch_spec(table: TableState, host: int, presence: Presence) -> TableSpec:
    """The same options and people, one seat further round so that the next player starts.

    Someone who walked away from the game is seated only if they are back at the table.
    """
    order = [*range(1, len(table.seats)), 0]
    levels = tuple(table.options.bot_levels[number] for number in order)
    entrants = {
        order.index(number): Entrant(seat.key, seat.name)
        for number, seat in sorted(table.people.items(), key=lambda item: item[0] != host)
        if seat.key and (number == host or not seat.away or presence.online(seat.key))
    }
    options = table.options.model_copy(update={"bot_levels": levels})
    return TableSpec(table.game, options, entrants, among_strangers=table.among_strangers)
