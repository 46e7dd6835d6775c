import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import marshalling, offered, price, table

REDUCERS = [
    ("house-tully-recruiter", "robb-stark", "godswood", 1),
    ("illyrios-man", "drogon", "great-pyramid", 1),
    ("northern-fiefdoms", "winterfell-castle", "hut", 1),
    ("western-fiefdoms", "lannisport", "hut", 1),
    ("stormlands-fiefdoms", "great-hall", "hut", 1),
    ("eastern-fiefdoms", "great-pyramid", "hut", 1),
    ("godswood", "robb-stark", "winterfell-castle", 2),
    ("hall-of-heroes", "bronn", "lannisport", 2),
    ("great-hall", "melisandre", "dragonstone-port", 2),
    ("great-pyramid", "drogon", "varys", 2),
    ("narrow-sea", "robb-stark", "bronn", 2),
    ("narrow-sea", "melisandre", "drogon", 2),
    ("sunset-sea", "bronn", "robb-stark", 2),
    ("summer-sea", "drogon", "bronn", 2),
    ("street-of-steel", "ghost", "varys", 1),
    ("shadowblack-lane", "varys", "ghost", 1),
    ("street-of-sisters", "varys", "ghost", 1),
]
CHAMBERS = [
    "lord-eddards-chambers",
    "queen-cerseis-chambers",
    "king-roberts-chambers",
    "khal-drogos-tent",
]
GUARDS = [
    "winterfell-honor-guard",
    "lannisport-honor-guard",
    "highgarden-honor-guard",
    "dothraki-honor-guard",
]


@pytest.mark.parametrize(("reducer", "cheaper", "same", "saving"), REDUCERS)
def test_a_reducer_lowers_the_cost_of_its_kind(reducer, cheaper, same, saving):
    game = marshalling(side(reducer, hand=f"{cheaper} {same}", gold=20))
    before = price(game, cheaper), price(game, same)
    game.play(f"use {reducer}")
    assert (price(game, cheaper) + saving, price(game, same)) == before
    assert game.me.discard == [reducer] if reducer.endswith("sea") else game[reducer].kneeling


@pytest.mark.parametrize("chambers", CHAMBERS)
@pytest.mark.parametrize(("answer", "kind"), [("yes", "attachment"), ("no", "location")])
def test_chambers_may_be_played_on_the_house_card(chambers, answer, kind):
    game = marshalling(side(hand=chambers, gold=3), "captain-groleo")
    game.play(f"marshal {chambers}", answer)
    assert (game[chambers].type, game.me.income, game.me.influence) == (kind, 1, 1)
    assert offered(game, "use captain-groleo") == (kind == "attachment")


@pytest.mark.parametrize("guard", GUARDS)
def test_an_honor_guard_comes_home_once_it_has_won_for_its_host(guard):
    game = table("one", side(hand=guard)).play(f"use {guard}")
    game.attack("power", "one").settle()
    assert game[guard].controller == 0
    game.attack("military", guard).settle()
    assert (game[guard].controller, game.view()["lasting"]) == (1, [])


def test_an_honor_guard_that_dies_leaves_nothing_waiting():
    game = table(side("five", hand="dothraki-honor-guard")).play("use dothraki-honor-guard")
    game.attack("military", "five").defend().settle()
    assert (game.me.dead, game.view()["lasting"]) == (["dothraki-honor-guard"], [])
