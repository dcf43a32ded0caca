"""What each release stored opens whole. `tests/fixtures/write_release.py` wrote the samples."""

import json
import shutil
from pathlib import Path

import pytest

from app.games.verdict import judge
from tests.fixtures.write_release import A_CENTURY
from tests.harness.client import play_vale
from tests.harness.forja import play_forja

RELEASES = sorted(file.parent for file in Path(__file__).parents[1].glob("fixtures/*/valeforja.sqlite3"))
OF_THE_MOMENT = {"now", "deadline", "anyone_starts_at", "online"}
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def as_far_as(then, now):
    """Today's answer, less the keys that have been added since, and with the passing ones as they were."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: then[key] if key in OF_THE_MOMENT else as_far_as(then[key], now[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


@pytest.mark.parametrize("game", ["vale", "forja"])
def test_a_record_still_verifies(release, game):
    assert judge((release / f"{game}.json").read_bytes()).fault is None


def test_a_database_gives_the_same_answers_and_its_games_go_on(release, tmp_path, start_server, new_guest):
    (tmp_path / "server").mkdir()
    shutil.copy(release / "valeforja.sqlite3", tmp_path / "server")
    kept = json.loads((release / "answers.json").read_bytes())
    codes, server = kept["codes"], start_server(lobby_seconds=A_CENTURY, sleep_seconds=A_CENTURY)
    ana, bia = (new_guest(name, server) for name in kept["cookies"])
    for guest in (ana, bia):
        guest.http.cookies.set("guest", kept["cookies"][guest.name], domain="127.0.0.1")

    for path, answer in kept["answers"].items():
        assert as_far_as(answer, ana.http.get(path).json()) == answer, path
    for game in ("vale", "forja"):
        record = json.loads((release / f"{game}.json").read_bytes())
        assert as_far_as(record, ana.record(codes[game])) == record

    lines = [guest.connect(codes["vale_under_way"]) for guest in (ana, bia)]
    assert lines[0].do("place", id="kept", turn=0, x=0, y=0, rotation=0) == 5  # acknowledged as it was then
    play_vale(lines)
    play_forja([guest.connect(codes["forja_under_way"]) for guest in (ana, bia)])
    for name in ("vale_under_way", "forja_under_way"):
        assert ana.http.post("/api/verify", json=ana.record(codes[name])).json()["valid"]
