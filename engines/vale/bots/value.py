"""A position's value: the final score that each seat may expect, now and after any one move.

A seat expects its score, plus a *claim* for each feature that it has a guard on, plus the worth of its guards in hand.
A move changes few claims, so only those are worked out again.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from engines.vale.bots.network import Networks, tuned
from engines.vale.bots.odds import Odds
from engines.vale.bots.position import Play, Position
from engines.vale.bots.signals import Contacts, contacts, hand_signals, margin, signals
from engines.vale.bots.survey import Region, Step
from engines.vale.game import GUARDS
from engines.vale.tiles import Face

SHORTAGE = [0.6**supply for supply in range(GUARDS + 1)]
"""By guards in hand: how much it matters that a guard on the board may soon come home."""

_RIVALRY = 12.0
"""A rival who is this many points further behind matters e times less."""


class Claim(NamedTuple):
    seat: int
    points: float
    relief: float
    """Counts in proportion to the seat's `SHORTAGE`."""
    returning: int
    """The guards that go home, when the feature has just closed."""


class Option(NamedTuple):
    play: Play
    expected: list[float]
    """Each seat's final score."""
    lead: float
    """For the seat that plays it."""

    @classmethod
    def of(cls, seat: int, play: Play, expected: list[float]) -> "Option":
        # Rounded, so that equal moves keep their order whatever the last bits of a platform's arithmetic.
        return cls(play, expected, round(lead(expected, seat), 6))


class Ledger:
    """Running totals of claims, by seat."""

    __slots__ = ("points", "relief", "supply")

    def __init__(self, points: list[float], relief: list[float], supply: list[int]) -> None:
        self.points, self.relief, self.supply = points, relief, supply

    def copy(self) -> "Ledger":
        return Ledger(self.points[:], self.relief[:], self.supply[:])

    def add(self, claims: list[Claim], sign: int = 1) -> None:
        for seat, points, relief, returning in claims:
            self.points[seat] += sign * points
            self.relief[seat] += sign * relief
            self.supply[seat] += sign * returning


class Appraisal:
    """The value of a position under given odds. It holds only while the position stays as it was."""

    def __init__(self, position: Position, odds: Odds, networks: Networks) -> None:
        self._survey, self._odds, self._networks = position.survey, odds, networks
        self._hands: list[list[float | None]] = [[None] * (GUARDS + 1) for _ in position.scores]
        self._ledger = Ledger([float(s) for s in position.scores], [0.0] * position.players, position.supply[:])
        self._claims: dict[Region, list[Claim]] = {}
        # Whose claims depend on each region, and on each cell's demand.
        self._readers: dict[Region, list[Region]] = {}
        self._watchers: dict[int, list[Region]] = {}
        for region in self._survey.guarded():
            near = self._contacts(region)
            self._claims[region] = self._claims_on(region, near)
            self._ledger.add(self._claims[region])
            for read in (region, *near):
                for source in (read, *read.touched()):
                    self._readers.setdefault(source, []).append(region)
            for watched in (region, *region.touched()) if odds.left else ():
                for cell in watched.ends:
                    self._watchers.setdefault(cell, []).append(region)

    def expected(self) -> list[float]:
        return self._total(self._ledger)

    def options(self, seat: int, cell: int, face: Face) -> list[Option]:
        """The outlook after the seat lays this tile here: with no guard, then with one on each free spot."""
        step = self._survey.lay(cell, face)
        ledger = self._ledger.copy()
        fresh: dict[Region, list[Claim]] = {}
        for stale in self._stale(step):
            ledger.add(self._claims[stale], -1)
            region = stale.whole()
            if region not in fresh:
                fresh[region] = self._claims_on(region, self._contacts(region))
                ledger.add(fresh[region])
        options = [Option.of(seat, Play(cell, face, None), self._total(ledger))]
        if self._ledger.supply[seat]:
            for piece in step.free_pieces():
                expected = self._with_guard(seat, step.regions[piece], ledger, fresh)
                options.append(Option.of(seat, Play(cell, face, piece), expected))
        self._survey.undo(step)
        return options

    def _stale(self, step: Step) -> dict[Region, None]:
        stale: dict[Region, None] = {}
        for saved in step.saved:
            for region in self._readers.get(saved[0], ()):
                stale[region] = None
        for cell, _ in step.openings:
            for region in self._watchers.get(cell, ()):
                stale[region] = None
        return stale

    def _with_guard(self, seat: int, region: Region, ledger: Ledger, fresh: dict[Region, list[Claim]]) -> list[float]:
        ledger = ledger.copy()
        ledger.supply[seat] -= 1
        region.guards = (seat,)
        near = self._contacts(region)
        ledger.add(self._claims_on(region, near))
        for other in near:
            if other.guards:
                ledger.add(fresh[other] if other in fresh else self._claims[other], -1)
                ledger.add(self._claims_on(other, self._contacts(other)))
        region.guards = ()
        return self._total(ledger)

    def _contacts(self, region: Region) -> Contacts:
        return contacts(self._survey, region) if self._odds.left else {}

    def _claims_on(self, region: Region, near: Contacts) -> list[Claim]:
        guards, worth, closed = region.guards, region.points(), region.is_closed()
        claims = []
        for index, seat in enumerate(guards):
            if guards.index(seat) < index:
                continue
            now = float(worth) if margin(guards, seat) >= 0 else 0.0
            if closed or not self._odds.left:
                claims.append(Claim(seat, now, 0.0, guards.count(seat) if closed else 0))
            else:
                more, relief = self._networks[region.feature](signals(self._survey, self._odds, region, near, seat))
                claims.append(Claim(seat, now + more, relief, 0))
        return claims

    def _total(self, ledger: Ledger) -> list[float]:
        return [
            ledger.points[seat] + ledger.relief[seat] * SHORTAGE[supply] + self._hand(seat, supply)
            for seat, supply in enumerate(ledger.supply)
        ]

    def _hand(self, seat: int, supply: int) -> float:
        """What the seat will make of its turns to come, with so many guards to start them."""
        worth = self._hands[seat][supply]
        if worth is None:
            worth = self._networks["hand"](hand_signals(self._odds, seat, supply))[0] if self._odds.left else 0.0
            self._hands[seat][supply] = worth
        return worth


def lead(expected: Sequence[float], seat: int) -> float:
    """The seat's lead over its rivals, of whom the best counts most: a runner-up may yet overtake."""
    if len(expected) == 2:
        return expected[seat] - expected[1 - seat]
    rivals = [score for other, score in enumerate(expected) if other != seat]
    best = max(rivals)
    return expected[seat] - best - _RIVALRY * log(sum([exp((score - best) / _RIVALRY) for score in rivals]))


def options(position: Position, kind: str, networks: Networks | None = None) -> list[Option]:
    """Every move for the player who holds this tile, the best first."""
    seat = position.current
    appraisal = Appraisal(position, Odds(position.remaining, position.players, seat + 1), networks or tuned())
    found = [option for cell, face in position.placements(kind) for option in appraisal.options(seat, cell, face)]
    return sorted(found, key=lambda option: -option.lead)
