import pytest

from fourcrowns import BadInput
from fourcrowns.lab.pack_diff import changes
from fourcrowns.registry import NAMES, find_game


def near(value):
    """Values that a designer might put in its place."""
    if isinstance(value, int):
        yield from (value + 1, value - 1)
    elif isinstance(value, str):
        yield value + "s"
    elif isinstance(value, list):
        yield from ([other, *value[1:]] for other in near(value[0]))
        yield value[::-1]
    else:
        for key in sorted(value, key=lambda key: key == "id"):
            if value[key] not in (None, []):
                yield from (value | {key: other} for other in near(value[key]))


def first_valid(game, packs):
    for pack in packs:
        try:
            return game.load_pack(pack)[0]
        except BadInput:
            continue
    raise AssertionError("no change is valid")


@pytest.mark.parametrize("name", NAMES)
def test_a_change_to_any_part_of_a_pack_is_named_both_ways_round(name):
    game = find_game(name)
    pack = game.load_pack(None)[1].model_dump(mode="json", by_alias=True, exclude_defaults=False)
    assert {*pack, "options"} == game.pack_type.model_fields.keys()  # see packs/test_options.py
    for key in pack.keys() - {"game", "format", "name"}:
        entry = pack[key][0] if isinstance(pack[key], list) else pack[key]
        if isinstance(entry, dict) and "name" in entry:
            other = entry | {"icon": "anvil"}
            values = [[other, *pack[key][1:]] if isinstance(pack[key], list) else other]
            named = f"{entry['name']}: icon from"
        else:
            values, named = near(pack[key]), key
        edited = first_valid(game, (pack | {key: value} for value in values if value != pack[key]))
        for sides in ((None, edited), (edited, None)):
            (change,) = changes(game, *sides)
            assert change.text.startswith(named)


def test_a_field_that_leaves_or_regains_its_default_and_a_decks_counts_are_told():
    game = find_game("thrones")
    pack = game.load_pack(None)[1].model_dump(mode="json", by_alias=True)
    card, deck = pack["cards"][0], pack["decks"][0]
    card["prized"], deck["cards"]["old-greymuzzle"] = 2, 3
    assert [change.text for change in changes(game, pack, None)] == [
        f"{card['name']}: prized from 2 to 0",
        f"{deck['name']}: cards.old-greymuzzle from 3 to 2",
    ]
