import json

import numpy as np
import pytest

from engines.vale.bots.network import Network
from scripts.self_play import play_batch
from scripts.tune_bots import SHAPES, WEIGHTS, Learner, fit


def test_fitting_some_games_of_self_play_lowers_the_error():
    batch = play_batch(json.loads(WEIGHTS.read_bytes()), seed="test")
    learners = {name: Learner(*shape, np.random.default_rng(0)) for name, shape in SHAPES.items()}
    errors = [fit(learners, batch, rate=0.01) for _ in range(100)]
    assert errors[-1] < errors[0] * 0.8


def test_bots_compute_what_the_learner_did():
    rng = np.random.default_rng(0)
    learner, row = Learner(5, 8, rng), rng.random((1, 2 + 5), dtype=np.float32)
    learner.layers[2] *= 100
    _, shortage, *signals = row[0].tolist()
    points, relief = Network(learner.export())(signals)
    assert points + shortage * relief == pytest.approx(learner.forward(row)[1][0], abs=0.005)
