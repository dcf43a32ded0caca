"""Nothing that a player or a spectator is sent tells them what they may not know yet."""

import json
import random

import pytest

from app.games.forja.messages import Discard, Word
from engines.forja import fold, load_lexicon, score
from tests.app.games.forja.matches import Driven
from tests.harness.forja import random_forja_command

PUBLIC = ("wheel", "name", "game", "phase")
"""Keys whose values may happen to be words."""


def leaves(value, key=None):
    """Each text or number in a message, with the key that holds it."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from leaves(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, key)
    else:
        yield key, value


@pytest.fixture
def overheard(seated, new_guest):
    """A whole game: its record, and all that each of three players and a spectator got before the end, by round.

    Each got their socket's messages, and asked the API for the table after every command.
    """
    code, guests, lines = seated(3, game="forja")
    guests.append(new_guest("Davi"))
    lines.append(guests[-1].connect(code))
    rng, heard, read = random.Random(4), [{} for _ in lines], [0] * len(lines)
    while True:
        version = max(line.table["version"] for line in lines)
        if [line.reach(version)["status"] for line in lines] != ["playing"] * len(lines):
            return guests[0].record(code), heard
        state = lines[0].state
        for seat, line in enumerate(lines):
            news = [*line.messages[read[seat] :], guests[seat].get(code)]
            heard[seat].setdefault((state["round"], state["phase"]), []).extend(news)
            read[seat] = len(line.heard)
        line, command = rng.choice([(line, c) for line in lines if (c := random_forja_command(line.table, rng))])
        line.send(**command)


def test_no_message_holds_anothers_word_or_letter_a_card_not_yet_dealt_or_the_seed(overheard, server):
    record, heard = overheard
    assert record["seed"] not in json.dumps([list(each.values()) for each in heard]) + server.log
    for seat, by_moment in enumerate(heard):
        for number, recorded in enumerate(record["rounds"], 1):
            during = by_moment[number, "play"]
            for message in during:  # a snapshot's summaries are of the rounds before
                summaries = (message.get("state") or {}).pop("summaries", [])
                assert all(summary["round"] < number for summary in summaries)
            told = list(leaves(during))
            own = [move for move in recorded["moves"] if move["seat"] == seat]
            theirs = {move["word"] for move in recorded["moves"] if "word" in move} - {move.get("word") for move in own}
            assert not theirs & {fold(value) for key, value in told if isinstance(value, str) and key not in PUBLIC}
            assert [value for key, value in told if key == "letter"] == [m["letter"] for m in own if "letter" in m]
            assert "upgrade" not in {key for key, _ in told}
            if "offer" in recorded:
                assert by_moment[number, "pick"][-1]["state"]["cards"] == recorded["offer"]["cards"]


@pytest.mark.parametrize("viewer", [1, None])
def test_others_cannot_tell_apart_two_words_of_equal_worth_or_two_discards(viewer):
    words = load_lexicon().playable(Driven().state()["wheel"])
    twins = next((a, b) for a in words for b in words if a != b and score(a) == score(b) < 30)
    seen = []
    for index, word in enumerate(twins):
        game, told = Driven(), []
        for command in (Word(round=1, word=word), Discard(round=1, index=index)):
            for event in game.match.play(0, command):
                game.match.apply(event)
                told += [game.match.details(event, viewer), game.state(viewer), game.match.history(viewer)]
        seen.append(told)
    assert len(seen[0]) == 6
    assert seen[0] == seen[1]
