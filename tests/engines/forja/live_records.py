"""A record of a live game in which everything happens, and ways to tamper with it."""

import copy
from functools import cache

from tests.app.games.forja.matches import erratic_game


def moves(record, kind):
    return [move for each in record["rounds"] for move in each["moves"] if move["type"] == kind]


def offers(record, *, by_clock):
    return [each["offer"] for each in record["rounds"][:-1] if each["offer"]["by_clock"] == by_clock]


@cache
def _eventful_record():
    records = (erratic_game(seed).record() for seed in range(100))
    return next(
        each for each in records if moves(each, "discard") and offers(each, by_clock=True) and each["rounds"][3:]
    )


def eventful_record():
    return copy.deepcopy(_eventful_record())


def another_letter(letter):
    return "a" if letter != "a" else "e"


def swap_seed(record):
    record["seed"] = "f" * 64


def swap_salt(record):
    record["players"][0]["salt"] = "x"


def swap_letter(record):
    move = moves(record, "discard")[0]
    move["letter"] = another_letter(move["letter"])


def swap_cards(record):
    record["rounds"][0]["offer"]["cards"].reverse()


def swap_pick(record):
    offer = offers(record, by_clock=True)[0]
    offer["picked"] = (offer["picked"] + 1) % 3


def first_move(*inserted):
    def tamper(record):
        record["rounds"][0]["moves"][:0] = inserted

    return tamper


def word(text):
    return {"seat": 0, "type": "word", "word": text, "points": 1}


def add_points(record):
    moves(record, "word")[0]["points"] += 1


def play_after_leaving(record):
    first_move({"seat": moves(record, "word")[0]["seat"], "type": "leave"})(record)


def add_round(record):
    record["rounds"].append({"moves": []})


def add_offer(record):
    record["rounds"][-1]["offer"] = record["rounds"][0]["offer"]


def drop_round(record):
    record["rounds"].pop()


def drop_offer(record):
    del record["rounds"][0]["offer"]


def raise_result(key):
    def tamper(record):
        record[key][0] += 1

    return tamper
