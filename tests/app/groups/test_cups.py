import pytest

from tests.harness.social import eventually, make_group, post, read, refusal


def open_cup(members, **rules):
    organiser, *others = members
    cup = post(
        organiser, f"/api/groups/{make_group(*members)['id']}/cups", title="Copa de Natal", **{"game": "vale", **rules}
    )
    path = f"/api/cups/{cup['id']}"
    for other in others:
        post(other, f"{path}/entry")
    return path


def games_of(cup, number):
    return [game for game in cup["games"] if game["round"] == number]


def points(cup):
    return [(row["name"], row["points"]) for row in cup["standings"]]


@pytest.mark.parametrize(("game", "database"), [("vale", "sqlite"), ("forja", "postgresql")])
def test_a_round_robin_runs_itself_through_byes_and_a_restart(request, start_server, new_guest, game, database):
    settings = {"database_url": request.getfixturevalue("postgres").new_database()} if database == "postgresql" else {}
    server = start_server(cup_break_seconds=0, **settings)
    members = [new_guest(name, server) for name in ("Ana", "Bia", "Caio")]
    path = open_cup(members, game=game, turn_seconds=180)
    assert refusal(members[1].http.post(f"{path}/start")) == (403, "not_organiser")
    post(members[0], f"{path}/start")
    for number in (1, 2, 3):
        cup = eventually(members[0], path, lambda cup, number=number: cup["round"] == number)
        [pairing] = [each for each in games_of(cup, number) if each["code"]]
        if number == 2:
            server.kill()
            server.start()
        line = members[max(pairing["first"], pairing["second"])].connect(pairing["code"])
        assert (line.table["status"], line.table["options"]["turn_seconds"]) == ("playing", 180)
        assert line.send("cancel")["code"] == "cup_game"
        line.do("resign")
    cup = read(members[2], path)
    assert (cup["status"], points(cup)) == ("finished", [("Ana", 3), ("Bia", 2), ("Caio", 1)])


def test_no_shows_lose_by_themselves_and_a_withdrawal_resigns_the_game_under_way(start_server, new_guest):
    server = start_server(cup_break_seconds=0)
    members = [new_guest(name, server) for name in ("Ana", "Bia", "Caio", "Davi")]
    path = open_cup(members)
    attended, deserted = games_of(post(members[0], f"{path}/start"), 1)
    present = members[attended["second"]]
    present.connect(attended["code"])
    server.advance(61)
    cup = eventually(present, path, lambda cup: cup["round"] == 2)
    assert [(each["first_points"], each["second_points"]) for each in games_of(cup, 1)] == [(0, 1), (0, 0)]

    cup = present.http.delete(f"{path}/entry").raise_for_status().json()
    [resigned] = [each for each in games_of(cup, 2) if attended["second"] in (each["first"], each["second"])]
    assert present.get(resigned["code"])["ending"] == {"reason": "resigned"}
    server.advance(61)
    cup = eventually(present, path, lambda cup: cup["round"] == 3)
    assert sorted(each["code"] is None for each in games_of(cup, 3)) == [False, True]  # a game and a walkover
    assert deserted["code"] != resigned["code"]
