"""Why the rules turn an action down. A refused action changes nothing and spends nothing."""

from enum import StrEnum


class Reason(StrEnum):
    NOT_A_WORD = "not_a_word"
    NOT_ON_WHEEL = "not_on_wheel"
    ALREADY_PLAYED = "already_played"
    ALREADY_FORGED = "already_forged"
    BOSS_FORBIDS = "boss_forbids"
    TOO_DEAR = "too_dear"
    RACK_FULL = "rack_full"
    SHOP_CLOSED = "shop_closed"
    NO_DISCARDS = "no_discards"
    NO_SAFE_LETTER = "no_safe_letter"
    NO_SUCH_PLACE = "no_such_place"
    NO_SUCH_CARD = "no_such_card"
    ROUND_OVER = "round_over"
    RUN_OVER = "run_over"


class Refused(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
