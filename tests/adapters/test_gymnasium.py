import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import fourcrowns
from fourcrowns.adapters.gymnasium import env, vector_env
from fourcrowns.registry import NAMES


def legal_actions(seen, rng):
    masks = seen["action_mask"]
    return (rng.random(masks.shape) * masks).argmax(-1)


def finish(game, level, seed):
    bot, over = fourcrowns.bot(level, seed), False
    _, info = game.reset(seed=seed)
    while not over:
        position, seat = game.position(seed), info["seat"]
        action = position.actions(seat)[position.moves(seat).index(bot.choose(position, seat))]
        _, reward, over, _, info = game.step(action)
    return reward, info


@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_own_check_passes_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env(name, render_mode="ansi"))


@pytest.mark.parametrize("name", NAMES)
def test_it_observes_what_a_position_does_and_stays_within_real_bounds(name):
    game, rng = env(name, rivals="random"), np.random.default_rng(1)
    seen, info = game.reset(seed=1)
    assert game.observation_space["observation"].high.max() < 2000
    assert len(game.observation_names) == len(seen["observation"])
    assert len(game.action_names) == game.action_space.n
    for _ in range(12):
        assert seen in game.observation_space
        assert data_equivalence(seen, game.position().observation(info["seat"]), exact=True)
        assert game.action_masks().tolist() == seen["action_mask"].astype(bool).tolist()
        seen, _, _, _, info = game.step(legal_actions(seen, rng))


def test_rivals_play_at_their_level_and_the_reward_is_the_learners():
    def rewards(level, rivals):
        games = [finish(env("call-of-the-cards", rivals), level, seed) for seed in range(20)]
        assert {info["seat"] for _, info in games} == {0, 1}
        assert all(reward == info["returns"][info["seat"]] for reward, info in games)
        return sum(reward for reward, _ in games)

    assert rewards("normal", "random") > 6
    assert rewards("random", "normal") < -6


def test_a_rival_of_ones_own_is_handed_positions_of_its_own_seat():
    class Rival:
        def choose(self, position, seat):
            asked.add((type(position), seat))
            return position.moves(seat)[0]

    asked = set()
    finish(env("for-a-crown", Rival(), seats=3, seat=1), "random", 1)
    assert asked == {(fourcrowns.Position, 0), (fourcrowns.Position, 2)}


@pytest.mark.parametrize("name", ["call-of-the-cards", "old-kings-crown"])
def test_an_action_that_the_mask_rules_out_loses_or_is_refused(name):
    lenient, strict = env(name), env(name, illegal="raise")
    illegal = lenient.reset(seed=1)[0]["action_mask"].argmin()
    _, reward, over, _, info = lenient.step(illegal)
    assert (reward, over, info["reason"]) == (-1, True, "illegal-action")
    with pytest.raises(fourcrowns.IllegalMove, match="call reset"):
        lenient.step(0)
    strict.reset(seed=1)
    before = strict.position(1).state.encode()
    for action in (illegal, -1, 10**30, 0.0, "end", None, [0]):
        with pytest.raises(fourcrowns.IllegalMove):
            strict.step(action)
    assert strict.position(1).state.encode() == before


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
@pytest.mark.parametrize("rivals", ["easy", None])
def test_a_vector_gives_what_gymnasiums_own_would_until_a_game_has_ended(mode, rivals):
    ours = vector_env("call-of-the-cards", 3, rivals, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: env("call-of-the-cards", rivals)] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    rng, steps = np.random.default_rng(1), [each.reset(seed=5) for each in (ours, theirs)]
    while len(steps[0]) == 2 or not steps[0][2].any():
        assert data_equivalence(*steps, exact=True)
        actions = legal_actions(steps[0][0], rng)
        steps = [each.step(actions) for each in (ours, theirs)]
    assert data_equivalence(steps[0][1:4], steps[1][1:4], exact=True)
    infos = [step[4] for step in steps]
    assert infos[0].keys() == infos[1].keys()
    for key in infos[0].keys() - {"seat"}:  # the games that follow are dealt differently
        np.testing.assert_equal(*(np.asarray(info[key]).tolist() for info in infos))


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
def test_a_vector_resets_its_own_games_and_leaves_earlier_observations_alone(mode):
    games = RecordEpisodeStatistics(vector_env("call-of-the-cards", 8, autoreset_mode=mode))
    rng, (seen, _) = np.random.default_rng(1), games.reset(seed=1)
    first, kept = seen["observation"], seen["observation"].copy()
    for _ in range(120):
        seen, rewards, over, cut_short, _ = games.step(legal_actions(seen, rng))
        assert not cut_short.any()
        assert not rewards[~over].any()
        waiting = over if mode == "NextStep" else np.zeros(8, bool)
        assert (seen["action_mask"].any(1) == ~waiting).all()
    assert games.episode_count > 16
    assert set(games.return_queue) == {-1, 1}
    assert (first == kept).all()


@pytest.mark.parametrize("name", NAMES)
def test_a_seeded_vector_repeats_and_can_be_pickled_in_mid_game(name):
    def play(games):
        for _ in range(8):
            seen = games.step(games.action_masks().argmax(1))[0]
        return seen["observation"].tolist()

    games, twin = vector_env(name, 2, seed=3), pickle.loads(pickle.dumps(vector_env(name, 2)))
    games.reset()
    twin.reset(seed=[3, 4])
    assert play(games) == play(twin)
    assert play(pickle.loads(pickle.dumps(games))) == play(games)


def test_gymnasium_makes_them_by_id():
    assert gymnasium.make("fourcrowns/for-a-crown-v1", seats=3).reset(seed=1)[1]["seat"] < 3
    assert gymnasium.make_vec("fourcrowns/call-of-the-cards-v1", 4).reset()[1]["seat"].shape == (4,)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"rivals": "os:system"}, "unknown bot"),
        ({"rivals": 3}, "rivals: give a level"),
        ({"seat": 2}, "there is no seat 2"),
        ({"seat": 0, "rivals": None}, "self-play"),
        ({"seed": "text"}, "whole number"),
        ({"illegal": "ignore"}, "lose, raise"),
        ({"autoreset_mode": AutoresetMode.DISABLED}, "autoreset mode"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(fourcrowns.BadInput, match=cause):
        vector_env("call-of-the-cards", **{"num_envs": 2} | arguments)


def test_a_reset_mask_deals_only_the_games_that_it_picks():
    games = vector_env("call-of-the-cards", 2)
    fresh, old = (games.reset(seed=seed)[0]["observation"].tolist() for seed in (5, 1))
    seen, _ = games.reset(seed=5, options={"reset_mask": np.array([False, True])})
    assert seen["observation"].tolist() == [old[0], fresh[1]]
    with pytest.raises(fourcrowns.BadInput, match="one boolean a game"):
        games.reset(options={"reset_mask": [1]})


@pytest.mark.parametrize("index", [2, "0"])
def test_a_position_is_of_a_game_that_exists(index):
    games = vector_env("call-of-the-cards", 2)
    games.reset()
    with pytest.raises(fourcrowns.BadInput, match="games are 0 to 1"):
        games.position(index)
