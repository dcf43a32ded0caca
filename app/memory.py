"""Fitting Python's memory management to a process that holds thousands of long-lived tables."""

import contextlib
import ctypes
import gc
import os
import platform
import sys


def restart_on_the_systems_allocator() -> None:
    """Run this same command again, in this same process, unless `PYTHONMALLOC` has been chosen.

    Python's own allocator returns memory only in whole megabytes, and a few survivors pin them all. glibc's returns
    single pages, but can only be chosen before Python starts.
    """
    if "PYTHONMALLOC" not in os.environ and platform.libc_ver()[0] == "glibc":
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONMALLOC": "malloc"})
    os.environ.pop("PYTHONMALLOC", None)  # bots' processes are faster on Python's own


def settle() -> None:
    """Call once the program is loaded. By default the collector walks all live games every few thousand moves."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def give_back() -> None:
    """Return to the system what dropped tables and closed sockets held. It pauses the process, so call it rarely."""
    gc.collect()
    with contextlib.suppress(OSError, AttributeError):  # only glibc has this, and only glibc needs it
        ctypes.CDLL("libc.so.6").malloc_trim(0)
