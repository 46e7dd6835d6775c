import pytest

from tests.games.thrones.position import card, side
from tests.games.thrones.published.tables import (
    dominance,
    offered,
    table,
)


def test_heart_of_the_stag_gives_a_baratheon_strength_and_renown():
    game = table(side("vanguard-lancer one", hand="heart-of-the-stag")).attack(
        "power", "vanguard-lancer one"
    )
    game.play("play heart-of-the-stag").settle()
    assert (game.results, game["vanguard-lancer"].power) == ([(0, 5, 0)], 1)


def test_superior_claim_needs_a_power_win_by_four():
    mine = side("four three", hand="superior-claim")
    assert table(mine).attack("power", "four").play("play superior-claim").me.power == 3
    assert not offered(table(mine).attack("power", "three"), "play superior-claim")


@pytest.mark.parametrize(("answer", "back"), [("no", ["one"]), ("yes", [])])
def test_narrow_escape_undoes_this_phases_deaths_unless_a_hand_is_discarded(answer, back):
    game = table(side("five", hand="two"), side("one*", hand="narrow-escape", dead="one three"))
    game.attack("military", "five").play("play narrow-escape", answer)
    assert (game.rival.play, game.me.hand_size) == (back, len(back))


def test_ser_preston_greenfield_kotst_cuts_hands_to_four():
    game = dominance(side("ser-preston-greenfield-kotst", hand="one " * 3), side(hand="two " * 6))
    game.play("use ser-preston-greenfield-kotst", "choose two", "choose two")
    assert (game.me.hand_size, game.rival.hand_size) == (3, 4)


def test_fanatical_follower_counts_the_roads():
    roads = [card(road, "location", name=f"The {road.title()}") for road in ("roseroad", "searoad")]
    game = table("fanatical-follower roseroad hut", "searoad", cards=roads)
    assert game["fanatical-follower"].strength == 3


def test_knighted_makes_a_knight():
    game = table("myrcella-lannister-kotse one+knighted").play("use myrcella-lannister-kotse")
    assert (game["one"].strength, game["one"].keywords) == (2, ["stealth"])


def test_kings_pavillion_strengthens_those_who_stand():
    game = table("kings-pavillion one*", "two")
    assert (game["one"].strength, game["two"].strength) == (1, 5)
