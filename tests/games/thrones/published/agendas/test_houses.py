import pytest

from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    drawing,
    offered,
    opening,
    table,
)


def test_the_siege_of_winterfell_claims_power_only_in_military_challenges():
    game = table(side("one two three", agenda="the-siege-of-winterfell"))
    assert not offered(game.attack("intrigue", "one"), "use the-siege-of-winterfell")
    assert game.me.power == 0
    assert game.attack("military", "two").play("use the-siege-of-winterfell").me.power == 1 + 2
    assert game.until("plot").me.power == 3  # none for dominance


@pytest.mark.parametrize(("preset", "theirs", "mine"), [("official", 2, 1), ("casual", 0, 0)])
def test_the_siege_of_winterfell_may_still_move_power(preset, theirs, mine):
    game = table(side("one", agenda="the-siege-of-winterfell"), side(power=theirs), preset=preset)
    assert game.attack("power", "one").me.power == mine


def test_the_power_behind_the_throne_gives_a_second_intrigue_at_a_risk():
    def lost(kind):
        game = table(side("one", agenda="the-power-behind-the-throne"), "five")
        assert sorted(game.me.challenges_left) == ["intrigue", "intrigue", "military", "power"]
        return game.attack(kind, "one").defend("five")

    assert lost("intrigue").play("option 1").rival.hand_size == 1
    assert lost("intrigue").play("option 2").rival.power == 1
    assert lost("power").asked[1] != "either"


def test_a_noble_cause_trades_a_card_for_renown():
    cheap, dear = (
        character(name, 1, house="baratheon", cost=n) for n, name in enumerate(["page", "heir"], 1)
    )
    game = drawing(side("page heir varys", agenda="a-noble-cause"), cards=[cheap, dear])
    assert (game.me.hand_size, game.rival.hand_size) == (1, 2)
    assert [game[each].keywords for each in ("page", "heir", "varys")] == [
        [],
        ["renown"],
        ["stealth"],
    ]


@pytest.mark.parametrize(("option", "left"), [("option 1", "intrigue"), ("option 2", "military")])
def test_heir_to_the_iron_throne_trades_a_challenge_for_a_second_power(option, left):
    game = opening(side(deck="one " * 50, agenda="heir-to-the-iron-throne"))
    game.play(option, "place one", "done", "done", "plot lull", "plot lull", "seat 0").until(
        "challenge"
    )
    assert game.moves == [f"challenge {left} 1", "challenge power 1", "done"]
    assert game.me.challenges_left.count("power") == 2


@pytest.mark.parametrize(
    ("defender", "dead"), [("one", ([], ["one"])), ("three", (["two"], [])), ("two", ([], []))]
)
def test_the_old_way_kills_a_participant_of_the_weaker_side(defender, dead):
    game = table(side("two five", agenda="the-old-way"), f"{defender} four")
    game.attack("power", "two").defend(defender).settle()
    assert (game.me.dead, game.rival.dead) == dead


@pytest.mark.parametrize(("theirs", "hands"), [("", (0, 2)), ("one", (0, 0)), ("one two", (2, 0))])
def test_bloodthirst_draws_for_whoever_has_the_fewest_characters(theirs, hands):
    game = table(side("one", agenda="bloodthirst"), theirs).until("plot")
    assert (game.me.hand_size, game.rival.hand_size) == hands
