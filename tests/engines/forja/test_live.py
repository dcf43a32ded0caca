import pytest

from engines.forja import LetterCard, Lexicon, Upgrade, UpgradeCard, Wheel, load_lexicon
from engines.forja.live import Bar, Barred, Discarded, Left, LiveGame, Played, Status
from engines.forja.live_luck import Luck

CARDS = (UpgradeCard(Upgrade.SAVER), UpgradeCard(Upgrade.CHAIN), LetterCard("r", 0))


def new_game(players=3):
    return LiveGame(players, Wheel("caminho"))


def play(game, seat, *words):
    for word in words:
        game.push(game.judge(seat, word, load_lexicon()))


def barred(action, *arguments):
    with pytest.raises(Barred) as caught:
        action(*arguments)
    return caught.value.reason


def test_two_players_may_play_the_same_word_and_the_first_to_pass_picks():
    game = new_game(2)
    play(game, 1, "caminho")
    assert (game.playing, game.picker) == ([0], None)
    play(game, 0, "caminho")
    game.end_round(CARDS)
    assert game.picker == 1
    assert barred(game.check_pick, 0, 0) is Bar.NOT_PICKER
    assert barred(game.check_pick, 1, 3) is barred(game.check_pick, 1, -1) is Bar.NO_SUCH_CARD


def test_six_plays_short_of_the_target_eliminate_at_once():
    game = new_game()
    play(game, 0, "mão", "amo", "mia", "aio", "oca", "cai")  # 3 + 3 + 3 + 3 + 4 + 4
    assert (game.status(0), game.total(0)) == (Status.ELIMINATED, 20)
    assert barred(play, game, 0, "caminho") is Bar.ELIMINATED


def test_a_player_who_has_passed_plays_no_more():
    game = new_game()
    play(game, 0, "caminho")
    assert barred(play, game, 0, "minha") is Bar.ROUND_OVER


def test_saved_points_are_each_players_own_and_discards_last_one_round():
    game = new_game()
    play(game, 0, "caminho")
    game.push(Discarded(1, 6, "a"))
    play(game, 1, "mia", "cai", "caminha")
    game.end_round(CARDS)
    game.pick(0)
    assert {seat: own.points for seat, own in game.heat.rounds.items()} == {0: 5 * 20, 1: 3 * 20}
    assert {own.wheel for own in game.heat.rounds.values()} == {Wheel("caminho")}
    assert (game.playing, game.status(2)) == ([0, 1], Status.ELIMINATED)


def test_the_pick_goes_to_the_next_passer_when_the_first_leaves():
    game = new_game()
    for seat in (2, 1, 0):
        play(game, seat, "caminho")
    game.end_round(CARDS)
    game.push(Left(2))
    assert (game.picker, game.passed(2)) == (1, 1)
    game.push(Left(1))
    game.push(Left(0))
    assert game.finished


def test_a_lone_survivor_plays_on_until_round_eight():
    game = new_game(2)
    for _ in range(7):
        game.push(Played(0, "caminho", 200))
        game.end_round(CARDS)
        game.pick(2)
    game.push(Played(0, "raminho", 200))
    game.end_round()
    assert (game.finished, game.picker, game.passed(0), game.total(0)) == (True, None, 8, 1600)


def test_rounds_rank_before_points_and_a_full_tie_shares_the_place():
    game = new_game(5)
    for seat, points in enumerate([30, 30, 31, 900]):
        game.push(Played(seat, "caminho", points))
    game.end_round(CARDS)
    game.pick(1)
    for seat in range(3):
        game.push(Played(seat, "caminho", 45))
    game.end_round(CARDS)
    assert game.places == [2, 2, 1, 4, 5]
    assert game.best_word == (1, Played(3, "caminho", 900))


def test_the_best_missed_word_is_one_that_nobody_played():
    lexicon, game = Lexicon.from_words(["caminho", "minha", "macho", "mão"], ["caminho", "minha", "mão"]), new_game()
    game.push(game.judge(2, "caminho", lexicon))
    assert game.heat.best_missed(lexicon) == ("minha", (1 + 1 + 3 + 4 + 1) * 2)


@pytest.mark.parametrize("seed", range(20))
def test_the_same_discard_gives_everyone_the_same_letter(seed):
    lexicon, luck = load_lexicon(), Luck(f"{seed:064x}", ("a", "b"))
    game = LiveGame(2, Wheel("carteis"))
    letters = {0: [], 1: []}
    # Seat 0 makes both of its discards first, and seat 1 plays a word in between.
    for seat in (0, 0, 1, 1):
        game.push(move := game.draw(seat, seed % 7, lexicon, luck))
        letters[seat].append(move.letter)
        if seat == 1:
            game.push(Played(1, "ter", 3))
    assert letters[0] == letters[1]
    assert game.heat.shared.wheel == Wheel("carteis")


def test_seed_and_salts_both_change_the_deal():
    lucks = [Luck("0" * 64, ("", "")), Luck("1" * 64, ("", "")), Luck("0" * 64, ("a", "")), Luck("0" * 64, ("", "a"))]
    assert len({luck.wheel(load_lexicon()) for luck in lucks}) == 4
