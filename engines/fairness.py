"""Commit and reveal: a seed's fingerprint, and the random numbers that anyone can recompute from the seed.

These are published formats (docs/programming/fairness.md). Games have been played with them, so they never change.
"""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WORD_RANGE = 2**32


def fingerprint(seed: str) -> str:
    """The commitment that is shown before the game: SHA-256 of the seed's text, in hex."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Stream:
    """Numbers fixed by a seed, a label and the players' salts. Each use of a seed takes a label of its own."""

    def __init__(self, seed: str, label: str, salts: Iterable[str]) -> None:
        self._words = _words(seed.encode(), f"{label}:{','.join(salts)}")

    def below(self, n: int) -> int:
        """The next number from 0 to n - 1, each equally likely."""
        if not 1 <= n <= _WORD_RANGE:
            raise ValueError("n must be from 1 to 2**32")
        # Words past the last whole multiple of n would favour the small results.
        limit = _WORD_RANGE - _WORD_RANGE % n
        return next(word for word in self._words if word < limit) % n

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items after a Fisher-Yates shuffle, from the last one down."""
        order = list(items)
        for i in range(len(order) - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return order


def _words(key: bytes, prefix: str) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{prefix}:{block}".encode(), "sha256"))
