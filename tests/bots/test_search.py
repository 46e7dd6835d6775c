import random
from importlib import import_module

import pytest

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.bots.search import Search
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.state import TO_THE_END, Budget
from fourcrowns.registry import NAMES
from tests.games.call_of_the_cards.position import Position
from tests.support.playing import decisions


@pytest.mark.parametrize("name", NAMES)
def test_swapping_hidden_cards_leaves_hards_choice_unchanged(name):
    probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")
    swapped = overruled = 0
    for match, seat in decisions(name, every=2, most=15):
        state, before, twin = match.state, match.state.encode(), match.state.clone()
        probe.swap_secrets(twin, seat, random.Random(swapped))
        hard = policy_for("hard", match.ruleset, Budget(4, match.ruleset.budget.horizon, 0.0))
        choice, twins_choice = (decide(hard, each, seat, seeded_rng("b")) for each in (state, twin))
        assert choice == twins_choice
        assert choice in state.moves(seat)
        assert state.encode() == before
        swapped += twin.encode() != before
        normal = match.ruleset.heuristic("normal")
        rng = seeded_rng("b")
        overruled += choice != normal.choose(
            state.resample(seat, rng), seat, state.moves(seat), rng
        )
    assert swapped > 0
    assert overruled > 0, "the simulations decided nothing, so they were not put to the test"


@pytest.mark.parametrize("simulations", [30, 100])
def test_it_keeps_to_its_budget(simulations):
    spent = []
    for match, seat in decisions("for-a-crown", every=9, most=6):
        search = Search(match.ruleset.heuristic("normal"), Budget(simulations, 1, 1.0))
        decide(search, match.state, seat, seeded_rng("b"))
        spent.append(search.simulations)
    assert simulations / 2 < max(spent) <= simulations


def test_it_finds_the_win_that_a_careless_heuristic_would_throw_away():
    """`easy` takes either quest, but only one may be taken, and the rival is about to win."""
    game = Position(
        in_play="captain captain", centre="patrol assassin village", vp=(3, 4), preset="steady"
    )
    game.race.players[1].put_in_play(game.rules.box, game.rules.cards.index("captain"))
    search = Search(game.rules.heuristic("easy"), Budget(60, TO_THE_END, 1.0))
    choices = {decide(search, game.race, 0, seeded_rng(str(seed))) for seed in range(10)}
    assert choices == {game.rules.numbers["quest assassin"]}


def test_it_stops_early_when_no_move_can_do_better():
    game = Position(hand="rogue gold", in_play="captain", vp=(4, 0))
    search = Search(game.rules.heuristic("normal"), Budget(10_000, TO_THE_END, 1.0))
    assert decide(search, game.race, 0, seeded_rng("b")) == game.rules.numbers["quest patrol"]
    assert search.simulations < 500
