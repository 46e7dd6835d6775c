import tomllib

import pytest

from fourcrowns.errors import BadInput
from fourcrowns.packs.numbers import find_numbers, with_numbers
from fourcrowns.registry import find_game

RACE, CROWN, BARROW = "call-of-the-cards", "for-a-crown", "old-kings-crown"


def as_written(name):
    game = find_game(name)
    data = tomllib.loads(game.builtin_packs()[game.default_pack].read_text("utf-8"))
    return game, data, game.load_pack(None)[1]


@pytest.mark.parametrize(
    ("game", "name", "found"),
    [
        (RACE, "Target-VP", {"target_vp": 5}),
        (RACE, "companions.Ring of Courage.cost", None),
        (RACE, "artifacts.Ring of Courage.cost", {"artifacts.ring.cost": 4}),
        (RACE, "companions.1.draws", {"companions.rogue.draws": 0}),
        (RACE, "quests.patrol.copies", {"quests.patrol.copies": 1}),
        (RACE, "starting_hand", {"starting_hand": 5}),
        (RACE, "starting_hand.*", {"starting_hand.1": 5, "starting_hand.2": 5}),
        (RACE, "artifacts.crown.peek", None),
        (RACE, "format", None),
        (CROWN, "gallery.2.scandal", {"gallery.2.scandal": 1}),
        (CROWN, "mercenaries.page.effects.amount", {"mercenaries.page.effects.1.amount": 1}),
        (BARROW, "king.health", {"king.health.1": 5, "king.health.2": 7, "king.health.3": 9}),
        (BARROW, "king.damage", {"king.damage": 4}),
        (BARROW, "heroes.knight.uses", {"heroes.knight.uses": None}),
        ("thrones", "decks.stark.cards.pale-rook", {"decks.stark.cards.pale-rook": 2}),
        (
            "thrones",
            "cards.wayside-inn.abilities.effects.amount",
            {"cards.wayside-inn.abilities.1.effects.1.amount": 1},
        ),
    ],
)
def test_a_name_finds_its_numbers_and_they_can_be_set(game, name, found):
    game, data, pack = as_written(game)
    if found is None:
        with pytest.raises(BadInput, match=name):
            find_numbers(pack, name)
        return
    numbers = find_numbers(pack, name)
    assert {number.name: number.value for number in numbers} == found
    changed = game.check_pack(with_numbers(data, pack, dict.fromkeys(numbers, 3)), "changed")
    assert {number.value for number in find_numbers(changed, name)} == {3}
    assert data == as_written(game.name)[1]


def test_a_star_passes_over_cards_that_cannot_have_the_field():
    pack = as_written("thrones")[2]
    ids = {number.name.split(".")[1] for number in find_numbers(pack, "cards.*.claim")}
    assert ids == {card.id for card in pack.cards if card.type == "plot"}


def test_only_what_changed_is_spelt_differently():
    _, data, pack = as_written(RACE)
    (both,), (second,) = (find_numbers(pack, n) for n in ("starting_hand", "starting_hand.2"))
    assert with_numbers(data, pack, {both: 6}) == data | {"starting_hand": 6}
    assert with_numbers(data, pack, {second: 6}) == data | {"starting_hand": [5, 6]}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("companions.captian.cost", "companions has no 'captian': did you mean 'captain'"),
        ("companions.*.cots", "did you mean 'cost'"),
        ("companions.captain", "such as companions.captain.copies"),
        ("captain.cost", "did you mean 'companions.captain.cost'"),
        ("Ring of Courage.cost", "did you mean 'artifacts.Ring of Courage.cost'"),
        ("companions.cost", r"did you mean 'companions\.\*\.cost'"),
        ("cost", r"did you mean 'companions\.\*\.cost' or 'artifacts\.\*\.cost'"),
        ("gold.1", "gold has no '1'"),
        ("", "the pack has no ''"),
    ],
)
def test_a_wrong_name_says_where_it_went_wrong(name, cause):
    with pytest.raises(BadInput, match=cause):
        find_numbers(as_written(RACE)[2], name)
