import pytest

import fourcrowns
from fourcrowns.games.thrones.features import talents as t
from fourcrowns.registry import find_game


def talents_with(ability):
    """Of a starter character, once this is its only ability."""
    game = find_game("thrones")
    pack = game.load_pack(None)[1].model_dump(mode="json", by_alias=True, exclude_defaults=True)
    deck = pack["decks"][0]
    card = next(c for c in pack["cards"] if c["type"] == "character" and c["id"] in deck["cards"])
    for each in pack["cards"]:
        each["abilities"] = [ability] if each is card else []
    match = fourcrowns.new_match("thrones", pack=pack, setup=[deck["id"]] * 2)
    (found,) = {t.talents_of(each) for each in match.ruleset.box.cards} - {0} or {0}
    return found


THEIRS = {"type": "character", "controller": "opponents"}


@pytest.mark.parametrize(
    ("ability", "talents"),
    [
        ({"action": "any", "effects": {"do": "gain_gold"}}, t.BRINGS_GOLD),
        ({"action": "any", "effects": {"do": "kill", "choose": THEIRS}}, t.REMOVES_CARDS),
        ({"action": "any", "effects": {"do": "kneel", "choose": THEIRS}}, t.HINDERS_CARDS),
        (
            {"response": "won_challenge", "effects": {"do": "draw"}},
            t.ANSWERS_A_WIN | t.BRINGS_CARDS,
        ),
        (
            {"action": "any", "costs": {"do": "kill", "cards": "this"}, "effects": {"do": "draw"}},
            t.BRINGS_CARDS,
        ),
    ],
    ids=["gold", "kill", "kneel", "reward for a win", "a cost is no talent"],
)
def test_an_ability_is_known_by_what_it_does(ability, talents):
    assert talents_with(ability) == talents
