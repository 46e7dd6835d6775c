import pickle
import random
from copy import deepcopy
from importlib import import_module

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import fourcrowns
from fourcrowns.adapters import openspiel
from fourcrowns.registry import NAMES, all_games

EXTREMES = sorted({(g.name, g.seat_counts[end]) for g in all_games() for end in (0, -1)})


def played(name, moves, seed=1):
    state, rng = openspiel.game(name, seed=seed).new_initial_state(), random.Random(seed)
    for _ in range(moves):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def finish(state):
    rng = random.Random(0)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return [state.information_state_string(seat) for seat in range(state.num_players())]


@pytest.mark.parametrize(("name", "seats"), EXTREMES)
def test_openspiels_own_test_passes(name, seats):
    short_name = f"fourcrowns_{name.replace('-', '_')}"
    game = pyspiel.load_game(short_name, {"players": seats, "rng_seed": 1})
    assert game.num_players() == seats
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_clone_has_the_same_luck_and_shares_nothing(name):
    state = played(name, 8)
    clone, before = deepcopy(state), state.information_state_string(0)
    ending = finish(clone)
    assert state.information_state_string(0) == before
    assert finish(state) == ending


def test_a_seed_fixes_a_run_of_different_deals_however_often_states_are_cloned():
    def deals(clones):
        game, seen = openspiel.game("call-of-the-cards", seed=4), []
        for _ in range(3):
            state = game.new_initial_state()
            for _ in range(clones):
                state = state.clone()
            seen.append(state.information_state_string(0))
        return seen

    assert deals(0) == deals(2)
    assert len(set(deals(0))) == 3


@pytest.mark.parametrize("name", NAMES)
def test_resampling_keeps_what_the_seat_knows_and_nothing_else(name):
    probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")
    state = played(name, 12)
    seat, twin = state.current_player(), state.clone()
    probe.swap_secrets(twin.position.state, seat, random.Random(1))
    twin.position.chance = played(name, 0, seed=2).position.chance
    first, second, other = (
        each.resample_from_infostate(seat, random.Random(seed).random)
        for each, seed in ((state, 1), (twin, 1), (state, 2))
    )
    assert first.information_state_string(seat) == state.information_state_string(seat)
    assert first.legal_actions() == state.legal_actions()
    assert not [e for e in first.position.events if e.seat != seat and (e.secret or e.private)]
    assert finish(first) == finish(second) != finish(other)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_python_ismcts_bot_plays(name):
    state, rng = played(name, 6), np.random.RandomState(1)
    while len(state.legal_actions()) < 2:
        state.apply_action(state.legal_actions()[0])
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, 2.0, 6, random_state=rng)
    assert bot.step(state) in state.legal_actions()


def test_openspiels_rl_environment_plays_a_game():
    env = rl_environment.Environment(openspiel.game("call-of-the-cards", seed=1))
    step = env.reset()
    while not step.last():
        seat = step.observations["current_player"]
        step = env.step([step.observations["legal_actions"][seat][-1]])
    assert sorted(step.rewards) == [-1, 1]


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = played("call-of-the-cards", 0)
    before = state.information_state_string(0)
    with pytest.raises(fourcrowns.IllegalMove, match="action 2 is not legal now"):
        state.apply_action(2)
    assert (state.information_state_string(0), state.history()) == (before, [])


def test_our_bots_play_in_openspiels_own_loops():
    game, rng = openspiel.game("call-of-the-cards", seed=1), np.random.RandomState(1)
    bots = [openspiel.bot("normal", 1), openspiel.bot("random", 1)]
    returns = [evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng) for _ in range(20)]
    assert returns.count([1, -1]) > 14
    assert sorted(pyspiel.evaluate_bots(game.new_initial_state(), bots, 1)) == [-1, 1]


@pytest.mark.parametrize(
    "copied", [lambda game: pickle.loads(pickle.dumps(game)), lambda g: pyspiel.load_game(str(g))]
)
@pytest.mark.parametrize("name", NAMES)
def test_a_copied_game_keeps_its_seed_options_and_pack(name, copied, cli, tmp_path):
    cli("pack", "export", name, "--output", tmp_path / "mine.toml")
    options = {"quests_per_turn": 1} if name == "call-of-the-cards" else None
    game = openspiel.game(name, seed=np.int64(1), options=options, pack=tmp_path / "mine.toml")
    copy = copied(game)
    assert copy.layout.setup == game.layout.setup != openspiel.game(name).layout.setup
    deals = [each.new_initial_state().information_state_string(0) for each in (game, copy)]
    assert deals[0] == deals[1]


def test_a_custom_game_with_other_parameters_is_refused():
    custom = openspiel.game("for-a-crown", 3, setup=["raven"]).get_parameters()
    with pytest.raises(fourcrowns.BadInput, match="custom is for 3 players of for-a-crown"):
        pyspiel.load_game("fourcrowns_for_a_crown", custom | {"players": 4})
    with pytest.raises(fourcrowns.BadInput, match="custom is damaged"):
        pyspiel.load_game("fourcrowns_for_a_crown", custom | {"custom": custom["custom"][:-9]})


def test_a_pickled_bot_plays_on_as_the_original_does():
    state, bot = played("for-a-crown", 0), openspiel.bot("random", 1)
    copy = pickle.loads(pickle.dumps(bot))
    assert [copy.step(state) for _ in range(20)] == [bot.step(state) for _ in range(20)]


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_state_keeps_its_history_memories_and_luck(name):
    state = played(name, 9)
    game = pyspiel.load_game(str(state.get_game()))
    copies = pickle.loads(pickle.dumps(state)), game.deserialize_state(state.serialize())
    assert [copy.history() for copy in copies] == [state.history()] * 2
    assert [finish(copy) for copy in copies] == [finish(state)] * 2


def test_seeding_the_game_fixes_the_deals_of_an_rl_environment():
    env = rl_environment.Environment(openspiel.game("call-of-the-cards"))

    def deals(seed):
        env.game.seed(seed)
        return [env.reset().observations["info_state"] for _ in range(2)]

    assert deals(1) == deals(1) != deals(2)
