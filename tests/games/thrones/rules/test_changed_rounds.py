"""Phases and challenges that cards add, skip, repeat and cut short."""

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import position, side


def test_an_epic_phase_follows_dominance_with_one_challenge_each():
    battle = spell(
        '{ do = "epic_phase", challenge = "power", steps = { do = "change_claim", amount = 2 } }'
    )
    game = position(
        side("one two", hand="spell"), side(power=5), phase="dominance", cards=[battle]
    ).play("play spell")
    assert (game.until("challenge").view()["phase"], game.moves) == (
        "epic",
        ["challenge power 1", "done"],
    )
    assert (game.attack("power", "one").rival.power, game.moves) == (2, ["done"])
    assert game.until("plot").view()["round"] == 2


def test_a_phase_can_be_skipped():
    sloth = spell(
        '{ do = "restrict", rule = "skips_phase", while = { phase = "standing" }, until = "round" }'
    )
    game = position(side("one*", hand="spell"), side(), cards=[sloth]).play("play spell")
    assert game.until("plot")["one"].kneeling


def test_a_phase_can_be_repeated():
    again = spell('{ do = "restrict", rule = "repeats_phase" }')
    game = position(side("one", hand="spell"), side(), phase="dominance", cards=[again]).play(
        "play spell"
    )
    assert game.until("plot").me.power == 2


def test_a_round_can_end_in_the_middle_of_a_challenge():
    doom = make(
        "doom", "event", 'response = "attacks"; card = "character"; effects = { do = "end_round" }'
    )
    tithe = make("tithe", "location", 'passive = "phase_ends"; effects = { do = "gain_gold" }')
    game = (
        position(side("one tithe"), side(hand="doom"), cards=[doom, tithe])
        .attack("power", "one")
        .play("play doom")
    )
    assert (game.asked[1], game.results, game["one"].kneeling, game.me.gold) == (
        "plot",
        [],
        True,
        4,
    )
    assert (game.view()["challenge"], game.rival.discard) == (None, ["doom"])


def test_a_challenge_can_be_made_out_of_turn():
    raid = spell('{ do = "restrict", rule = "may_challenge", challenge = "power", once = true }')
    game = position(side("one two", hand="spell"), side(), phase="draw", cards=[raid]).play(
        "play spell"
    )
    game.play("challenge power 1", "attack one", "done")
    assert game.results == [(0, 1, 0)]
    assert game.until("challenge").me.challenges_left == ["military", "intrigue", "power"]
