"""What each seat sees of a live game, built by allow-list. `spellings` has the accents of every word played."""

from collections.abc import Iterable, Mapping, Sequence

from app.games.interface import Json
from engines.forja import ScoredWord
from engines.forja.live import LiveGame
from engines.forja.live_record import write_card


def state(game: LiveGame, seat: int | None, spellings: Mapping[str, str]) -> Json:
    heat, picking = game.heat, game.picker is not None
    own = heat.shared if seat is None else heat.rounds.get(seat, heat.shared)
    return {
        "round": game.number,
        "phase": "pick" if picking else "play",
        "target": heat.shared.target,
        "upgrades": [upgrade.value for upgrade in heat.shared.upgrades],
        # Cards change the shared wheel, so that is the one to show beside them.
        "wheel": (heat.shared if heat.ended else own).wheel.letters,
        "wildcard": heat.shared.wheel.wildcard,
        "words": _words(own.words, spellings),
        "spent": [spellings[word] for word in own.spent or ()],
        "first": next(iter(game.survivors), None),
        "picker": game.picker,
        "cards": [write_card(card) for card in heat.cards] if picking else [],
        "players": [_player(game, each, None) for each in game.seats],
        "best_word": None,
    }


def final_state(game: LiveGame, seat: int | None, spellings: Mapping[str, str], places: Sequence[int] | None) -> Json:
    """The state once the table has ended the game, perhaps early. In a cancelled game everyone shares a place."""
    return state(game, seat, spellings) | {
        "players": [_player(game, each, places[each] if places else 1) for each in game.seats],
        "best_word": _best_word(game, spellings),
    }


def summary(game: LiveGame, missed: ScoredWord | None, spellings: Mapping[str, str]) -> Json:
    """Everyone's words in the round that has just ended."""
    heat = game.heat
    return {
        "round": game.number,
        "target": heat.shared.target,
        "wheel": heat.shared.wheel.letters,
        "players": [
            {"seat": seat, "passed": own.passed, "points": own.points, "words": _words(own.words, spellings)}
            for seat, own in heat.rounds.items()
        ],
        "missed": missed and missed._asdict(),
    }


def _player(game: LiveGame, seat: int, place: int | None) -> Json:
    own = game.heat.rounds.get(seat)
    return {
        "status": game.status(seat).value,
        "points": own.points if own else 0,
        "total": game.total(seat),
        "passed": game.passed(seat),
        "plays": own.plays_left if own else 0,
        "discards": own.discards_left if own else 0,
        "place": place,
    }


def _words(words: Iterable[ScoredWord], spellings: Mapping[str, str]) -> list[Json]:
    return [{"word": spellings[word], "points": points} for word, points in words]


def _best_word(game: LiveGame, spellings: Mapping[str, str]) -> Json | None:
    if game.best_word is None:
        return None
    number, (seat, word, points) = game.best_word
    return {"seat": seat, "round": number, "word": spellings[word], "points": points}
