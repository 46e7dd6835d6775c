import pickle
import random
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, seed_test

import fourcrowns
from examples import train_agent
from fourcrowns.adapters.pettingzoo import env, parallel_env
from fourcrowns.registry import NAMES, all_games
from tests.support.playing import assert_golden

EXTREMES = sorted({(g.name, g.seat_counts[end]) for g in all_games() for end in (0, -1)})


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.filterwarnings("ignore::UserWarning")  # it warns of every dict it has not heard of
@pytest.mark.parametrize(("name", "seats"), EXTREMES)
def test_pettingzoos_own_tests_pass(name, seats):
    api_test(env(name, seats=seats, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: env(name, seats=seats), num_cycles=100)


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_the_game_that_new_match_deals(name):
    game, match = env(name), fourcrowns.new_match(name, seed=7)
    bot, rewards = fourcrowns.bot("easy", 1), {}
    game.reset(seed=7)
    for agent in game.agent_iter():
        seen, rewards[agent], over, _, _ = game.last()
        legal, seat = np.flatnonzero(seen["action_mask"]), game.seat(agent)
        assert seen["action_mask"].dtype == np.int8
        assert sorted(map(game.move_of, legal)) == sorted(match.moves(seat))
        if over:
            game.step(None)
        else:
            move = bot.choose(game.match, seat)
            game.step(game.action_of(move))
            match.play(seat, move, by="bot")
    assert game.match.record() == match.record()
    assert tuple(map(rewards.get, game.possible_agents)) == match.outcome.returns


@pytest.mark.parametrize("name", NAMES)
def test_an_observation_holds_no_secret(name):
    probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")
    game, rng = env(name), random.Random(1)
    game.reset(seed=1)
    for agent in game.agent_iter(30):
        seen, real = game.observe(agent), game.match.state
        game.match.state = real.clone()
        probe.swap_secrets(game.match.state, game.seat(agent), rng)
        assert np.array_equal(game.observe(agent)["observation"], seen["observation"])
        game.match.state = real
        game.step(None if game.match.outcome else rng.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize(("name", "seats"), EXTREMES)
def test_pettingzoos_own_parallel_tests_pass(name, seats):
    parallel_api_test(parallel_env(name, seats=seats), num_cycles=60)


@pytest.mark.parametrize("name", NAMES)
def test_a_parallel_game_is_played_to_its_rewards(name):
    game, bot, most_asked = parallel_env(name), fourcrowns.bot("easy", 1), 0
    seen, _ = game.reset(seed=7)
    while game.agents:
        asked = [agent for agent in game.agents if not seen[agent]["action_mask"][-1]]
        assert tuple(map(game.seat, asked)) == game.match.to_act
        assert all(game.observation_space(agent).contains(seen[agent]) for agent in seen)
        most_asked = max(most_asked, len(asked))
        actions = {a: game.action_of(bot.choose(game.match, game.seat(a)), a) for a in asked}
        seen, rewards, over, _, _ = game.step(actions)
    assert (tuple(rewards.values()), set(over.values())) == (game.match.outcome.returns, {True})
    assert most_asked == (2 if name == "thrones" else 1)


def test_one_bad_action_of_a_parallel_step_stops_them_all():
    game = parallel_env("thrones")
    seen, _ = game.reset(seed=1)
    good, before = {"player_0": seen["player_0"]["action_mask"].argmax()}, game.match.record()
    for bad in ({}, {"player_1": game.action_space("player_1").n - 1}):
        with pytest.raises(fourcrowns.IllegalMove, match=r"given no action|not legal now"):
            game.step(good | bad)
    assert game.match.record() == before


@pytest.mark.parametrize("name", NAMES)
def test_an_environment_and_a_bot_can_be_pickled_in_mid_game(name):
    def play(game, bot):
        for agent in game.agent_iter(6):
            game.step(game.action_of(bot.choose(game.match, game.seat(agent))))
        return game.match.record()

    game, bot = pickle.loads(pickle.dumps(env(name))), fourcrowns.bot("random", np.int64(1))
    game.reset(seed=1)
    play(game, bot)
    assert play(*pickle.loads(pickle.dumps((game, bot)))) == play(game, bot)


def test_one_seed_fixes_a_run_of_different_deals():
    def deals():
        game, seeds = env("call-of-the-cards"), []
        for seed in (3, None, None):
            game.reset(seed=seed)
            seeds.append(game.match.record()["seed"])
        return seeds

    assert deals() == deals()
    assert len(set(deals())) == 3


@pytest.mark.parametrize("action", [2, -1, 10**30, 0.0, "end", None])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    game = env("call-of-the-cards")
    game.reset(seed=1)
    before = game.match.record(), game.agent_selection
    with pytest.raises(fourcrowns.IllegalMove, match=r"not legal now|is a whole number"):
        game.step(action)
    assert (game.match.record(), game.agent_selection) == before


def test_a_layout_changes_only_with_its_version():
    layouts = [env(name).layout for name in NAMES]
    lines = [f"{x.name}: {x.actions} actions, {x.observations} observed\n" for x in layouts]
    assert_golden(Path(__file__).with_name("layouts.txt"), "".join(lines))


def test_a_plain_import_reaches_the_adapters_but_loads_no_extra():
    done = python(
        "import sys, fourcrowns\n"
        "assert not {'numpy', 'pettingzoo', 'pyspiel'} & set(sys.modules)\n"
        "print(fourcrowns.adapters.pettingzoo.env('call-of-the-cards', seats=2).possible_agents)"
    )
    assert done.stdout == "['player_0', 'player_1']\n", done.stderr


@pytest.mark.parametrize(
    ("adapter", "module", "extra"),
    [("pettingzoo", "pettingzoo", "rl"), ("openspiel", "pyspiel", "openspiel")],
)
def test_a_missing_extra_is_named(adapter, module, extra):
    hide = f"import sys; sys.modules['{module}'] = sys.modules['numpy'] = None"
    done = python(f"{hide}; import fourcrowns; fourcrowns.adapters.{adapter}")
    assert done.stderr.splitlines()[-1].endswith(f"pip install '.[{extra}]'")


def test_the_example_learns_to_beat_random(monkeypatch):
    monkeypatch.setattr(train_agent, "TRIALS", 2)
    assert train_agent.train(goal=0.65)


@pytest.mark.parametrize("make", ["env", "parallel_env"])
@pytest.mark.parametrize(("seed", "deals"), [(None, 2), (1, 1)])
def test_copies_deal_alike_only_if_seeded(make, seed, deals):
    env = getattr(fourcrowns.adapters.pettingzoo, make)("call-of-the-cards")
    env.reset(seed=seed)
    copies = [pickle.loads(pickle.dumps(env)) for _ in range(2)]
    for each in copies:
        each.reset()
    assert len({each.unwrapped.match.record()["seed"] for each in copies}) == deals


@pytest.mark.parametrize("truncated", [["player_0", "player_1", "player_2"], ["player_1"]])
def test_a_wrapper_can_cut_a_game_short(truncated):
    game = env("for-a-crown", seats=3)
    game.reset(seed=1)
    game.truncations.update(dict.fromkeys(truncated, True))
    for _ in game.agent_iter(20):
        seen, _, over, cut_short, _ = game.last()
        assert not over
        game.step(None if cut_short else seen["action_mask"].argmax())
    assert game.agents == []
    game.reset()
    assert not any(game.truncations.values())


def test_names_say_what_entries_and_actions_mean():
    game = env("call-of-the-cards")
    game.reset(seed=1)
    seen, hand = game.last()[0], game.match.view(game.seat(game.agent_selection))["hand"]
    entries = dict(zip(game.observation_names, seen["observation"], strict=True))
    assert (entries["hand.gold"], entries["me.hand_size"]) == (hand.count("gold"), len(hand))
    assert game.action_names[game.action_of("end")] == "end"
    assert parallel_env("call-of-the-cards").action_names == [*game.action_names, "wait"]
