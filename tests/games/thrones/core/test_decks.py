"""The four Core decks, held to all that every game must do."""

import inspect
import re
from functools import cache
from pathlib import Path

import pytest

from benchmarks.thrones_sweep import core_decks
from fourcrowns.games.thrones.card_text import ability_text
from fourcrowns.games.thrones.community.card_file import behaviours
from tests.games import test_conformance as conformance
from tests.games.thrones.core.tables import core_cards
from tests.support.needs import shared

TABLES = [
    ("official", "stark lannister"),
    ("casual", "baratheon targaryen"),
    ("official", "targaryen baratheon lannister stark"),
]
CHECKS = [
    check
    for name, check in vars(conformance).items()
    if name.startswith("test_") and "case" in inspect.signature(check).parameters
]


@cache
def decks():
    return core_decks(shared("thrones"))


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("test_"))
@pytest.mark.parametrize(("preset", "houses"), TABLES)
def test_conformance(check, preset, houses):
    setup = [decks()[house] for house in houses.split()]
    check(conformance.Case("thrones", len(setup), preset, setup=setup))


def test_the_decks_hold_the_whole_set_and_no_card_lacks_its_ability():
    held = {card["id"] for deck in decks().values() for card in deck["definitions"]}
    assert held == set(core_cards()) >= set(behaviours())
    assert (len(held), len(held - set(behaviours()))) == (188, 16)
    assert [card.id for card in core_cards().values() if card.unimplemented] == []


def test_every_ability_can_be_put_into_words():
    for card in core_cards().values():
        for ability in card.abilities:
            assert "{" not in ability_text(ability, card.type)


def test_every_card_with_an_ability_is_in_a_test():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    assert set(behaviours()) <= set(re.findall(r"[a-z][a-z-]*", tests))
