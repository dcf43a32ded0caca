"""The expansions on the page: choosing them, choosing a piece, the second turn, goods, hints and the final count."""

import json
import random
from pathlib import Path

from playwright.sync_api import expect

ALL = ["river", "inns", "traders"]
SAMPLES = Path(__file__).parents[2] / "fixtures/vale-format-2"


def play_until(table, reached, seed=0):
    """Random moves that favour the special pieces, and keep close to the start so that features grow and close."""
    rng, first = random.Random(seed), table.lines[0]
    for line in table.lines:
        line.do("ping")
    while not (first.state["result"] or reached(first.state)):
        line = table.lines[first.state["current"]]
        state = line.reach(first.table["version"])["state"]
        if state["phase"] == "place":
            x, y, rotation = min(state["placements"], key=lambda at: abs(at[0]) + abs(at[1]) + 3 * rng.random())
            first.reach(line.do("place", turn=state["turn"], x=x, y=y, rotation=rotation))
        else:
            piece = next(piece for piece in reversed(state["pieces"]) if state["pieces"][piece])
            spot = rng.choice(state["pieces"][piece]) if piece != "guard" or rng.random() < 0.4 else None
            first.reach(line.do("guard", turn=state["turn"], spot=spot, piece=piece))
    return first.state


def test_host_switches_expansions_on_and_only_then_does_the_page_fetch_their_art(server, new_guest, new_page):
    ana = new_guest()
    code, page, fetched = ana.create(seats=6), new_page("phone"), []
    page.context.add_cookies([{"name": "guest", "value": ana.cookie, "url": server.url}])
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{server.url}/mesa/{code}")
    expect(page.locator("#expansion-river")).to_be_attached()
    assert not [url for url in fetched if "expansions/" in url]

    for fold in page.locator("details:has(#expansion-river) > summary").all():
        fold.click()
    page.check("#expansion-traders")
    page.check("#expansion-river")
    expect(page.locator(".expansion-picture img")).to_have_count(3)
    page.click("#start")
    expect(page.locator(".player")).to_have_count(6)
    assert ana.get(code)["options"]["expansions"] == ["river", "traders"]


def test_captain_takes_one_key_more_than_a_guard_and_each_hint_shows_once(new_table, sit, assert_accessible):
    table = new_table(expansions=ALL)
    ana = sit(table, device="phone")
    hint = ana.page.locator(".novelty")
    expect(hint).to_contain_text("Rio.")
    ana.hears("rio (")
    hint.get_by_role("button").click()
    ana.press("ArrowRight", "Enter")
    ana.reaches(step="guard")
    expect(hint).to_contain_text("Capitão.")
    expect(ana.page.locator('.dot:not([data-piece="guard"])')).to_have_count(0)
    assert_accessible(ana.page)

    ana.press("ArrowRight", "c")
    expect(ana.page.locator("#switch-piece")).to_have_attribute("aria-pressed", "true")
    expect(ana.page.locator('.dot[data-piece="captain"]:focus')).to_have_count(1)
    ana.press("Enter")
    ana.reaches(turn=1)
    expect(ana.page.locator('.guard[data-piece="captain"]')).to_have_count(1)
    expect(ana.player(0).locator(".player-holdings .out")).to_have_count(1)
    assert table.state["in_hand"][0] == {"guard": 7, "captain": 0, "builder": 1, "pig": 1}

    ana.page.reload()
    ana.reaches(turn=1)
    expect(ana.page.locator('.novelty:is([data-name="river"], [data-name="captain"])')).to_have_count(0)


def test_a_hint_leaves_six_players_their_room_on_a_phone_on_its_side(new_table, sit):
    page = sit(new_table(seats=6, expansions=ALL), device="phone", viewport={"width": 667, "height": 331}).page
    expect(page.locator(".novelty")).to_be_in_viewport(ratio=1)
    spills = "(cards) => cards.map((card) => card.scrollHeight > card.offsetHeight)"
    assert page.locator(".player").evaluate_all(spills) == [False] * 6


def test_builder_has_a_dot_of_its_own_and_its_second_turn_is_announced(new_table, sit):
    table = new_table(expansions=["traders"])
    state = play_until(table, lambda state: state["pieces"].get("builder"))
    player = sit(table, state["current"])
    player.page.locator('.dot[data-piece="builder"]').first.click()
    player.reaches(turn=state["turn"] + 1)
    player.hears("pôs um construtor")

    state = play_until(table, lambda state: state["second_turn"])
    assert state["second_turn"]
    player.hears("segundo turno")


def test_final_count_shows_rates_pigs_and_goods_and_the_replay_adds_up(new_table, sit):
    table = new_table(expansions=["inns", "traders"])
    state = play_until(table, lambda state: False)
    ana, result = sit(table), state["result"]
    for seat, points in enumerate(result["points"]):
        cells = ana.page.locator(f'.standings [data-seat="{seat}"] td')
        expect(cells).to_contain_text([str(value) for value in (*points.values(), state["scores"][seat])])

    counted = ana.page.locator(".history-end .turn-scoring [aria-hidden]:not(svg)").all_inner_texts()
    paid = sum(int(line.split()[0]) for line in counted)
    pigs = [
        payout
        for scoring in result["scorings"]
        for payout in scoring["payouts"]
        if payout["bonus"] and payout["points"]
    ]
    assert pigs
    assert result["awards"]
    assert sum("com porco" in line and line.endswith("×\u00a04") for line in counted) == len(pigs)
    distinct = [{payout["points"] for payout in scoring["payouts"]} for scoring in result["scorings"]]
    assert paid == sum(map(sum, distinct)) + 10 * len(result["awards"])

    ana.page.click("#replay")
    ana.page.locator("#replay-slider").fill(str(state["turn"]))
    for seat, goods in enumerate(state["goods"]):
        expect(ana.player(seat).locator(".player-good")).to_have_text([str(held) for held in goods.values()])


def test_browser_deals_format_2_records_as_the_engine_does(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/verify")
    for sample in sorted(SAMPLES.glob("*.json")):
        record = json.loads(sample.read_bytes())
        page.fill("#input", json.dumps(record))
        page.click("#check")
        expect(page.locator(".draws .same")).to_have_count(len(record["turns"]))
        expect(page.locator(".draws .differs, .report .fail")).to_have_count(0)
        expect(page.get_by_text("por desistência")).to_have_count(int("ending" in record))
