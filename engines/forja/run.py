"""A solo run: a pure function of a seed and the actions taken."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engines.forja.cards import Card, deal
from engines.forja.constants import ROUNDS_TO_WIN
from engines.forja.dice import SEEDS, Generator, Stream
from engines.forja.lexicon import Lexicon
from engines.forja.mode import Mode
from engines.forja.refusals import Reason, Refused
from engines.forja.round import Round
from engines.forja.wheel import Wheel


class Phase(StrEnum):
    PLAY = "play"
    PICK = "pick"
    SHOP = "shop"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    rounds: tuple[Round, ...]
    cards: tuple[Card, ...] = ()
    gave_up: bool = False

    @classmethod
    def start(cls, seed: int, lexicon: Lexicon, mode: str = Mode.CLASSIC) -> "Run":
        if not 0 <= seed < SEEDS:
            raise ValueError(f"a seed is a whole number from 0 to {SEEDS - 1}, not {seed}")
        if Mode(mode) is Mode.MASTER:
            from engines.forja.master.run import MasterRun

            return MasterRun.at_heat(seed, lexicon)
        wheel = Wheel.starting(lexicon, Generator(seed, Stream.WHEEL))
        return cls(seed, (Round(wheel, spent=() if mode == Mode.COLD else None),))

    @property
    def mode(self) -> Mode:
        return Mode.CLASSIC if self.round.spent is None else Mode.COLD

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
        dice = Generator(self.seed, Stream.OFFER, after.number)
        cards = deal(after.wheel, after.upgrades, after.counting(lexicon), dice) if after.passed else ()
        return replace(self, rounds=(*self.rounds[:-1], after), cards=cards)

    def discard(self, index: int, lexicon: Lexicon) -> Self:
        self._require_unfinished()
        dice = Generator(self.seed, Stream.DISCARD, self.round.number, self.round.discarded)
        return replace(self, rounds=(*self.rounds[:-1], self.round.discard(index, lexicon, dice)))

    def pick(self, card: int) -> "Run":
        self._require_unfinished()
        if card not in range(len(self.cards)):
            raise Refused(Reason.NO_SUCH_CARD)
        return replace(self, rounds=(*self.rounds, self.round.following(self.cards[card])), cards=())

    def give_up(self) -> Self:
        self._require_unfinished()
        return replace(self, cards=(), gave_up=True)

    def _require_unfinished(self) -> None:
        if self.phase is Phase.OVER:
            raise Refused(Reason.RUN_OVER)
