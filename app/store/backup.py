"""Copying a SQLite database while it is in use. The copy holds all that a server needs, its push key included."""

import contextlib
import re
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

_DATED = re.compile(r"valeforja-\d{8}-\d{6}-\d{6}\.sqlite3")
COMPANIONS = ("", "-wal", "-shm")
"""What SQLite adds to a database's name for each of its files."""
_SQLITE_HEADER = b"SQLite format 3\0"


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")


def back_up(database: Path, target: Path) -> None:
    """Write one consistent moment of the database to a new file, which only its owner can read: it holds seeds."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with (
            contextlib.closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source,
            contextlib.closing(sqlite3.connect(target)) as copy,
        ):
            source.backup(copy)
            # A file in this mode needs no other beside it, which also tells it apart from a copy of a live one.
            copy.execute("PRAGMA journal_mode=DELETE")
    except BaseException:
        target.unlink()
        raise


def back_up_into(database: Path, folder: Path, keep: int | None) -> Path:
    """Add a dated backup to a folder. Only once it is written are the oldest deleted, and never any other file."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = folder / f"valeforja-{timestamp()}.sqlite3"
    back_up(database, target)
    older = sorted((file for file in folder.iterdir() if _DATED.fullmatch(file.name) and file != target), reverse=True)
    for file in older[keep - 1 :] if keep else ():
        file.unlink()
    return target


def stray_backups(database: Path) -> list[Path]:
    """Other SQLite files beside the database. One may be a backup that someone meant to restore."""
    # Never open the database's own files, under any name: closing a file drops all of this process's locks on it,
    # SQLite's included. The next process to open the database would then think itself alone, and crash the server.
    own = [file for suffix in COMPANIONS if (file := Path(f"{database.resolve()}{suffix}")).exists()]

    def is_sqlite(file: Path) -> bool:
        with contextlib.suppress(OSError), file.open("rb") as opened:
            return opened.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
        return False

    others = (file for file in database.parent.glob("*") if file.is_file() and not any(map(file.samefile, own)))
    return sorted(filter(is_sqlite, others))
