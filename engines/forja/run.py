"""A solo run: a pure function of a seed and the actions taken."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Self

from engines.forja.cards import Card, deal
from engines.forja.constants import ROUNDS_TO_WIN
from engines.forja.dice import SEEDS, Generator
from engines.forja.lexicon import Lexicon
from engines.forja.refusals import Reason, Refused
from engines.forja.round import Round
from engines.forja.wheel import Wheel


class Phase(StrEnum):
    PLAY = "play"
    PICK = "pick"
    OVER = "over"


class _Stream(IntEnum):
    """Each draw has a stream of its own, so a discard never changes the luck of a later offer."""

    WHEEL = 0
    DISCARD = 1
    OFFER = 2


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    rounds: tuple[Round, ...]
    cards: tuple[Card, ...] = ()
    gave_up: bool = False

    @classmethod
    def start(cls, seed: int, lexicon: Lexicon) -> Self:
        if not 0 <= seed < SEEDS:
            raise ValueError(f"a seed is a whole number from 0 to {SEEDS - 1}, not {seed}")
        return cls(seed, (Round(Wheel.starting(lexicon, Generator(seed, _Stream.WHEEL))),))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def phase(self) -> Phase:
        if self.gave_up:
            return Phase.OVER
        if self.round.passed:
            return Phase.PICK
        return Phase.OVER if self.round.over else Phase.PLAY

    @property
    def total(self) -> int:
        return sum(each.points for each in self.rounds)

    @property
    def rounds_passed(self) -> int:
        return sum(each.passed for each in self.rounds)

    @property
    def won(self) -> bool:
        return self.rounds_passed >= ROUNDS_TO_WIN

    def play(self, text: str, lexicon: Lexicon) -> "Run":
        self._require_unfinished()
        after = self.round.play(text, lexicon)
        dice = Generator(self.seed, _Stream.OFFER, after.number)
        cards = deal(after.wheel, after.upgrades, lexicon, dice) if after.passed else ()
        return replace(self, rounds=(*self.rounds[:-1], after), cards=cards)

    def discard(self, index: int, lexicon: Lexicon) -> "Run":
        self._require_unfinished()
        dice = Generator(self.seed, _Stream.DISCARD, self.round.number, self.round.discarded)
        return replace(self, rounds=(*self.rounds[:-1], self.round.discard(index, lexicon, dice)))

    def pick(self, card: int) -> "Run":
        self._require_unfinished()
        if card not in range(len(self.cards)):
            raise Refused(Reason.NO_SUCH_CARD)
        return replace(self, rounds=(*self.rounds, self.round.following(self.cards[card])), cards=())

    def give_up(self) -> "Run":
        self._require_unfinished()
        return replace(self, cards=(), gave_up=True)

    def _require_unfinished(self) -> None:
        if self.phase is Phase.OVER:
            raise Refused(Reason.RUN_OVER)
