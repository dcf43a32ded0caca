from collections import Counter

import pytest

from engines.forja import Generator, Phase, Reason, Refused, Round, Run, UpgradeCard, Wheel, load_lexicon

WORDS = load_lexicon()


def pass_round(run):
    while run.phase is Phase.PLAY:
        run = run.play(run.round.missed(WORDS)[0].word, WORDS)
    return run


def test_the_wheel_carries_over_as_it_stands_and_points_do_not():
    passed = pass_round(Run(1, (Round(Wheel("caminho")).with_discard(6, "e"),)))
    after = passed.pick(2)
    assert after.round.wheel == passed.cards[2].apply(Wheel("caminhe"))
    assert (after.round.number, after.round.points, after.total) == (2, 0, passed.round.points)


def test_passing_round_eight_wins_for_good():
    passed = Round(Wheel("amorest"), head_start=1000).play("mar", WORDS)
    run = Run(1, (*[passed] * 7, Round(Wheel("amorest"), number=8, head_start=195)))
    assert not run.won
    run = run.play("mar", WORDS)
    assert run.won
    assert run.pick(2).round.target == 245
    assert run.pick(2).give_up().won


def test_a_run_that_is_over_refuses_everything():
    run = pass_round(Run.start(7, WORDS)).give_up()
    for action in (lambda: run.play("mar", WORDS), lambda: run.discard(0, WORDS), lambda: run.pick(0), run.give_up):
        with pytest.raises(Refused, match=Reason.RUN_OVER):
            action()


def test_a_discard_does_not_change_which_upgrades_are_offered():
    def first_upgrade(run):
        return next(card.upgrade for card in pass_round(run).cards if isinstance(card, UpgradeCard))

    for seed in range(20):
        run = Run(seed, (Round(Wheel("amorezt"), head_start=30),))
        assert first_upgrade(run) == first_upgrade(run.discard(6, WORDS))


@pytest.mark.parametrize("seed", [-1, 2**32])
def test_a_seed_must_fit_32_bits(seed):
    with pytest.raises(ValueError, match="seed"):
        Run.start(seed, WORDS)


def test_neighbouring_seeds_such_as_dates_roll_evenly():
    rolls = Counter(Generator(20270000 + day, 0).below(10) for day in range(10_000))
    assert sum((count - 1000) ** 2 / 1000 for count in rolls.values()) < 27.9  # χ², 9 degrees, p = 0.001


def test_the_generator_never_changes():
    """Shared links and the daily run depend on it. These are MurmurHash3's hashes of no bytes, with those seeds."""
    golden = 0x9E3779B9
    dice = Generator(0)
    dice._counter = (1 - golden) % 2**32
    assert dice.below(2**32) == 0x514E28B7
    dice._counter = (0xFFFFFFFF - golden) % 2**32
    assert dice.below(2**32) == 0x81F16F39
