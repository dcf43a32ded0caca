"""Two browsers and a bot play all 71 tiles, on plain http."""

import json
import random
import re

from playwright.sync_api import expect

from tests.browser.vale.seat import Seat, cells_of
from tests.harness.browser import INSECURE_HOST

RELOAD_AT = 33


def chose(seat, turn):
    """Whether a guard is to be chosen, once the server has taken the tile."""
    seat.page.wait_for_selector(f'.vale[data-step="guard"], .vale:not([data-turn="{turn}"]), .vale[data-step="over"]')
    return seat.dots.count() > 0


def play_by_touch(seat, turn, rng):
    place = seat.places.nth(rng.randrange(seat.places.count()))
    if turn in (0, RELOAD_AT):
        seat.page.tap("#fit")
    place.tap()
    place.tap()
    seat.page.tap("#place")
    if chose(seat, turn):
        (seat.dots.first if rng.random() < 0.4 else seat.page.locator("#skip")).tap()


def play_by_keyboard(seat, turn, rng):
    seat.press(*rng.choices(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"], k=2), "t", rng.choice(["Enter", " "]))
    if chose(seat, turn):
        seat.press(*(["Tab", "Enter"] if rng.random() < 0.4 else ["s"]))


def test_a_game_by_touch_and_by_keyboard_is_announced_and_ends_verified(server, new_guest, new_page):
    url = server.url.replace("127.0.0.1", INSECURE_HOST)
    host = new_guest("Ana")
    code = host.create(seats=3, turn_seconds=86_400, bot_levels=["easy"] * 3)
    ana = Seat(new_page("phone", reduced_motion="reduce"))
    ana.page.context.add_cookies([{"name": "guest", "value": host.cookie, "url": url}])
    ana.page.add_init_script(f"localStorage['valeforja:vale-preferences'] = '{json.dumps({'pace': 'fast'})}'")
    ana.page.goto(f"{url}/mesa/{code}")
    bia = Seat(new_page("desktop", reduced_motion="reduce"))
    bia.page.goto(f"{url}/mesa/{code}")
    assert not bia.page.evaluate("isSecureContext")
    bia.page.get_by_role("textbox").press_sequentially("Bia")
    bia.press("Enter")
    expect(ana.page.locator("#room")).to_contain_text("Bia")
    ana.page.tap("#start")

    rng = random.Random(1)
    line = new_guest().connect(code)
    turn = -1
    while True:
        table = line.until(
            lambda now, last=turn: (
                now["status"] == "finished"
                or (now["state"] and now["state"]["turn"] > last and now["state"]["current"] < 2)
            )
        )
        if table["status"] == "finished":
            break
        turn = table["state"]["turn"]
        if turn == RELOAD_AT:
            for seat in (ana, bia):
                seat.reaches(turn=turn).page.reload()
                assert seat.reaches(turn=turn).board() == cells_of(line.state["turns"])
        seat, play = [(ana, play_by_touch), (bia, play_by_keyboard)][table["state"]["current"]]
        play(seat.reaches(turn=turn, step="place"), turn, rng)

    state = line.state
    assert len(state["turns"]) + len(state["discarded"]) == 71
    assert [turn["by"] for turn in state["turns"]] == [
        "bot" if turn["seat"] == 2 else "player" for turn in state["turns"]
    ]
    bia.reaches(step="over").press("s")
    # The phone sits through the whole count, at the fast pace.
    for seat in (ana, bia):
        assert seat.reaches(mode="results").board() == cells_of(state["turns"])
        for index, score in enumerate(state["scores"]):
            expect(seat.page.locator(f'.standings [data-seat="{index}"] .total')).to_have_text(str(score))
        expect(seat.page.locator("#seed")).to_have_text(line.table["seed"])
        assert not seat.scrolls()
    assert_followed(ana.heard(), line.table)

    while not bia.page.evaluate("document.activeElement.id === 'verify'"):
        bia.press("Tab")
    bia.press("Enter")
    ana.page.tap("#verify")
    for seat in (ana, bia):
        expect(seat.page).to_have_url(f"{url}/verify?mesa={code}")
        expect(seat.page.locator("#verdict.pass")).to_be_visible()


def assert_followed(heard, table):
    """The board, the guards and the scores can be rebuilt from what a screen reader said."""
    names = ["Ana", "Bia", "Juca (bot)"]
    state = table["state"]

    def offset(text, forward, backward):
        found = re.search(rf"(\d+) ({forward}|{backward})", text)
        return 0 if not found else int(found[1]) * (1 if found[2] == forward else -1)

    story = "\n".join(heard)
    laid = [
        (names.index(name), offset(cell, "a leste", "a oeste"), offset(cell, "ao sul", "ao norte"))
        for name, cell in re.findall(r"^(.+) colocou um ladrilho em ([^:]+): \w", story, re.MULTILINE)
    ]
    assert laid == [(turn["seat"], turn["x"], turn["y"]) for turn in state["turns"]]
    guarded = [said == "pôs um" for said in re.findall("pôs um|não pôs guarda", story)]
    assert guarded == [turn["guard"] is not None for turn in state["turns"]]
    payments = re.findall(r"(\d+) pontos? para ([^.]+)\.", story)
    assert [sum(int(points) for points, paid in payments if name in paid) for name in names] == state["scores"]
    assert story.count("Sua vez. Ladrilho: ") >= sum(turn["seat"] == 0 for turn in state["turns"])
    assert re.search("venceu|dividem", heard[-1])
