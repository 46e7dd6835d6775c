import numpy as np
import pytest

import fourcrowns
from benchmarks import adapting
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import HeuristicPolicy, decide
from fourcrowns.bots.weights import StoredLayer, built_in_weights, ready_to_play
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.lab.training.adapt import adapt, trial
from fourcrowns.lab.training.learner import Learner, Pace
from fourcrowns.lab.training.model import Model
from fourcrowns.registry import find_game
from tests.support.playing import random_steps

GAME = find_game("call-of-the-cards")


def test_the_slopes_are_those_of_the_output():
    rng = np.random.default_rng(1)
    model = Model.fresh((5, 8, 8, 1), rng)
    model.weights = [each.astype(np.float64) for each in model.weights]
    model.biases = [rng.normal(size=each.shape) for each in model.biases]
    inputs, blend = rng.normal(size=(7, 5)), rng.normal(size=7)

    def loss():
        return model.forward(inputs @ model.weights[0]) @ blend

    before = loss()
    first, others = model.backward(blend)
    for values, slopes in zip(
        (*model.weights, *model.biases), (inputs.T @ first, *others), strict=True
    ):
        step = 1e-7 * rng.normal(size=values.shape)
        values += step
        assert loss() - before == pytest.approx((step * slopes).sum(), rel=1e-3, abs=1e-13)
        values -= step


def test_play_and_training_see_the_same_network():
    learner = Learner([GAME.prepare()], built_in_weights(GAME.name).stored, "s", Pace())
    seen = learner.play(300)
    size, first = learner.shape.position, learner.policy.weights[0]
    assert len(seen.chosen) == 300
    for row, (start, options) in enumerate(zip(seen.first_move, seen.options, strict=True)):
        moves = seen.moves[start : start + options]
        scores = learner.policy.forward(seen.positions[row] @ first[:size] + moves @ first[size:])
        odds = np.exp(scores - scores.max())
        assert odds[seen.chosen[row]] / odds.sum() == pytest.approx(seen.odds[row], rel=1e-3)


def test_a_fresh_policy_plays_as_normal_does():
    match = fourcrowns.new_match(GAME.name, seed=1)
    fresh = ready_to_play(Learner([match.setup], None, "s", Pace()).weights(), "fresh")
    bots = HeuristicPolicy(fresh.judge(match.ruleset)), policy_for("normal", match.ruleset)
    for seat in random_steps(match, 1):
        assert len({decide(bot, match.state, seat, seeded_rng("b")) for bot in bots}) == 1


def test_it_buys_a_cheap_strong_artifact_and_not_a_dear_useless_one(tmp_path):
    pack, path = tmp_path / "pack.toml", tmp_path / "w.json"
    pack.write_text(adapting.PACK)
    adapted = adapt([GAME.prepare(pack=pack)], built_in_weights(GAME.name), 2, "s", lambda _: None)
    path.write_text(adapted.weights.stored.to_text())
    rates = adapting.bought_when_offered(pack, f"learned:{path}", 150)
    assert rates["banner"] > 0.6
    assert rates["bauble"] < 0.05


def test_self_play_mends_a_policy_that_has_been_spoilt():
    *lower, last = built_in_weights(GAME.name).stored.policy
    aimless = StoredLayer(bias=last.bias, weights=[[0]] * len(last.weights))
    stored = built_in_weights(GAME.name).stored.model_copy(update={"policy": [*lower, aimless]})
    setups, spoilt = [GAME.prepare()], ready_to_play(stored, "spoilt")
    mended = adapt(setups, spoilt, 3, "s", lambda _: None).weights
    before, after = (sum(trial(setups, each, "t", 400)) for each in (spoilt, mended))
    assert before < 140 < 180 < after
