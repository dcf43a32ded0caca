"""Which day it is for Forja do Dia."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from app.clock import now


def today() -> date:
    return datetime.fromtimestamp(now() / 1000, ZoneInfo("America/Sao_Paulo")).date()
