"""Spectators, reactions, names and the rematch."""

import re

from playwright.sync_api import expect

from tests.browser.vale.seat import cells_of

MARKUP = "<img src=x onerror=a()>"


def test_a_spectator_is_counted_follows_the_game_and_is_offered_no_move(new_table, sit):
    table = new_table()
    player, spectator = sit(table), sit(table, None, device="phone")
    expect(player.page.locator(".spectators")).to_have_text("1")

    table.play(4)
    spectator.reaches(turn=4).press("ArrowRight", "Enter")
    assert spectator.board() == cells_of(table.state["turns"])
    expect(spectator.places.or_(spectator.held)).to_have_count(0)
    expect(spectator.page.locator(".dock-hint")).to_have_text("Você está assistindo.")
    spectator.page.close()
    expect(player.page.locator(".spectators")).to_be_hidden()


def test_a_reaction_reaches_the_others_unless_they_muted_reactions(new_table, sit):
    table = new_table()
    ana, bia = sit(table, device="phone"), sit(table, 1)
    ana.page.tap("#reactions")
    ana.dialog.locator(".reaction-picker button").first.tap()
    bia.hears(re.compile("Ana.*Olá"))

    bia.page.click("#reactions")
    bia.dialog.get_by_role("checkbox").check()
    bia.press("Escape")
    told = len(bia.heard())
    table.lines[0].do("react", reaction="good_game")
    table.play(1)
    bia.reaches(turn=1)
    assert bia.heard()[told].startswith("Ana colocou")


def test_a_name_is_text_from_the_first_turn_to_the_results_and_a_rematch_keeps_the_group(new_table, sit):
    table = new_table(68, names=(MARKUP, "Bia"))
    ana, bia = sit(table), sit(table, 1, device="phone")
    expect(ana.player(0)).to_contain_text(MARKUP)
    expect(ana.page.locator(".side-history")).to_contain_text(MARKUP)

    table.play()
    for seat in (ana, bia):
        seat.reaches(step="over").press("s")
        expect(seat.page.locator(".standings")).to_contain_text(MARKUP)
        expect(seat.page.locator("img[onerror]")).to_have_count(0)

    bia.page.tap("#rematch")
    rematch = table.lines[0].until(lambda now: now["rematch"])["rematch"]
    for seat in (ana, bia):
        expect(seat.page).to_have_url(re.compile(f"/mesa/{rematch}"))
    bia.page.tap("#start")
    bia.reaches(turn=0, step="place")
    ana.reaches(turn=0, step="waiting")
