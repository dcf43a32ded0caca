"""The servers of the tests leave no game to luck."""

import psutil

from tests.harness.client import play_vale
from tests.harness.forking import dealer


def test_a_name_fixes_the_deals_and_the_bots_moves_on_any_server(start_server, seated):
    def game(on):
        _, _, [line] = seated(1, server=on, bot_levels=["novice"] * 2)
        play_vale([line], turns=10)
        return line.table["fingerprint"], line.state["turns"]

    own = start_server()
    dealer().begin("a test")
    first, second = game(own), game(own)
    assert first[0] != second[0]
    dealer().begin("a test")
    assert game(start_server(data_dir=own.folder / "other")) == first


def test_a_servers_workers_keep_its_priority(start_server, seated):
    server = start_server()
    play_vale(seated(1, server=server)[2], turns=2)
    process = psutil.Process(server.pid)
    assert {child.nice() for child in process.children()} == {process.nice()}
