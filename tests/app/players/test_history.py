"""A player's games and figures."""

from tests.harness.client import play_vale
from tests.harness.expert import play_well
from tests.harness.social import beat, id_of, read, start_game


def test_games_are_filtered_and_paged_newest_first(friends):
    ana, bia, caio, _ = friends
    lost = beat(bia, ana, game="forja")
    won = [beat(ana, bia) for _ in range(20)]
    against_caio = beat(ana, caio)

    def codes(**filters):
        return [game["code"] for game in read(ana, "/api/me/games", **filters)["games"]]

    first = read(ana, "/api/me/games")
    assert codes() + codes(before=first["next"]) == [against_caio, *reversed(won), lost]
    assert read(ana, "/api/me/games", before=first["next"])["next"] is None
    assert codes(game="forja") == codes(outcome="lost") == [lost]
    assert codes(rival=id_of(caio), outcome="won") == [against_caio]
    rivals = read(ana, "/api/me/statistics")["rivals"]
    assert {(each["name"], each["game"]): (each["wins"], each["losses"]) for each in rivals} == {
        ("Bia", "vale"): (20, 0),
        ("Bia", "forja"): (0, 1),
        ("Caio", "vale"): (1, 0),
    }


def test_the_best_bot_beaten_is_one_that_lost_a_whole_game_in_its_own_seat(server, new_guest):
    ana, bia, caio = new_guest("Ana"), new_guest("Bia"), new_guest("Caio")

    def against(level):
        with server.dealing("0" * 64):
            line = ana.connect(ana.create(seats=2, bot_levels=[level] * 2))
        line.reach(line.do("start"))
        return line

    def best(guest):
        return read(guest, "/api/me/statistics")["best_bot_beaten"]

    against("hard").do("resign")
    _, (winner, leaver) = start_game(bia, caio)
    leaver.do("leave")  # `medium` plays the seat, which is placed last
    play_vale([winner])
    assert (winner.table["places"], best(ana), best(bia)) == ([1, 2], None, None)
    for level in ("beginner", "easy"):
        play_well(against(level), "0" * 64)
        assert best(ana) == "beginner"


def test_the_chart_splits_a_finished_games_score_and_a_cancelled_game_counts_for_nothing(new_guest):
    ana, bia = new_guest("Ana"), new_guest("Bia")
    code, lines = start_game(ana, bia)
    play_vale(lines)
    start_game(ana, bia)[1][0].do("cancel")
    statistics, state = read(bia, "/api/me/statistics"), lines[0].state
    assert [(game["code"], game["points"]) for game in statistics["points_by_feature"]] == [
        (code, state["result"]["points"][1])
    ]
    assert statistics["totals"] == {
        "vale": {"games": 1, "wins": int(state["result"]["places"][1] == 1), "best": state["scores"][1]}
    }
