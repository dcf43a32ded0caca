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
        letters = []
        written: list[tuple[Json, Json, str]] = []
        for watcher in self.watchers:
            seat = table.seat_of(watcher.guests)
            before, after = watcher.seen, views.view(table, seat)
            details = self._details(event, table, seat)
            changes = views.changes(before, after, table, self.presence)
            # Most events read the same for everyone, and comparing is cheaper than encoding.
            text = next((text for *told, text in written if told == [details, changes]), None)
            if text is None:
                head = {"type": "event", "version": table.version, "event": event.kind, "now": moment}
                text = _encode({**details, **head, "changes": changes})
                written.append((details, changes, text))
            watcher.seen = after
            letters.append((watcher, text))
        return letters

    @staticmethod
    def _details(event: Event, table: TableState, seat: int | None) -> Json:
        if isinstance(event, TableEvent):
            return event.details()
        assert table.match
        return table.match.details(event, seat)
