"""Metal Frio, Forja do Mestre, and what surrounds the daily run. The rules themselves are tested without a browser."""

import json
from datetime import date

from playwright.sync_api import expect

from engines.forja import Phase, Run
from engines.forja.daily import daily_seed
from tests.harness.server import NOON, wait_until
from tests.harness.smith import NO_BESTS, WORDS, best_play, entry, stored_run


def test_a_winner_is_offered_metal_frio_where_a_word_scores_once(new_smith):
    smith = new_smith(entry("wins", [7])).open("/forja")
    page = smith.page
    smith.give_up()
    smith.press("#try-cold")
    expect(page).to_have_url("/forja?frio")
    smith.run = Run.start(smith.stored("cold")["run"]["seed"], WORDS, mode="cold")
    word = smith.run.round.missed(WORDS)[-1].word
    smith.act(word)
    smith.spell(word)
    smith.submit()
    expect(page.locator("#message")).to_contain_text("já foi forjada")
    smith.open("/forja?frio", smith.run)
    assert smith.stored("forged") == [word]


def test_the_masters_shop_sells_and_buys_back_and_survives_a_reload(new_smith, assert_accessible):
    smith = new_smith(device="phone")
    page = smith.page
    page.add_init_script("crypto.getRandomValues = (array) => array.fill(7)")
    smith.open("/forja?mestre", Run.start(7, WORDS, mode="master"))
    smith.wait_for_words()
    while smith.run.phase is Phase.PLAY:
        word = smith.run.round.missed(WORDS)[0].word
        smith.spell(word)
        smith.submit()
        smith.run = smith.run.play(word, WORDS)
    expect(page.locator("#purse .coins")).to_have_text(str(smith.run.shop.planned.coins))
    assert_accessible(page)
    page.keyboard.press("1")
    page.reload()
    smith.wait_for_words()
    page.locator(".counter .rack button").press("Enter")
    page.locator("#sell").press("Enter")
    smith.run = smith.run.buy(0).sell(0)
    expect(page.locator("#purse .coins")).to_have_text(str(smith.run.shop.planned.coins))
    page.locator("#leave").press("Enter")
    smith.run = smith.run.leave(WORDS)
    smith.check()
    smith.press("#menu")
    smith.press("#open-collection")
    expect(page.locator("#collection-upgrade summary")).to_contain_text("3 / 30")


def test_garimpo_follows_the_daily_run_and_a_past_day_is_outside_the_streak(new_smith, assert_accessible):
    smith = new_smith()
    page = smith.page
    page.clock.set_fixed_time(NOON)
    smith.open("/forja?dia").act()
    words = smith.run.rounds[0].wheel.words(WORDS, common=True)
    smith.give_up()
    smith.press("#garimpo")
    expect(page.locator("#sifted")).to_have_text(f"0 / {len(words)}")
    for word in (words[0], words[1], words[0]):
        smith.spell(word)
        smith.submit()
    expect(page.locator("#message")).to_contain_text("já achou")
    expect(page.locator("#sifted")).to_have_text(f"2 / {len(words)}")

    smith.press("#leave-garimpo")
    smith.press("#calendar")
    assert_accessible(page)
    smith.press('[data-day="2027-03-09"]')
    smith.run = Run.start(daily_seed(date(2027, 3, 9)), WORDS)
    smith.check()
    smith.act()
    smith.open("/forja?dia=2027-03-09", smith.run)
    assert smith.stored("days") == ["2027-03-10"]


def test_a_won_daily_run_is_one_tap_from_its_result_against_par(new_smith):
    days = (date(2027, 3, number) for number in range(1, 29))
    day, won = next((day, run) for day in days for run in best_play(Run.start(daily_seed(day), WORDS)) if run.won)
    game = {"run": stored_run(won), "before": NO_BESTS, "day": str(day), "rival": None, "list": WORDS.version}
    smith = new_smith(entry("daily", game))
    smith.page.clock.set_fixed_time(f"{day}T15:00:00Z")
    smith.open("/forja?dia", won).press("#stop")
    plays = sum(len(each.words) for each in won.rounds)
    expect(smith.page.locator("#par")).to_contain_text(f"{plays} jogadas, par ")
    expect(smith.page.locator("#share")).to_be_visible()


def test_a_refused_word_can_be_suggested_and_any_shown_word_looked_up(at_wheel):
    smith = at_wheel("caminho")
    page = smith.page
    smith.spell("mhoca")
    smith.submit()
    page.locator("#suggest").click()
    expect(page.locator(".toast")).to_contain_text("MHOCA foi sugerida")

    accepted = json.dumps({"words": [{"word": "mhóca", "since": "2027-01-01"}]})
    page.route("**/api/forja/words*", lambda route: route.fulfill(body=accepted, content_type="application/json"))
    page.reload()
    wait_until(lambda: "valeforja:forja-host-words" in smith.storage(), "the host's words")
    smith.spell("mhoca")
    smith.submit()
    page.get_by_role("button", name="MHÓCA").click()
    expect(page.get_by_role("link", name="Dicio")).to_have_attribute(
        "href", "https://www.dicio.com.br/pesquisa.php?q=mh%C3%B3ca"
    )
