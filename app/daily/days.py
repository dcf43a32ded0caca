"""Which day it is for the daily run and the daily puzzle."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from app.clock import now


def today() -> date:
    return datetime.fromtimestamp(now() / 1000, ZoneInfo("America/Sao_Paulo")).date()
