"""Fitting Python's memory management to a process that holds thousands of long-lived tables."""

import contextlib
import ctypes
import gc
import sys
from collections.abc import Sized

YOUNG_SECONDS = 0.1
OLD_SECONDS = 30
_BLOCKS_PER_TABLE = 3000
"""A table of two near its end, with its sockets, takes about 2,000 of the allocator's blocks."""


class Collector:
    """Takes the place of Python's automatic garbage collection, which stops a full server for seconds at a time.

    Most garbage with cycles comes from a request or a query, and is found among the newest objects. A table has no
    cycle once it is closed, so the old objects need a pass only when memory has grown for some other reason.
    """

    def __init__(self, tables: Sized) -> None:
        self._tables = tables
        self._blocks_at_start = self._fewest_blocks = 0

    def __enter__(self) -> "Collector":
        """Enter once the program is loaded. No later pass looks at what exists by then."""
        gc.collect()
        gc.freeze()
        self._blocks_at_start = self._fewest_blocks = sys.getallocatedblocks()
        if self._blocks_at_start:
            gc.disable()
        else:  # with PYTHONMALLOC=malloc, Python does not count its blocks, and must decide for itself
            gc.set_threshold(300_000, 10, 10)
        return self

    def __exit__(self, *_: object) -> None:
        gc.enable()

    async def collect_young(self) -> None:
        """Call it every `YOUNG_SECONDS`, so that each pass is short."""
        if not gc.isenabled():
            gc.collect(0)

    async def collect_old(self) -> None:
        """Make a full pass if memory has doubled since the last one, and the tables do not account for it."""
        blocks = sys.getallocatedblocks()
        self._fewest_blocks = min(self._fewest_blocks, blocks)
        if blocks > max(2 * self._fewest_blocks, self._blocks_at_start + _BLOCKS_PER_TABLE * len(self._tables)):
            gc.collect()
            self._fewest_blocks = sys.getallocatedblocks()


def release_to_system() -> None:
    """Return to the system what dropped tables and closed sockets held. It pauses the process, so call it rarely."""
    with contextlib.suppress(OSError, AttributeError):  # only glibc has this, and only glibc needs it
        ctypes.CDLL("libc.so.6").malloc_trim(0)
