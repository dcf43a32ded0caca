"""Copying a SQLite database while it is in use."""

import contextlib
import sqlite3
from pathlib import Path


def back_up(database: Path, target: Path) -> None:
    """Write one consistent moment of the database to a new file, which only its owner can read: it holds seeds."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with (
            contextlib.closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source,
            contextlib.closing(sqlite3.connect(target)) as copy,
        ):
            source.backup(copy)
    except BaseException:
        target.unlink()
        raise
