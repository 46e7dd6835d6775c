from tests.games.thrones.position import position, side
from tests.games.thrones.starter.tables import case, lose

ON_A_HOST = {
    "heirloom-greatsword": {"strength": 3, "keywords": ["deadly", "stalwart"]},
    "gilded-fetters": {"notes": ["cannot attack"]},
    "thunder-maul": {"strength": 3, "keywords": ["vigilant", "stalwart"]},
    "smouldering-brand": {"leaving": True, "strength": 0},
    "boarding-hook": {"strength": 3, "naval": ["military"]},
    "slow-venom": {"strength": 1, "keywords": [], "blank": True},
    "hidden-dirk": {"strength": 4, "keywords": ["stealth", "stalwart"]},
}


@case(*ON_A_HOST)
def test_it_changes_its_host(name):
    game = position(side(f"barrow-sentinel+{name}", always_ask=True), side())
    if game.asked[1] == "save":
        game.play("pass")
    assert ON_A_HOST[name].items() <= vars(game["barrow-sentinel"]).items()


@case("sworn-shield")
def test_it_saves_its_host(name):
    game = lose("military", side(f"one+{name}")).play(f"use {name}")
    assert (game.rival.play, game.rival.discard) == (["one"], [name])
