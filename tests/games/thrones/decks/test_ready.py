from collections import Counter

import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.decks.check import check_deck
from fourcrowns.games.thrones.decks.ready import playable_ready_decks, ready_decks
from fourcrowns.games.thrones.game import GAME
from fourcrowns.games.thrones.language.words.terms import HOUSES
from tests.support.needs import shared


def test_each_house_has_two_ready_decks():
    assert Counter(each.deck.house for each in ready_decks().values()) == dict.fromkeys(HOUSES, 2)


@pytest.mark.parametrize("deck_id", ready_decks())
def test_a_ready_deck_is_legal_in_a_joust_and_wholly_implemented(published, deck_id):
    verdict = check_deck(ready_decks()[deck_id].deck, published)
    assert (verdict.problems, verdict.unimplemented) == ([], [])
    assert [each for each in verdict.warnings if "joust" in each] == []


def test_a_ready_deck_needs_its_cards(library):
    assert playable_ready_decks(library) == []
    with pytest.raises(BadInput, match="is a ready deck, and the published cards need a card file"):
        fourcrowns.new_match("thrones", setup=["stark-wolves"])


def test_a_bot_meets_published_cards_with_a_ready_deck_of_another_house():
    cards = shared("thrones/cards.json")
    setup = GAME.prepare(2, cards=cards, setup=["stark-wolves"])
    dealt = [GAME.deal_to_bots(setup, [1], cards, seeded_rng(str(n))) for n in range(6)]
    houses = {each.seat_setups[1]["house"] for each in dealt}
    assert (len(houses) > 1, "stark" in houses) == (True, False)


def test_commands_take_a_ready_deck_by_its_id(cli, monkeypatch):
    monkeypatch.setenv("FOURCROWNS_CARDS", str(shared("thrones/cards.json")))
    assert "3x Asha Greyjoy" in cli("deck", "export", "greyjoy-reavers")[1]
    code, out, _ = cli("deck", "check", "greyjoy-reavers")
    assert (code, out.splitlines()[1]) == (0, "Legal in the standard format.")
    seats = ("--setup", "greyjoy-reavers", "--setup", "martell-dayne")
    code, out, _ = cli("simulate", "thrones", *seats, "--games", 2, "--workers", 1, "--seed", "r")
    assert (code, "Swords of Starfall" in out) == (0, True)
