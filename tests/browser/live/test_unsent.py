"""Moves made while the line is down."""

from playwright.sync_api import expect

from engines.forja import score
from tests.browser.vale.seat import Wire
from tests.harness.forja import worst_word


def test_a_word_and_a_discard_show_as_unsent_and_arrive_once_after_a_reload(seated, new_player):
    code, (guest, _), _ = seated(game="forja", turn_seconds=3600)
    ana = new_player()
    page, wire = ana.page, Wire(ana.page)
    ana.open(guest, code).sees("play")
    word = worst_word(ana.state)
    page.keyboard.type(word)
    expect(page.locator(".anvil")).to_have_attribute("data-state", "ready")

    wire.holding = True
    page.keyboard.press("Enter")
    for _ in range(2):
        page.click("#discard")
        page.locator(".letter").first.click()
    expect(page.locator("#message")).to_contain_text("Este não foi gasto")

    page.reload()
    expect(page.locator(".play-slots .unsent b")).to_have_text(str(score(word)))
    expect(page.locator(".gauge p")).to_have_text(f"0+{score(word)} / 30")
    expect(page.locator(".letter.leaving")).to_have_count(1)

    wire.release()
    expect(page.locator(".gauge p")).to_have_text(f"{score(word)} / 30")
    expect(page.locator(".letter.leaving, .play-slots .unsent")).to_have_count(0)
    # A discard that would leave too few words is refused, so at most one is spent.
    assert (ana.own["plays"], ana.own["discards"] >= 1) == (5, True)
