from tests.harness.forja import play_forja


def test_a_whole_game_leaves_a_record_that_verifies(seated):
    code, (ana, *_), lines = seated(3, game="forja")
    play_forja(lines)
    assert ana.http.post("/api/verify", json=ana.record(code)).json() == {"valid": True}
