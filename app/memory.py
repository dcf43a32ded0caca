"""Fitting Python's memory management to a process that holds thousands of long-lived tables."""

import contextlib
import ctypes
import gc


def tune_collector() -> None:
    """Call once the program is loaded. By default the collector walks all live games every few thousand moves."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(300_000, 10, 10)


def release_to_system() -> None:
    """Return to the system what dropped tables and closed sockets held. It pauses the process, so call it rarely."""
    gc.collect()
    with contextlib.suppress(OSError, AttributeError):  # only glibc has this, and only glibc needs it
        ctypes.CDLL("libc.so.6").malloc_trim(0)
