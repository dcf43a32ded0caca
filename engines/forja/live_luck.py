"""All the chance in a live game, fixed by the table's seed and salts.

This is a published format: see docs/programming/live-protocol.md.
"""

from dataclasses import dataclass

from engines.fairness import Stream
from engines.forja.cards import Card, deal
from engines.forja.constants import OFFER_SIZE
from engines.forja.guarantee import WordCount
from engines.forja.lexicon import Lexicon
from engines.forja.round import Round
from engines.forja.wheel import Wheel


@dataclass(frozen=True, slots=True, repr=False)
class Luck:
    """Every question has a stream of its own, so no answer depends on what anyone asked before it."""

    seed: str
    salts: tuple[str, ...]

    def wheel(self, lexicon: Lexicon) -> Wheel:
        return Wheel.starting(lexicon, self._stream("wheel"))

    def discard(self, number: int, place: int, earlier: int) -> Stream:
        """The dice for discarding a place that this player has discarded `earlier` times in round `number`.

        The seat and the moment play no part: the same discard gives everyone the same letter.
        """
        return self._stream(f"discard:{number}:{place}:{earlier}")

    def cards(self, shared: Round, lexicon: WordCount) -> tuple[Card, ...]:
        """The offer that follows a round."""
        return deal(shared.wheel, shared.upgrades, lexicon, self._stream(f"cards:{shared.number}"))

    def pick(self, number: int) -> int:
        """The card that the table takes after round `number`, if the picker does not."""
        return self._stream(f"pick:{number}").below(OFFER_SIZE)

    def _stream(self, question: str) -> Stream:
        return Stream(self.seed, f"forja:{question}", self.salts)
