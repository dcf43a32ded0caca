"""What a first visit costs, and the page before its word list has come."""

import pytest
from playwright.sync_api import expect

from engines.forja import Phase, Run
from tests.harness.meter import Meter
from tests.harness.smith import WORDS, best_action, best_play, entry, saved, word_list_held


def test_the_first_visit_moves_at_most_600_kb_with_all_that_is_stored_for_offline(server, new_smith):
    with Meter(server.port) as meter:
        smith = new_smith(device="phone", service_workers="allow").open(f"{meter.url}/forja")
        smith.wait_for_worker()
        smith.act()
    assert 200_000 < meter.bytes <= 600_000  # the word list alone is over the lower figure


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_a_word_spelled_while_the_list_loads_is_played_when_it_comes(new_smith, device):
    smith = new_smith(device=device)
    with word_list_held(smith.page) as held:
        smith.open("/forja")
    word = best_action(smith.run)
    smith.spell(word)
    expect(smith.page.locator("#draft b")).to_have_text(list(word))
    smith.submit()
    expect(smith.page.locator("#message")).to_have_text("Carregando as palavras…")
    held[0].continue_()
    smith.wait_for_words()
    assert [played["word"] for played in smith.stored("free")["run"]["rounds"][0]["words"]] == [word]


def test_a_best_word_on_show_gains_its_accents_when_the_list_comes(new_smith):
    smith = new_smith(entry("bests", {"round": 1, "score": 5, "word": {"word": "maca", "points": 5}}))
    with word_list_held(smith.page) as held:
        smith.open("/forja")
    smith.press("#bests")
    word = smith.page.locator("dialog [data-best=word] dd")
    expect(word).to_have_text("MACA 5")
    held[0].continue_()
    expect(word).to_have_text("MAÇÃ 5")


@pytest.mark.parametrize("control", [".offer-card >> nth=1", "#menu"])
def test_the_list_fills_in_the_cards_and_leaves_the_focus_where_it_is(new_smith, control):
    run = next(run for run in best_play(Run.start(0, WORDS)) if run.phase is Phase.PICK)
    smith = new_smith(saved(run))
    with word_list_held(smith.page) as held:
        smith.open("/forja", run)
    smith.page.locator(control).focus()
    held[0].continue_()
    expect(smith.page.locator("#missed li").first).to_be_attached()
    expect(smith.page.locator(control)).to_be_focused()


def test_a_download_that_fails_is_told_and_tried_again(new_smith):
    smith = new_smith(tolerate="ERR_FAILED")
    smith.page.route("**/accepted.txt", lambda route: route.abort())
    smith.open("/forja")
    expect(smith.page.locator(".notice")).to_contain_text("Tentando de novo")
    smith.page.unroute("**/accepted.txt")
    expect(smith.page.locator(".notice")).to_have_count(0)
    smith.act()
