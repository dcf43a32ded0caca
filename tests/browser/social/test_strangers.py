""" "Jogar agora", and open tables."""

import re

from playwright.sync_api import expect

from tests.harness.client import play_vale
from tests.harness.social import read


def test_two_strangers_go_from_the_home_page_to_a_rated_result(visit, start_server, new_guest, check_screen):
    server = start_server()
    ana, bia, host = (new_guest(name, server) for name in ("Ana", "Bia", "Caio"))
    host.connect(listed := host.create(open=True, seats=4, bank_seconds=300, increment_seconds=5))
    for guest in (ana, bia):
        read(guest, "/api/me")
    first = visit("/", guest=ana, server=server, prepare=lambda page: page.clock.install())
    check_screen(first)
    first.click("#play-now")
    expect(first.locator("#company")).to_have_text("Ninguém mais está esperando agora.")
    expect(first.locator(f"#table-{listed}")).to_contain_text("3 lugares livres")
    expect(first.locator("#play-bot")).to_be_hidden()
    first.clock.fast_forward(21_000)
    expect(first.locator("#play-bot")).to_be_visible()
    check_screen(first)
    first.click("#play-bot")
    expect(first.locator("#stop-seeking")).to_be_visible()
    expect(first.locator("#game .bot-mark").first).to_be_visible()

    second = visit("/", "desktop", guest=bia, server=server)
    second.click("#play-now")
    second.wait_for_url(re.compile("/mesa/"))
    first.wait_for_url(second.url)
    lines = [guest.connect(second.url[-6:]) for guest in (ana, bia)]
    play_vale(lines, turns=2)
    lines[1].do("resign")
    for page, guest in ((first, ana), (second, bia)):
        expect(page.locator("#game")).to_contain_text(str(read(guest, "/api/me")["ratings"]["vale"]["value"]))


def test_a_familys_server_shows_no_way_to_strangers(visit, start_server):
    page = visit("/", server=start_server(public_play="off"), tolerate="404")
    expect(page.locator("#host-vale")).to_be_visible()
    expect(page.locator("#play-now")).to_have_count(0)
    assert page.goto("/jogar").status == 404
