import random

import pytest

from benchmarks import thrones_pool_sweep as sweep
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.decks.check import check_deck
from tests.support.needs import shared


@pytest.fixture(scope="module")
def pool():
    return sweep.Pool(shared("thrones/cards.json"))


def test_random_decks_are_legal_and_implemented(pool, published):
    for seed in range(30):
        verdict = check_deck(DeckEntry(**pool.random_deck(random.Random(seed))), published)
        assert (verdict.problems, verdict.unimplemented) == ([], [])


@pytest.mark.parametrize("number", range(4))
def test_a_game_between_random_decks_has_no_fault(pool, number):
    assert sweep.play(sweep.deal(pool, number), number, interval=40) > 50


def test_a_view_that_shows_a_secret_is_a_fault(pool, monkeypatch):
    match = sweep.deal(pool, 0)
    leak = type(match.ruleset).view

    def view(rules, state, seat):
        return leak(rules, state, seat) | {"top": state.players[1].deck[-9:]}

    monkeypatch.setattr(type(match.ruleset), "view", view)
    with pytest.raises(AssertionError, match="view changes"):
        sweep.play(match, 0, interval=1)
