"""Deciding what happens before a game, and after it."""

from collections.abc import Iterator, Sequence

from app.games.interface import Event, Game
from app.refusal import Refusal
from app.tables import absence
from app.tables.codes import new_code
from app.tables.commands import FEWEST_SEATS, Configure
from app.tables.events import DEFAULT_BOT, Configured, Joined, Left, Options, Rematched, Started
from app.tables.state import TableState


def opening(game: Game, wishes: Configure, guest: str, name: str) -> list[Event]:
    defaults = Options(turn_seconds=game.turn_seconds, purist=False, bot_levels=(DEFAULT_BOT,) * FEWEST_SEATS)
    return [Configured(options=_granted(wishes, defaults)), Joined(seat=0, guest=guest, name=name, salt="")]


def join(table: TableState, guests: Sequence[str], name: str, salt: str | None) -> Iterator[Event]:
    number = table.seat_of(guests)
    if number is None:
        _require_lobby(table)
        if all(table.seats):
            raise Refusal("table_full")
        yield Joined(seat=table.seats.index(None), guest=guests[0], name=name, salt=salt or "")
    elif table.status == "lobby":
        seat = table.seat(number)
        if (name, salt or seat.salt) != (seat.name, seat.salt):
            yield Joined(seat=number, guest=seat.guest or guests[0], name=name, salt=salt or seat.salt)
    else:
        yield from absence.come_back(table, number)


def configure(table: TableState, number: int, wishes: Configure) -> Iterator[Event]:
    _require_host(table, number)
    options = _granted(wishes, table.options)
    if len(options.bot_levels) < sum(map(bool, table.seats)):
        raise Refusal("seats_taken")
    yield Configured(options=options)


def free_seat(table: TableState, number: int, freed: int) -> Iterator[Event]:
    _require_host(table, number)
    if freed >= len(table.seats) or not table.seats[freed]:
        raise Refusal("seat_empty")
    yield Left(seat=freed, freed=True)


def start(table: TableState, number: int, salt: str | None) -> Iterator[Event]:
    _require_host(table, number)
    bots = table.seats.count(None) if table.game.has_bots else 0
    if sum(map(bool, table.seats)) + bots < FEWEST_SEATS:
        raise Refusal("too_few_players")
    yield Started(salt=salt or table.seat(number).salt, bots=tuple(f"Bot {n + 1}" for n in range(bots)))
    assert table.match
    yield from table.match.open()


def rematch(table: TableState, number: int) -> Iterator[Event]:
    if table.status != "finished":
        raise Refusal("not_finished")
    if not table.rematch:
        yield Rematched(code=new_code(), host=number)


def reopening(table: TableState, host: int) -> list[Event]:
    """The first events of a rematch: the same group, with the next player to start. Whoever joins first is host."""
    order = [*range(1, len(table.seats)), 0]
    levels = tuple(table.options.bot_levels[number] for number in order)
    events: list[Event] = [Configured(options=table.options.model_copy(update={"bot_levels": levels}))]
    for number in sorted(order, key=lambda number: number != host):
        seat = table.seat(number)
        if seat.guest and (number == host or not seat.away):
            events.append(Joined(seat=order.index(number), guest=seat.guest, name=seat.name, salt=""))
    return events


def _granted(wishes: Configure, options: Options) -> Options:
    seats = wishes.seats or len(options.bot_levels)
    levels = [*(wishes.bot_levels or options.bot_levels), *[DEFAULT_BOT] * seats]
    return Options(
        turn_seconds=wishes.turn_seconds or options.turn_seconds,
        purist=options.purist if wishes.purist is None else wishes.purist,
        bot_levels=tuple(levels[:seats]),
    )


def _require_lobby(table: TableState) -> None:
    if table.status != "lobby":
        raise Refusal("already_started")


def _require_host(table: TableState, number: int) -> None:
    _require_lobby(table)
    if number != table.host:
        raise Refusal("not_host")
