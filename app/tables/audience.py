"""The sockets that this node has on one table, and what each is told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pydantic_core import to_json

from app.games.interface import Event, Json
from app.store.bus import Visitors
from app.tables import views
from app.tables.events import TableEvent
from app.tables.presence import Presence
from app.tables.state import TableState


@dataclass(eq=False, slots=True)
class Watcher:
    guests: Sequence[str]
    send: Callable[[str], None]
    """Never waits."""
    dismiss: Callable[[], None]
    """Called when the table no longer exists."""
    seen: Json = field(default_factory=dict)


Letter = tuple[Watcher, str]


def _encode(message: Json) -> str:
    return to_json(message).decode()


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self.presence = Presence()
        self._attendance: Json = {}

    @property
    def visitors(self) -> Visitors:
        return [watcher.guests for watcher in self.watchers]

    def admit(self, watcher: Watcher, table: TableState, elsewhere: Visitors | None) -> None:
        self._count([*self.visitors, watcher.guests], elsewhere)
        self.tell_attendance(table)
        self.watchers.append(watcher)
        seat = table.seat_of(watcher.guests)
        watcher.seen = views.view(table, seat)
        watcher.send(_encode({"type": "snapshot", **views.snapshot(table, seat, self.presence)}))

    def recount(self, table: TableState, elsewhere: Visitors | None) -> None:
        self._count(self.visitors, elsewhere)
        self.tell_attendance(table)

    def _count(self, here: Visitors, elsewhere: Visitors | None) -> None:
        self.presence = Presence([*here, *(elsewhere or ())], complete=elsewhere is not None)

    def tell_attendance(self, table: TableState) -> None:
        attendance = views.attendance(table, self.presence)
        if attendance != self._attendance:
            self._attendance = attendance
            self.tell({"type": "presence", **attendance})

    def tell(self, message: Json) -> None:
        text = _encode(message)
        for watcher in self.watchers:
            watcher.send(text)

    def rewind(self, table: TableState) -> None:
        """Forget letters that were written and never sent: all have seen the table as it is."""
        for watcher in self.watchers:
            watcher.seen = views.view(table, table.seat_of(watcher.guests))

    def write(self, event: Event, table: TableState, moment: int) -> list[Letter]:
        """Each watcher's message for the event that was just applied, to be sent once it is committed."""
        if not self.watchers or not table.game.played_in_the_open or isinstance(event, TableEvent):
            return [(watcher, self._write_to(watcher, event, table, moment)) for watcher in self.watchers]
        first, *others = self.watchers
        text = self._write_to(first, event, table, moment)
        for watcher in others:
            watcher.seen = first.seen | {"you": watcher.seen["you"]}
        return [(watcher, text) for watcher in self.watchers]

    def _write_to(self, watcher: Watcher, event: Event, table: TableState, moment: int) -> str:
        seat = table.seat_of(watcher.guests)
        before, watcher.seen = watcher.seen, views.view(table, seat)
        if isinstance(event, TableEvent):
            details = event.details()
        else:
            assert table.match
            details = table.match.details(event, seat)
        head = {"type": "event", "version": table.version, "event": event.kind, "now": moment}
        return _encode({**details, **head, "changes": views.changes(before, watcher.seen, table, self.presence)})
