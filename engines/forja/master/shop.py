"""The shop between rounds. It holds the next round as planned, and each purchase or sale changes that plan."""

from dataclasses import dataclass, replace
from typing import Self

from engines.forja.cards import LetterCard, letter_cards
from engines.forja.constants import MASTER
from engines.forja.dice import Generator, Stream, shuffled
from engines.forja.lexicon import Lexicon
from engines.forja.master.heats import HEATS
from engines.forja.master.round import MasterRound
from engines.forja.master.upgrades import FIGURES, GROWING, UPGRADES
from engines.forja.refusals import Reason, Refused
from engines.forja.upgrades import AnyUpgrade, MasterUpgrade
from engines.forja.wheel import Wheel

_SHOP: dict[str, int] = MASTER["shop"]

Ware = AnyUpgrade | LetterCard | Wheel


def resale(upgrade: AnyUpgrade) -> int:
    """Half of the first heat's price, rounded down."""
    return int(FIGURES[upgrade]["price"] // 2)


@dataclass(frozen=True, slots=True)
class Shop:
    planned: MasterRound
    wares: tuple[Ware, ...]
    rerolls: int = 0

    @classmethod
    def stocked(cls, planned: MasterRound, seed: int, lexicon: Lexicon, rerolls: int = 0) -> Self:
        """Three upgrades that are not held; then a letter and a whole wheel, if they bring more words."""
        dice = Generator(seed, Stream.OFFER, planned.number, rerolls)
        upgrades = [each for each in shuffled(UPGRADES, dice) if each not in planned.upgrades][: _SHOP["upgrades"]]
        counted, wheel = replace(planned, boss=None).counting(lexicon), planned.wheel
        words = counted.count_common(wheel.letters)
        fresh = Wheel.starting(lexicon, dice)
        cards = letter_cards(wheel, counted, dice)
        letter = next((card for card in cards if counted.count_common(card.apply(wheel).letters) > words), None)
        richer = counted.count_common(fresh.letters) > words
        return cls(planned, (*upgrades, *([letter] if letter else []), *([fresh] if richer else [])), rerolls)

    @property
    def reroll_price(self) -> int:
        return _SHOP["reroll"] + self.rerolls

    def price(self, ware: Ware) -> int:
        if isinstance(ware, LetterCard | Wheel):
            return _SHOP["wheel" if isinstance(ware, Wheel) else "letter"]
        return int(FIGURES[ware]["price"] + HEATS[self.planned.heat].markup)

    def buy(self, index: int) -> Self:
        if index not in range(len(self.wares)):
            raise Refused(Reason.NO_SUCH_CARD)
        ware = self.wares[index]
        planned = self._paying(self.price(ware))
        if isinstance(ware, LetterCard | Wheel):
            # The letter and the wheel were both chosen for the old wheel, so buying either withdraws the other.
            wheel = ware if isinstance(ware, Wheel) else ware.apply(planned.wheel)
            left = tuple(each for each in self.wares if isinstance(each, str))
            return replace(self, planned=replace(planned, wheel=wheel), wares=left)
        if len(planned.upgrades) == MASTER["most_upgrades"]:
            raise Refused(Reason.RACK_FULL)
        # The veteran counts the coming round. The others have yet to grow.
        growth = {**planned.growth, ware: int(ware is MasterUpgrade.VETERAN)} if ware in GROWING else planned.growth
        planned = replace(planned, upgrades=(*planned.upgrades, ware), growth=growth)
        return replace(self, planned=planned, wares=tuple(each for each in self.wares if each != ware))

    def sell(self, index: int) -> Self:
        planned = self.planned
        if index not in range(len(planned.upgrades)):
            raise Refused(Reason.NO_SUCH_CARD)
        sold = planned.upgrades[index]
        kept = tuple(each for each in planned.upgrades if each != sold)
        growth = {each: count for each, count in planned.growth.items() if each != sold}
        return replace(self, planned=replace(planned, upgrades=kept, growth=growth, coins=planned.coins + resale(sold)))

    def reroll(self, seed: int, lexicon: Lexicon) -> Self:
        return self.stocked(self._paying(self.reroll_price), seed, lexicon, self.rerolls + 1)

    def _paying(self, price: int) -> MasterRound:
        if price > self.planned.coins:
            raise Refused(Reason.TOO_DEAR)
        return replace(self.planned, coins=self.planned.coins - price)
