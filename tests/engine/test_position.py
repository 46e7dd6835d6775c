import copy
import pickle
import random
from importlib import import_module

import pytest

import fourcrowns
from fourcrowns.registry import NAMES
from tests.support.playing import random_steps


def opening(name, moves=9):
    match = fourcrowns.new_match(name, seed=1)
    for number, seat in enumerate(random_steps(match, 1)):
        if number == moves:
            return match, seat
    raise AssertionError("the game ended first")


def finish(position):
    """By number, with the same choices for the same menus."""
    rng, played = random.Random(0), []
    while position.to_act:
        seat = position.to_act[0]
        played.append(rng.choice(position.actions(seat)))
        position.play(seat, played[-1])
    return played, position.outcome


@pytest.mark.parametrize("name", NAMES)
def test_a_position_fits_what_the_seat_knows_and_leaves_the_match_alone(name):
    match, seat = opening(name)
    before, position = match.state.encode(), match.position(seat)
    assert (position.view(seat), position.moves(seat)) == (match.view(seat), match.moves(seat))
    assert position.outcome is None
    position.play(seat, fourcrowns.bot("normal", 1).choose(position, seat))
    assert finish(position)[1].reason
    assert match.state.encode() == before


@pytest.mark.parametrize("name", NAMES)
def test_it_owes_nothing_to_the_matchs_secrets_or_luck(name):
    probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")
    (match, seat), twin = opening(name), fourcrowns.new_match(name, seed="other luck")
    twin.state = match.state.clone()
    probe.swap_secrets(twin.state, seat, random.Random(1))
    games = [
        finish(each.position(seat, seed)) for each, seed in ((match, 1), (twin, 1), (match, 2))
    ]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("name", NAMES)
def test_clones_and_pickles_play_on_as_the_original_does(name):
    match, seat = opening(name)
    position = match.position(seat, 1)
    for _ in range(20):  # so that some of its streams of chance have been drawn on
        position.play(position.to_act[0], position.actions(position.to_act[0])[-1])
    copies = [position.clone(), copy.deepcopy(position), pickle.loads(pickle.dumps(position))]
    assert [finish(each) for each in copies] == [finish(position)] * 3
    assert pickle.loads(pickle.dumps(position)).outcome == position.outcome


def test_each_resample_differs_even_from_clones_and_a_seed_repeats_them_all():
    def rival_hands():
        position = fourcrowns.new_match("call-of-the-cards", seed=1).position(0, seed=5)
        return [str(position.clone().resample(0).view(1)["hand"]) for _ in range(4)]

    assert rival_hands() == rival_hands()
    assert len(set(rival_hands())) == 4


def test_its_observation_is_the_adapters():
    env = fourcrowns.adapters.pettingzoo.env("for-a-crown")
    env.reset(seed=1)
    seen, seat = env.last()[0], env.seat(env.agent_selection)
    ours = env.match.position(seat).observation(seat)
    assert {key: ours[key].tolist() for key in ours} == {key: seen[key].tolist() for key in seen}


@pytest.mark.parametrize("move", ["fly", 2, -1, 10**30, 0.0, None])
def test_an_illegal_move_changes_nothing(move):
    match, seat = opening("call-of-the-cards")
    position = match.position(seat)
    before = position.state.encode()
    with pytest.raises(fourcrowns.IllegalMove):
        position.play(seat, move)
    with pytest.raises(fourcrowns.IllegalMove, match="no decision"):
        position.play(1 - seat, 0)
    assert position.state.encode() == before


def test_a_conceded_match_gives_a_finished_position_and_a_spectator_gets_none():
    match = fourcrowns.new_match("call-of-the-cards", seed=1)
    match.concede(0)
    position = match.position(1).resample(1)
    assert (position.to_act, position.outcome) == ((), match.outcome)
    with pytest.raises(fourcrowns.BadInput, match="there is no seat None"):
        match.position(None)
