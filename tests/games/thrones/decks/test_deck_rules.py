import tomllib

import pytest

from fourcrowns.games.thrones.content.deck import DeckEntry, deck_problems
from fourcrowns.games.thrones.decks.check import check_deck, check_reading
from fourcrowns.games.thrones.decks.read import parse_deck, read_deck
from fourcrowns.games.thrones.decks.write import write_deck
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.published.card_file import DECK_RULES
from tests.games.thrones.position import PACK, card
from tests.support.needs import shared

PLOTS = [
    "Summoning Season", "Mutual Cause", "Uneasy Truce", "Rains of Autumn", "Good for the Gander",
    "Blockade", "Fleeing to the Wall", "Drunken Allegations", "Mutual Blackmail", "Planning Ahead",
]  # fmt: skip
PLAIN = [each for each in PACK.cards if each.type != "event" and each.copies_allowed == 3]
WILDLINGS = "The Free Folk\nThe Last Giants\nBlood of the First Men"


def deck(more, plots=7, cards=60, house="House Stark"):
    usable = [each for each in PLAIN if not each.house_only][: cards // 3]
    return "\n".join([house, *PLOTS[:plots], *(f"3x {each.name}" for each in usable), more])


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        (deck(WILDLINGS), []),
        (deck("The Rangers\nThe Builders\nThe Stewards"), []),
        (deck("The Rangers\nThe Free Folk"), ["'The Free Folk' makes a second agenda"]),
        (deck("The Rangers\nThe Rangers"), ["'The Rangers' makes a second agenda"]),
        (deck("Defiance", plots=10), []),
        (deck("Defiance"), ["it has 7 plots and needs 10"]),
        (deck("Betrayal at the Wall"), []),
        (deck("Betrayal at the Wall", plots=6), ["it has 7 plots and needs 8"]),
        (deck("Defiance\nBetrayal at the Wall", plots=10), []),
        (deck("City of Shadows\nAbandoned Forge"), []),
        (deck("Abandoned Forge"), ["Abandoned Forge is only for House Baratheon"]),
        (deck("City of Shadows\nThe Lion's Will"), ["is only for House Lannister"]),
        (deck("The Long Voyage", house="Neutral"), ["it has 60 cards and needs at least 85"]),
        (deck("The Long Voyage", house="Neutral", cards=87), []),
        (deck("The Long Voyage", cards=87), ["The Long Voyage may not be in a Stark deck"]),
        (deck("The Old Way"), ["The Old Way is only for House Greyjoy"]),
        (deck("Dark Wings, Dark Words\nMuster", cards=75), []),
        (deck("Dark Wings, Dark Words\n2x Muster"),
         ["it has 62 cards and needs at least 75", "it has 2 copies of Muster and may have 1"]),
    ],
    ids=range(18),
)  # fmt: skip
def test_cards_change_the_rules_for_their_deck(published, text, problems):
    found = check_reading(parse_deck(text, published), published).problems
    assert len(found) == len(problems), found
    assert all(part in problem for part, problem in zip(problems, found, strict=True))


def test_several_agendas_are_written_and_read_back(published):
    first = parse_deck(deck(WILDLINGS), published).deck
    again = parse_deck(write_deck(first, published), published).deck
    assert len(first.agendas) == 3
    assert sorted(again.agendas) == sorted(first.agendas)


def test_every_deck_rule_is_on_a_published_card(published):
    assert all(published.cards[each].deck_rules for each in tomllib.loads(DECK_RULES.read_text()))


def test_a_deck_from_one_house_box_has_a_format_of_its_own(published):
    reading = read_deck(shared("thrones/decks/greyjoy-intro.o8d"), published)
    assert (reading.deck.format, check_reading(reading, published).problems) == ("box", [])
    mixed = reading.deck.model_copy(update={"cards": reading.deck.cards | {"shae": 1}})
    assert check_deck(mixed, published).problems == [
        "with Shae from outside Kings of the Sea, it needs at least 60 cards"
    ]


def test_a_packs_own_cards_may_have_deck_rules():
    rules = {"agenda_group": "Oath", "plots": 5}
    oaths = [card(name, "agenda", deck_rules=rules) for name in ("first", "second")]
    cards = PACK.cards_by_id | {each.id: each for each in [*oaths, card("lone", "agenda")]}
    starter = PACK.decks[0].model_dump(include={"name", "house", "plots", "cards"})

    def problems(*agendas):
        return deck_problems(
            DeckEntry(**starter, agenda=agendas[0], more_agendas=agendas[1:]), cards
        )

    assert problems("first", "second") == ["it has 7 plots and needs 5"]
    assert "it cannot have First and Lone together" in problems("first", "lone")
    assert card_text(oaths[0]) == [
        "Your plot deck has 5 cards. You may have any number of Oath agendas."
    ]
