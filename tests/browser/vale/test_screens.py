"""Each state of the table fits each screen, passes axe in both themes, and loads light."""

from functools import partial

import pytest
from playwright.sync_api import expect

LONG_NAMES = ("Maria Aparecida da Silva", "W" * 24, "João Pedro", "Zé", "Ana Beatriz Nascimento")
SIZES = [(390, 844), (360, 640), (844, 390), (640, 360), (1440, 900)]
IN_SIGHT = ".dock h2, .clock, .hand img, #pile, .player-points, .player-guards, .player-last img, .fingerprint, #fit"

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || !part.contains(uppermost);
}).map((part) => part.id || part.className)"""
SIDES = "(buttons) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight])"


def assert_fits(seat, parts, buttons):
    for width, height in SIZES:
        seat.resize(width, height)
        assert not seat.scrolls()
        assert seat.page.evaluate(OUT_OF_SIGHT, f"{parts}, {buttons}") == [], (width, height)
        sides = seat.page.locator(buttons).evaluate_all(SIDES)
        assert len(sides) == 2 * len(buttons.split(","))
        assert min(sides) >= 44


@pytest.mark.parametrize("locale", ["pt-BR", "en-US"])
def test_five_long_names_fit_every_screen(new_table, sit, locale):
    table = new_table(5, names=LONG_NAMES)
    seat = sit(table, device="phone", locale=locale)
    seat.places.first.tap()
    expect(seat.held).to_be_visible()
    assert_fits(seat, IN_SIGHT, "#place, #rotate, #menu, #help")

    seat.resize(390, 844)
    assert seat.page.locator(".stage").bounding_box()["height"] > 0.72 * 844
    seat.away_while(table.play)
    assert_fits(seat.reaches(mode="results"), ".standings .total", "#verify, #rematch, #replay, #analyse")


def test_axe_finds_nothing_in_any_state(new_table, sit, assert_accessible):
    table = new_table(4, such_that=lambda table: table.state["tile"] in "AB")
    seat = sit(table, device="phone")
    check = partial(seat.in_both_themes, assert_accessible)

    check()
    seat.press("ArrowRight", "e")
    expect(seat.card).to_be_visible()
    check()
    seat.press("Enter")
    seat.reaches(step="guard")
    check()
    for key in "ph?":
        seat.press(key)
        check()
        seat.press("Escape")
    seat.press("s")
    seat.reaches(step="waiting").resize(1440, 900)
    check()

    seat.resize(390, 844).away_while(lambda: table.play(68))
    seat.reaches(turn=68)
    table.play()
    seat.reaches(step="over")
    check()
    seat.press("s")
    seat.reaches(mode="results")
    check()
    seat.page.tap("#replay")
    seat.page.tap("#replay-next")
    check()


def test_the_first_visit_moves_at_most_200_kb_and_all_from_this_server(server, new_table, sit):
    requests = []
    table = new_table(10)
    seat = sit(
        table, device="phone", prepare=lambda page: page.on("requestfinished", lambda done: requests.append(done))
    )
    seat.page.wait_for_load_state("networkidle")

    fetched = [request for request in requests if not request.url.startswith("blob:")]
    assert all(request.url.startswith(server.url) for request in fetched)
    sizes = [request.sizes() for request in fetched]
    assert 50_000 < sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) <= 200_000
