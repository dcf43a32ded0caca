"""Forja do Dia, and challenges."""

import re

from playwright.sync_api import expect

from engines.forja import Run
from engines.forja.daily import replay
from tests.harness.smith import WORDS, entry

# São Paulo is three hours behind UTC.
BEFORE_MIDNIGHT = "2027-03-11T02:59:00Z"
AFTER_MIDNIGHT = "2027-03-11T03:00:00Z"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def daily(new_smith, moment, entries=None, **options):
    smith = new_smith(entries, **options)
    smith.page.clock.set_fixed_time(moment)
    return smith.open("/forja?dia")


def shared(smith, button):
    smith.page.get_by_role("button", name=button).click()
    expect(smith.page.locator(".toast")).to_have_text("Copiado!")
    return smith.page.evaluate("() => navigator.clipboard.readText()")


def test_the_day_is_sao_paulos_wherever_the_player_is(new_smith):
    tokyo = daily(new_smith, BEFORE_MIDNIGHT, timezone_id="Asia/Tokyo")
    acre = daily(new_smith, "2027-03-10T03:00:00Z", timezone_id="America/Rio_Branco")
    assert tokyo.run == acre.run
    assert tokyo.stored("daily")["day"] == "2027-03-10"

    acre.page.clock.set_fixed_time(AFTER_MIDNIGHT)
    acre.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect(acre.page.locator(".toast")).to_contain_text("11/03")
    acre.take_up()
    assert acre.run.seed != tokyo.run.seed


def test_one_try_a_result_that_spoils_nothing_and_a_new_run_at_midnight(server, new_smith):
    smith = daily(new_smith, BEFORE_MIDNIGHT, entry("days", ["2027-03-07", "2027-03-09"]), **CLIPBOARD)
    smith.reach(3)
    smith.give_up()
    smith.open("/forja?dia", smith.run)
    expect(smith.page.locator("#again")).to_have_count(0)
    expect(smith.page.locator("#tomorrow")).to_contain_text("1:00")
    grid = ["".join("⭐" if len(word) == 7 else "🟧" for word, _ in each.words) for each in smith.run.rounds[:2]]
    par = smith.page.locator("#par")
    expect(par).to_have_text(re.compile(rf"2 rodadas vencidas · {len(''.join(grid))} jogadas, par \d+"))
    assert replay(smith.run.seed, smith.stored("results")[0]["moves"], WORDS).rounds == smith.run.rounds
    assert shared(smith, "Compartilhar resultado").splitlines() == [
        "Forja do Dia 10/03",
        par.text_content(),
        *grid,
        "❌",
        "🔥 2 dias seguidos",
        f"{server.url}/forja?dia",
    ]

    smith.page.clock.set_fixed_time(AFTER_MIDNIGHT)
    smith.page.get_by_role("button", name="Jogar a de hoje").click()
    expect(smith.page.locator("#message")).to_contain_text("11/03")
    smith.take_up()
    smith.act()
    smith.press("#bests")
    expect(smith.page.locator("dialog .streak")).to_contain_text("3 dias seguidos")


def test_a_run_that_crosses_midnight_can_be_finished_and_counts_for_its_own_day(new_smith):
    smith = daily(new_smith, BEFORE_MIDNIGHT)
    smith.act()
    smith.page.clock.set_fixed_time(AFTER_MIDNIGHT)
    smith.act()
    smith.page.reload()
    smith.page.get_by_role("button", name="Terminar a anterior").click()
    smith.check()
    assert smith.stored("days") == ["2027-03-10"]

    smith.page.reload()
    smith.page.get_by_role("button", name="Jogar a de hoje").click()
    smith.take_up()
    assert smith.stored("daily")["day"] == "2027-03-11"


def test_the_daily_run_is_kept_apart_from_the_free_run(new_smith):
    smith = new_smith()
    smith.page.clock.set_fixed_time(BEFORE_MIDNIGHT)
    smith.open("/forja").act()
    free = smith.run
    expect(smith.page.locator("#mode-daily")).to_have_class("waiting")
    smith.press("#mode-daily")
    expect(smith.page).to_have_url("/forja?dia")
    smith.take_up()
    smith.act()
    smith.open("/forja", free)
    expect(smith.page.locator("#mode-daily")).not_to_have_class("waiting")


def test_a_challenge_gives_a_friend_the_same_run_and_leaves_their_own_alone(new_smith):
    sender = new_smith(**CLIPBOARD).open("/forja")
    sender.act()
    sender.give_up()
    link = shared(sender, "Desafiar").split()[-1]

    friend = new_smith().open("/forja")
    friend.act()
    own = friend.run
    friend.open(link, Run.start(sender.run.seed, WORDS))
    expect(friend.page.locator("#message")).to_contain_text(f"{sender.run.total} pontos")
    friend.reach(3)
    friend.give_up()
    expect(friend.page.locator(".verdict")).to_contain_text(f"passou dos {sender.run.total} pontos")
    friend.press("#again")
    friend.run = own
    friend.check()


def test_a_challenge_to_todays_daily_run_is_no_second_try(new_smith):
    smith = daily(new_smith, BEFORE_MIDNIGHT, **CLIPBOARD)
    smith.give_up()
    smith.open(shared(smith, "Desafiar").split()[-1], smith.run)
    expect(smith.page).to_have_url("/forja?dia")


def test_a_second_challenge_asks_before_it_ends_the_first(new_smith):
    smith = new_smith().open("/forja?desafio=0000007", Run.start(7, WORDS))
    smith.act()
    smith.page.goto("/forja?desafio=0000008")
    smith.page.get_by_role("button", name="Cancelar").click()
    smith.check()
    expect(smith.page).to_have_url(re.compile("desafio=0000007"))


def test_a_link_that_is_cut_short_or_from_another_word_list_says_so(new_smith):
    smith = new_smith().open("/forja?desafio=00a")
    expect(smith.page.locator(".notice")).to_contain_text("incompleto")
    smith.open("/forja?desafio=0000007&lista=zzzz", Run.start(7, WORDS))
    expect(smith.page.locator(".notice")).to_contain_text("outra lista de palavras")
