"""Ending a command with a message, and no traceback."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.settings import Settings


class Failure(Exception):
    pass


def load_settings() -> "Settings":
    from pydantic import ValidationError

    from app.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        faults = (f"VALEFORJA_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise Failure("; ".join(faults)) from None
