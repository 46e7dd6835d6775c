"""The four Core decks, held to all that every game must do."""

import inspect
from functools import cache

import pytest

from benchmarks.thrones_sweep import core_decks
from tests.games import test_conformance as conformance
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


def test_the_decks_hold_the_whole_set_and_no_card_lacks_its_ability(published):
    core = [card for card in published.cards.values() if published.is_in_cycle(card, "core")]
    held = {card["id"] for deck in decks().values() for card in deck["definitions"]}
    assert held == {card.id for card in core}
    assert [card.id for card in core if card.unimplemented] == []
