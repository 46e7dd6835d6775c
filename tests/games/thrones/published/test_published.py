"""The community's own card file, and decks that players made."""

import json
import re

import pytest

from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.decks.check import check_reading, with_stand_ins
from fourcrowns.games.thrones.decks.octgn import write_octgn
from fourcrowns.games.thrones.decks.read import parse_deck, read_deck
from fourcrowns.games.thrones.published.sets import key, octgn_cycle
from tests.games.thrones.published.invented import PACK
from tests.support.needs import shared

DECKS = {
    "core-stark.o8d": ("stark", None, 7, 45, "core"),
    "core-targaryen.o8d": ("targaryen", None, 7, 45, "core"),
    "core-lannister.o8d": ("lannister", None, 6, 45, "core"),
    "core-baratheon.o8d": ("baratheon", None, 6, 45, "core"),
    "stark-knights.txt": ("stark", "knights-of-the-realm", 7, 60, "standard"),
    "martell-cut-off.txt": ("martell", "kings-of-summer", 0, 26, "standard"),
}


def read(name, library):
    return read_deck(shared(f"thrones/decks/{name}"), library)


def test_every_card_is_read_and_none_shares_a_title_with_a_starter_card(published):
    cards = [each.card for each in published.published.values()]
    assert len(cards) == 1941
    assert sum(published.is_in_cycle(card, "core") for card in cards) == 188
    assert not {key(card.name) for card in cards} & {key(card.name) for card in PACK.cards}


def test_every_card_reads_back_from_its_label(published):
    for card in published.cards.values():
        assert parse_deck(f"1x {published.label(card)}", published).deck.card_ids() == [card.id]


def test_an_octgn_id_names_the_cycle_of_its_card():
    ids = json.loads(shared("thrones/octgn-ids.json").read_text("utf-8"))
    assert [octgn_cycle(code) for code in ids] == [card.rpartition("_")[0] for card in ids.values()]


@pytest.mark.parametrize("name", DECKS)
def test_each_deck_has_its_reading(published, name):
    deck, _ = with_stand_ins(read(name, published))
    size = sum(deck.cards.values())
    assert (deck.house, deck.agenda, len(deck.plots), size, deck.format) == DECKS[name]


@pytest.mark.parametrize(
    ("name", "problems"),
    [
        ("core-stark.o8d", []),
        ("core-targaryen.o8d", []),
        ("core-lannister.o8d", ["it has 6 plots and needs 7"]),
        ("core-baratheon.o8d", ["it has 6 plots and needs 7"]),
        ("martell-cut-off.txt",
         ["it has 26 cards and needs at least 60", "it has 0 plots and needs 7"]),
    ],
)  # fmt: skip
def test_each_deck_has_its_problems(published, name, problems):
    assert check_reading(read(name, published), published).problems == problems


def test_misspelt_and_shared_titles_are_reported_with_their_lines(published):
    reading = read("stark-knights.txt", published)
    found = {
        each.entry.place: ("did you mean" in each.message, {card.name for card in each.choices})
        for each in reading.unread
    }
    assert found == {
        "line 15": (False, {"Ser Jorah Mormont"}),
        "line 22": (True, {"Catelyn Stark"}),
        "line 25": (True, {"Ser Rodrik Cassel"}),
        "line 26": (False, {"Ser Edmure Tully"}),
        "line 29": (False, {"The Blackfish"}),
        "line 31": (False, {"Robb Stark"}),
        "line 43": (False, {"Harrenhal"}),
    }
    assert len(check_reading(reading, published).problems) == len(found)


@pytest.mark.parametrize("name", DECKS)
def test_each_deck_reads_alike_as_people_save_it(published, tmp_path, name):
    text = shared(f"thrones/decks/{name}").read_text("utf-8-sig")
    variants = [
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace("'", "\u2019").encode("cp1252"),
        text.replace("><", ">\n  <").replace("\n", " \n").encode("utf-8-sig"),
    ]
    original = read(name, published)
    for variant in variants:
        (tmp_path / name).write_bytes(variant)
        reading = read_deck(tmp_path / name, published)
        assert (reading.deck, len(reading.unread)) == (original.deck, len(original.unread))


def test_every_card_is_written_for_octgn_with_its_own_id_or_none_and_reads_back(published):
    known = json.loads(shared("thrones/octgn-ids.json").read_text("utf-8"))
    exact = 0
    for card_id, each in published.published.items():
        deck = DeckEntry(name="One", house="greyjoy", plots=[], cards={card_id: 1})
        text = write_octgn(deck, published)
        house, code = re.findall(' id="([^"]*)"', text)
        assert known[house] == "core_214"
        assert code not in known or known[code] in [printing.id for printing in each.printings]
        assert parse_deck(text, published).deck.card_ids() == [card_id]
        exact += code in known
    assert exact == 1200


def test_every_card_of_the_players_decks_is_implemented(published):
    for path in shared("thrones/decks").iterdir():
        assert check_reading(read_deck(path, published), published).unimplemented == []
