"""Who has a socket open on a table, on any node."""

from dataclasses import dataclass

from app.store.bus import Visitors


@dataclass(frozen=True, slots=True)
class Presence:
    visitors: Visitors = ()
    complete: bool = True
    """False while other nodes can't be heard. Nobody loses a seat on a guess."""

    def online(self, guest: str | None) -> bool:
        return any(guest in guests for guests in self.visitors)

    def surely_offline(self, guest: str | None) -> bool:
        return self.complete and not self.online(guest)

    @property
    def surely_nobody(self) -> bool:
        return self.complete and not self.visitors

    def spectators(self, seated: set[str | None]) -> int:
        """One for each person, however many tabs they have."""
        return len({guests[0] for guests in self.visitors if seated.isdisjoint(guests)})
