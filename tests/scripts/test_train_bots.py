import json
import random

import numpy as np
import pytest

from engines.vale.bots.network import networks_from
from scripts.fit_networks import Batch, Method, export, fit, initial_parameters
from scripts.self_play import play
from scripts.train_bots import OtherPlanError, Plan, train

PLAN = Plan(seed=3, rounds=2, games=1, steps=4)
WITH_ALL_EXPANSIONS = 11


@pytest.fixture(scope="module")
def game():
    return play(export(initial_parameters(0)), seed=0, number=WITH_ALL_EXPANSIONS)


def test_run_that_was_stopped_and_resumed_gives_the_weights_of_one_that_was_not(tmp_path, monkeypatch):
    monkeypatch.setattr("scripts.train_bots.ROUGH_ROUNDS", 1)
    whole = export(train(PLAN, tmp_path))
    (tmp_path / "round-001.pickle").unlink()
    played = []

    def recording(function, numbers):
        played.extend(numbers)
        return map(function, numbers)

    assert export(train(PLAN, tmp_path, recording)) == whole != export(initial_parameters(PLAN.seed))
    assert played == [1]
    networks_from(json.loads(json.dumps(whole)))
    with pytest.raises(OtherPlanError):
        train(Plan(seed=4, rounds=2, games=1, steps=4), tmp_path)


def test_training_and_play_compute_the_same_outputs(game):
    parameters = initial_parameters(0)
    networks = networks_from(export(parameters))
    for name, outputs in Batch([game]).outputs(parameters).items():
        both = np.array([networks[name](tuple(map(float, row))) for row in game.signals[name]]).reshape(-1, 2)
        assert both[:, 0] + both[:, 1] * game.shortages[game.rows[name]] == pytest.approx(outputs, abs=0.01)


def test_fitting_teaches_that_the_turns_to_come_are_worth_points(game, monkeypatch):
    monkeypatch.setattr("scripts.fit_networks.GAMES_PER_STEP", 1)
    batch, before = Batch([game]), initial_parameters(0)
    after = fit(
        before, [game] * 1000, steps=60, method=Method(0.75, 0.3, 0.2, 0.005, rates=(0.02,)), rng=random.Random(0)
    )
    # The first row of the hand's network is after the first turn, and the last is before the last turn.
    untrained, trained = (batch.outputs(parameters)["hand"] for parameters in (before, after))
    assert abs(untrained[0]) < 1
    assert trained[0] > trained[-1] + 5
