import json
import random

import numpy as np
import pytest

from engines.vale.bots.network import networks_from
from scripts.fit_networks import Batch, export, fit, initial_parameters
from scripts.self_play import play
from scripts.train_bots import OtherPlanError, Plan, train

PLAN = Plan(seed=3, rounds=2, games=1, passes=4)
WITH_ALL_EXPANSIONS = 28


@pytest.fixture(scope="module")
def game():
    return play(export(initial_parameters(0)), seed=0, number=WITH_ALL_EXPANSIONS)


def test_run_that_was_stopped_and_resumed_gives_the_weights_of_one_that_was_not(tmp_path):
    played = []

    def stopping(function, numbers):
        if numbers[0]:
            raise KeyboardInterrupt
        return map(function, numbers)

    def recording(function, numbers):
        played.extend(numbers)
        return map(function, numbers)

    whole = export(train(PLAN, tmp_path / "whole"))
    with pytest.raises(KeyboardInterrupt):
        train(PLAN, tmp_path, stopping)
    assert export(train(PLAN, tmp_path, recording)) == whole != export(initial_parameters(PLAN.seed))
    assert played == [1]
    networks_from(json.loads(json.dumps(whole)))
    with pytest.raises(OtherPlanError):
        train(Plan(seed=4, rounds=2, games=1, passes=4), tmp_path)


def test_training_and_play_compute_the_same_outputs(game):
    parameters = initial_parameters(0)
    networks = networks_from(export(parameters))
    for name, outputs in Batch([game]).outputs(parameters).items():
        both = np.array([networks[name](tuple(map(float, row))) for row in game.signals[name]]).reshape(-1, 2)
        shortages = game.shortages.ravel()[game.slots[name]] * (name != "hand")
        assert both[:, 0] + both[:, 1] * shortages == pytest.approx(outputs, abs=0.01)


def test_fitting_teaches_that_the_turns_to_come_are_worth_points(game):
    batch, before = Batch([game]), initial_parameters(0)
    after = fit(before, [game], passes=60, rate=0.02, rng=random.Random(0))
    # The first row of the hand's network is after the first turn, and the last is before the last turn.
    untrained, trained = (batch.outputs(parameters)["hand"] for parameters in (before, after))
    assert abs(untrained[0]) < 1
    assert trained[0] > trained[-1] + 5


def test_what_a_move_gave_up_to_explore_is_not_held_against_the_position_before_it(game):
    batch = Batch([game])
    outputs = batch.outputs(initial_parameters(0))
    batch.forgone[:] = 0
    plain = batch.errors(outputs)
    # Slot 20 is seat 0 after the eleventh turn, and slot 18 the same seat a turn before.
    batch.forgone[20] = 4
    raised = batch.errors(outputs) - plain
    assert raised[18] - raised[19] == pytest.approx(4)
    assert not raised[20:].any()
