"""Checking the record of a live game: the seed, the deal, the moves and the results."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engines.forja import live_record
from engines.forja.cards import UpgradeCard
from engines.forja.constants import MOST_UPGRADES
from engines.forja.lexicon import Lexicon
from engines.forja.live import Barred, Discarded, Left, LiveGame, Move, Played, Status
from engines.forja.live_luck import Luck
from engines.forja.live_record import Offer, Record, RecordedRound
from engines.forja.refusals import Reason, Refused
from engines.records import Invalid, quote


class InvalidLive(Invalid):
    """A fault that only this game can have. Its `turn` is the round, counted from 0."""

    section = "record_forja"


@dataclass(frozen=True, slots=True)
class Verified:
    game: LiveGame
    other_wordlist: str | None
    """The record's list, if it is neither the one at hand nor an earlier one. The wheel, the discards' letters, the
    cards and the words' being words were then taken on trust, since all of them depend on the list."""


def verify(record: Mapping[str, Any], lexicon: Lexicon) -> Verified:
    """Replay a record. Raises `Unreadable`, or `Invalid` for the first thing wrong."""
    read = live_record.read(record)
    read.commitment.check()
    its_list = lexicon.as_of(read.wordlist)
    return Verified(_Replay(read, its_list).run(), None if its_list else read.wordlist)


class _Replay:
    def __init__(self, record: Record, lexicon: Lexicon | None) -> None:
        self.record = record
        self.lexicon = lexicon
        self.luck = Luck(record.commitment.seed, record.commitment.salts)
        self.game = LiveGame(len(record.commitment.salts), record.wheel, cold=record.cold)

    def run(self) -> LiveGame:
        if self.lexicon and (dealt := self.luck.wheel(self.lexicon)) != self.record.wheel:
            raise self._fault("wrong_wheel", found=self.record.wheel.letters.upper(), expected=dealt.letters.upper())
        for index, recorded in enumerate(self.record.rounds):
            if self.game.finished:
                raise InvalidLive("extra_round", index)
            self._play(recorded, may_stop=bool(self.record.ending) and index == len(self.record.rounds) - 1)
        if not self.game.finished and not self.record.ending:
            raise self._fault("incomplete")
        for key, expected in live_record.results(self.game).items():
            if (found := self.record.results[key]) != expected:
                raise InvalidLive(f"wrong_{key}", found=quote(_listed(found)), expected=_listed(expected))
        return self.game

    def _play(self, recorded: RecordedRound, may_stop: bool) -> None:
        """The last round of a game that ended early may stop anywhere."""
        for move in recorded.moves:
            try:
                self._check(move)
            except Barred:
                raise self._fault("not_playing", player=move.seat + 1) from None
            except Refused as refused:
                word = move.word.upper() if isinstance(move, Played) else ""
                raise self._fault(refused.reason, player=move.seat + 1, word=word) from None
            self.game.push(move)
        offer = recorded.offer
        if may_stop and not offer:
            return
        self.game.end_round(offer.cards if offer else ())
        if offer and self.game.finished:
            raise self._fault("extra_offer")
        if offer:
            self._check_offer(offer)
            self.game.pick(offer.picked, by_clock=offer.by_clock)
        elif not self.game.finished:
            raise self._fault("incomplete")

    def _check(self, move: Move) -> None:
        match move:
            case Played(seat, word, points):
                judged = self.game.judge(seat, word, self.lexicon or Lexicon.from_words([word]))
                if points != judged.points:
                    found = quote(str(points))
                    raise self._fault("wrong_points", word=word.upper(), found=found, expected=judged.points)
            case Discarded(seat, place, letter) if self.lexicon:
                if letter != (drawn := self.game.draw(seat, place, self.lexicon, self.luck).letter):
                    raise self._fault("wrong_letter", player=seat + 1, found=letter.upper(), expected=drawn.upper())
            case Discarded(seat) if not self.game.round_of(seat).discards_left:
                raise Refused(Reason.NO_DISCARDS)
            case Left(seat) if self.game.status(seat) is Status.ELIMINATED:
                raise self._fault("not_playing", player=seat + 1)

    def _check_offer(self, offer: Offer) -> None:
        shared = self.game.heat.shared
        if self.lexicon and offer.cards != self.luck.cards(shared, self.game.counting(self.lexicon)):
            raise self._fault("wrong_cards")
        upgrades = {card.upgrade for card in offer.cards if isinstance(card, UpgradeCard)}
        if upgrades and (len(shared.upgrades) == MOST_UPGRADES or upgrades & set(shared.upgrades)):
            raise self._fault("wrong_cards")
        if offer.by_clock and offer.picked != (drawn := self.luck.pick(shared.number)):
            raise self._fault("wrong_pick", found=offer.picked + 1, expected=drawn + 1)

    def _fault(self, code: str, **params: str | int) -> InvalidLive:
        return InvalidLive(str(code), self.game.number - 1, **params)


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
