"""Deck legality, and the forms that a seat's setup takes."""

import json

import pytest

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.content.deck import DeckEntry, deck_problems
from fourcrowns.games.thrones.game import GAME
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.views.catalogue import card_face
from tests.games.thrones.position import PACK
from tests.support.playing import play_with_bots

STARK = PACK.decks[0].model_dump(exclude={"id", "summary", "icon"})
GIANT = {"id": "giant", "name": "Giant", "type": "character", "strength": 9, "icons": ["power"]}


def problems(**changes):
    return deck_problems(DeckEntry(**STARK | changes), PACK.cards_by_id)


def test_all_of_a_decks_problems_come_at_once():
    cards = {"barrow-sentinel": 4, "forced-pace": 1, "hearth-keepr": 1}
    plots = ["high-noon", "forced-pace", "forced-pace", *["harvest-tithe"] * 2, "road-warden"]
    assert problems(cards=cards, plots=plots, agenda="toll-bridge") == [
        "there is no card 'hearth-keepr' (did you mean 'hearth-keeper'?)",
        "it has 6 cards and needs at least 60",
        "it has 6 plots and needs 7",
        "Forced Pace (plot) does not belong in the draw deck",
        "it has 4 copies of Barrow Sentinel and may have 3",
        "High Noon is only for House Martell",
        "Road Warden (character) does not belong in the plot deck",
        "it has 2 copies of Forced Pace and may have 1",
        "Toll Bridge (location) does not belong in the agenda's place",
    ]


def test_the_core_format_allows_45_cards():
    cards = {entry.id: 3 for entry in PACK.cards if entry.type == "character"}
    cards = dict(list(cards.items())[:15])
    assert problems(cards=cards) == ["it has 45 cards and needs at least 60"]
    assert problems(cards=cards, format="core") == []


def test_copies_are_counted_by_name():
    twin = CardEntry(**GIANT | {"name": "barrow sentinel"})
    deck = DeckEntry(**STARK | {"cards": STARK["cards"] | {"giant": 1}})
    assert deck_problems(deck, PACK.cards_by_id | {"giant": twin}) == [
        "it has 4 copies of Barrow Sentinel and may have 3"
    ]


def test_a_deck_with_its_own_cards_plays_and_replays_from_the_record_alone():
    giant = GIANT | {"text": "Roars.\nSleeps.", "unimplemented": True}
    own = STARK | {"cards": STARK["cards"] | {"giant": 3}, "definitions": [giant]}
    setup = [own, {"deck": "martell", "always_ask": True}]
    options = {"allow_unimplemented": True}
    match = fourcrowns.new_match("thrones", setup=setup, options=options, seed="own")
    face = match.ruleset.catalogue()["cards"]["giant"]
    assert (face["text"], face["unimplemented"]) == (["Roars.", "Sleeps."], True)
    assert [match.view(seat)["always_ask"] for seat in (0, 1)] == [False, True]
    record = json.loads(json.dumps(play_with_bots(match).record()))
    assert fourcrowns.replay(record).outcome == match.outcome


def test_seats_without_a_wish_get_different_starter_decks():
    setup = GAME.prepare(3, setup=[None, {"deck": "Stark"}])
    assert setup.seat_setups == ["lannister", "stark", "baratheon"]


def test_a_pack_survives_being_stored_in_a_record():
    stored, _ = GAME.load_pack(GAME.builtin_packs()["starter-1"])
    again = GAME.load_pack(json.loads(json.dumps(stored)))[1]
    assert list(map(card_face, again.cards)) == list(map(card_face, PACK.cards))


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        (["strak"], "did you mean 'stark'"),
        ([7], "give a starter deck's id or a deck"),
        ([{"name": "Mine"}], "house: is missing"),
        ([STARK | {"plots": []}], "is not legal: it has 0 plots and needs 7"),
        ([STARK | {"definitions": [GIANT | {"id": "road-warden"}]}], "different cards with the id"),
    ],
)
def test_a_bad_setup_is_refused_in_a_line(setup, said):
    with pytest.raises(BadInput, match=said):
        fourcrowns.new_match("thrones", setup=setup)
