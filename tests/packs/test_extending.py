"""A pack that extends a built-in one."""

import pytest

from fourcrowns.errors import BadInput
from fourcrowns.lab.pack_diff import changes
from fourcrowns.registry import NAMES, find_game

CARDS = find_game("call-of-the-cards")


def expansion(game=CARDS, **fields):
    return {"game": game.name, "Extends": game.default_pack, "name": "More", **fields}


@pytest.mark.parametrize("name", NAMES)
def test_an_empty_expansion_is_the_built_in_pack_and_is_stored_whole(name):
    game = find_game(name)
    stored = game.prepare(pack=expansion(game)).pack
    assert "extends" not in stored
    assert changes(game, None, stored) == []


def test_a_known_id_changes_its_card_and_a_new_one_adds_a_card():
    squire = {"id": "squire", "name": "Squire", "copies": 1, "cost": 1, "power": 1}
    pack = expansion(GOLD=11, Companions=[squire, {"id": "Shadow Thief", "Cost": 2}])
    assert [change.text for change in changes(CARDS, None, pack)] == [
        "gold from 10 to 11",
        "Shadow Thief: cost from 1 to 2",
        "Squire: new",
    ]


def test_a_lone_table_keeps_the_fields_that_are_not_given():
    game = find_game("old-kings-crown")
    (change,) = changes(game, None, expansion(game, king={"speed": 3}))
    assert change.text == "Old King: speed from 2 to 3"


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"Extends": "standard"}, "extends: unknown built-in pack 'standard'.*standard-1"),
        ({"Extends": ["standard-1"]}, "extends: unknown built-in pack"),
        ({"companions": [{"id": "rogue", "powr": 2}]}, "companions 'rogue': unknown field 'powr'"),
        ({"companions": [{"id": "rouge", "power": 2}]}, "companions 'rouge', name: is missing"),
        ({"companions": [{"id": "rogue"}, {"id": "rogue"}]}, "companions 'rogue'"),
        ({"companions": [3]}, "companions number 9"),
    ],
)
def test_its_mistakes_are_named(fields, why):
    with pytest.raises(BadInput, match=why):
        CARDS.prepare(pack=expansion() | fields)
