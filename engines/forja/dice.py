"""Chance. The rules ask only for `below(n)`, so a live table can bring its committed stream instead of `Generator`."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Protocol, TypeVar

T = TypeVar("T")

SEEDS = 2**32
_MASK = SEEDS - 1
_GOLDEN_RATIO = 0x9E3779B9


class Dice(Protocol):
    def below(self, n: int, /) -> int:
        """A whole number from 0 to n - 1, each as likely as the next."""


class Stream(IntEnum):
    """In a solo run each draw has a stream of its own, so a discard never changes the luck of a later offer."""

    WHEEL = 0
    DISCARD = 1
    OFFER = 2
    BOSSES = 3
    RECAST = 4
    WILDCARD = 5


def _scramble(value: int) -> int:
    """MurmurHash3's finaliser: one-to-one on 32 bits, and every input bit reaches every output bit."""
    value = (value ^ value >> 16) * 0x85EBCA6B & _MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & _MASK
    return value ^ value >> 16


class Generator:
    """A scrambled counter in 32-bit integers, which JavaScript reproduces exactly.

    The labels name one of a seed's many independent streams.
    """

    def __init__(self, seed: int, *labels: int) -> None:
        self._counter = _scramble(seed)
        for label in labels:
            self._counter = _scramble(self._next() ^ label)

    def _next(self) -> int:
        self._counter = self._counter + _GOLDEN_RATIO & _MASK
        return _scramble(self._counter)

    def below(self, n: int, /) -> int:
        unbiased = SEEDS - SEEDS % n
        while (value := self._next()) >= unbiased:
            pass
        return value % n


def shuffled(items: Sequence[T], dice: Dice) -> list[T]:
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = dice.below(i + 1)
        result[i], result[j] = result[j], result[i]
    return result


def weighted_draws(weights: Mapping[T, int], dice: Dice) -> Iterator[T]:
    """Draw each item once, lazily, the heavier ones likelier to come early.

    The first draw to pass a test is distributed as if the failing items had never been in the bag, so callers get
    a fair draw among the acceptable items without testing them all, and the search always ends.
    """
    bag = dict(weights)
    while bag:
        ticket = dice.below(sum(bag.values()))
        for item, weight in bag.items():
            ticket -= weight
            if ticket < 0:
                del bag[item]
                yield item
                break
