"""The `valeforja` command.

Each subcommand imports what it needs when it runs: bots' worker processes import this module too, and must stay light.
"""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from app import arena
from app.catalogue import LANGUAGES

if TYPE_CHECKING:
    from app.settings import Settings

_INVALID, _UNUSABLE = 1, 2


class _Failure(Exception):
    """Ends the command with a message, and no traceback."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
    except _Failure as failure:
        print(f"valeforja: {failure}", file=sys.stderr)
        return _UNUSABLE
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="valeforja", description="O Vale and A Forja, two games for friends.")
    parser.add_argument("--version", action="version", version=version("vale-e-forja"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve both games")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in (default: %(default)s)")
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    serve.set_defaults(run=_serve)

    verify = commands.add_parser("verify", help="check a game's record: exits 0 if valid, 1 if not, 2 if unreadable")
    verify.add_argument("file", metavar="FILE", help="- is standard input")
    verify.add_argument("--lang", choices=LANGUAGES, default="en", help="default: %(default)s")
    verify.set_defaults(run=_verify)

    matches = commands.add_parser("arena", help="play two bots against each other")
    arena.add_arguments(matches)
    matches.set_defaults(run=arena.run)

    backup = commands.add_parser("backup", help="copy the SQLite database, even while it is being served")
    backup.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")
    backup.set_defaults(run=_backup)
    return parser


def _settings() -> "Settings":
    from pydantic import ValidationError

    from app.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        faults = (f"VALEFORJA_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise _Failure("; ".join(faults)) from None


def _serve(options: argparse.Namespace) -> int:
    from app.web.serving import CannotStart, serve

    try:
        with contextlib.suppress(KeyboardInterrupt):
            serve(_settings(), options.host, options.port)
    except CannotStart as error:
        raise _Failure(error) from None
    return 0


def _verify(options: argparse.Namespace) -> int:
    from app.catalogue import translate
    from app.games.verdict import judge

    settings = _settings()
    try:
        with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as file:
            verdict = judge(file.read(settings.body_bytes + 1), settings.body_bytes, settings.body_depth)
    except OSError as error:
        raise _Failure(f"cannot read {options.file}: {error.strerror}") from None
    told = verdict.explain(options.lang)
    if verdict.unreadable:
        raise _Failure(told["error"]["message"])
    if verdict.fault:
        print(translate(options.lang, "cli.invalid", reason=told["error"]["message"]))
        return _INVALID
    print(translate(options.lang, "cli.valid"), *(note["message"] for note in told.get("warnings", ())), sep="\n")
    return 0


def _backup(options: argparse.Namespace) -> int:
    import sqlite3

    from app.store.backup import back_up

    address = _settings().database
    if not address.startswith("sqlite:///"):
        raise _Failure("this copies SQLite only; for PostgreSQL, use pg_dump")
    database = Path(address.removeprefix("sqlite:///"))
    if not database.is_file():
        raise _Failure(f"there is no database at {database}")
    try:
        back_up(database, options.file)
    except (OSError, sqlite3.Error) as error:
        raise _Failure(f"cannot write {options.file}: {error}") from None
    print(f"Copied {database} to {options.file}")
    return 0
