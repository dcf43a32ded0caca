"""What goes into the log and comes out of it."""

from dataclasses import dataclass
from typing import NamedTuple


class Entry(NamedTuple):
    """One event of a table's log."""

    version: int
    at: int
    kind: str
    data: str
    actor: int | None = None
    """The seat whose player caused it."""
    receipt: int | None = None
    """On a command's last event: a hash of the player and the command's id."""


class Origin(NamedTuple):
    """What a table is born with. The seed is kept out of the log, so that nothing built from events can leak it."""

    game: str
    seed: str


class Schedule(NamedTuple):
    deadline: int | None
    clock_ms: int | None
    """The length of a whole clock."""
    due_at: int | None
    """When some node must look at the table, if nothing happens before."""
    waiting: int
    """One bit for each seat that may act."""


@dataclass(frozen=True, slots=True)
class ListedSeat:
    guest: str | None
    name: str
    bot: bool
    points: int | None = None
    place: int | None = None


class Listing(NamedTuple):
    """Enough of a table to list it without replaying it."""

    status: str
    seats: list[ListedSeat | None]


class Change(NamedTuple):
    code: str
    entries: list[Entry]
    schedule: Schedule
    listing: Listing | None = None
    """Only when it has changed."""
    origin: Origin | None = None
    """Only for a new table."""


class Head(NamedTuple):
    version: int
    deadline: int | None


class Log(NamedTuple):
    origin: Origin
    deadline: int | None
    entries: list[Entry]


class ListedTable(NamedTuple):
    code: str
    game: str
    listing: Listing
    deadline: int | None
    waiting: int
    updated_at: int
