from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, offered


def test_roberts_loyalists_are_stronger_against_another_great_house():
    for house, strength in (("stark", 5), ("baratheon", 3), ("neutral", 3)):
        game = table("roberts-loyalists", side(house=house))
        assert game["roberts-loyalists"].strength == 3
        assert game.attack("power", "roberts-loyalists").results == [(0, strength, 0)]


def test_the_kings_ground_stands_its_location_after_a_won_attack():
    game = table("one hut*+the-kings-ground well*").attack("power", "one")
    assert choices(game) == ["hut"]
    assert not game.play("stand hut")["hut"].kneeling


def test_melisandre_bwb_takes_a_power_and_kills_for_the_last():
    for power, dead in ((1, ["one"]), (2, [])):
        game = table("melisandre-bwb two:1", f"one*:{power}").attack("intrigue", "melisandre-bwb")
        assert (game.play("use melisandre-bwb")["melisandre-bwb"].power, game.rival.dead) == (
            2,
            dead,
        )
    game = table("melisandre-bwb", "one*:1").attack("power", "melisandre-bwb")
    assert not offered(game, "use melisandre-bwb")


def test_wicked_seductress_kneels_one_without_intrigue_as_she_kneels():
    game = table("wicked-seductress", "one only-power").attack("power", "wicked-seductress")
    game.play("use wicked-seductress")
    assert (game["only-power"].kneeling, game["one"].kneeling) == (True, False)


def test_intolerant_priest_needs_three_other_asshai():
    priest = table("intolerant-priest a-asshai a-asshai a-asshai")["intolerant-priest"]
    assert (priest.strength, priest.crests, "military" in priest.icons) == (3, ["holy"], True)
    assert (
        table("intolerant-priest a-asshai a-asshai", "a-asshai")["intolerant-priest"].strength == 2
    )


def test_altar_of_fire_picks_a_discard_after_a_holy_intrigue():
    sides = side("altar-of-fire a-holy one", plot="calm"), side(hand="two three")
    game = table(*sides).attack("intrigue", "a-holy").play("use altar-of-fire", "choose three@1")
    assert (game.rival.hand, game["altar-of-fire"].kneeling) == (["two"], True)
    assert not offered(table(*sides).attack("intrigue", "one"), "use altar-of-fire")


def test_ser_eldon_estermont_is_met_only_by_those_with_as_much_power():
    sides = "ser-eldon-estermont:2 four", "one:1 two:2"
    assert choices(table(*sides).attack("power", "ser-eldon-estermont")) == ["two"]
    assert choices(table(*sides).attack("power", "four")) == ["one", "two"]


def test_black_amethysts_make_an_asshai_deadly():
    assert table("a-asshai+black-amethysts")["a-asshai"].keywords == ["deadly"]


def test_masseys_hook_stands_a_character_with_stealth():
    game = table("masseys-hook a-stealth* one*").play("use masseys-hook")
    assert (game["a-stealth"].kneeling, game["one"].kneeling) == (False, True)


def test_shadow_enchantress_arms_every_asshai_by_the_cards_in_shadows():
    game = table(
        side("shadow-enchantress one", shadows="a-shadow"), side("a-asshai", shadows="a-shadow")
    )
    assert [game[each].strength for each in ("shadow-enchantress", "a-asshai", "one")] == [5, 4, 1]
    assert game["shadow-enchantress"].icons == ["military", "intrigue"]
    assert table("shadow-enchantress")["shadow-enchantress"].icons == ["intrigue"]


def test_knight_of_summerhall_is_raised_by_a_holy_character():
    game = table(side("a-holy", dead="knight-of-summerhall")).play("use knight-of-summerhall")
    assert (game.me.play, game["a-holy"].kneeling) == (["a-holy", "knight-of-summerhall"], True)
    assert not offered(table(side("one", dead="knight-of-summerhall")), "use knight-of-summerhall")


def test_bound_by_the_light_replaces_its_host_with_no_dearer_an_asshai():
    rival = side("a-asshai*+bound-by-the-light", deck="intolerant-priest wicked-seductress one")
    game = table("one", rival).attack("military", "one").play("use bound-by-the-light")
    assert choices(game) == ["intolerant-priest"]
    assert game.play("choose intolerant-priest").rival.play == ["intolerant-priest"]


def test_fanatic_converts_anyone_and_strengthens_the_holy():
    game = table("two+fanatic a-holy+fanatic")
    assert (game["two"].strength, game["a-holy"].strength) == (2, 3)
    assert choices(game.attack("power", "two a-holy").until("stand")) == ["a-holy"]
    test = spell('{ do = "kneel", cards = { trait = "Asshai", has = "holy" } }')
    game = table(side("two+fanatic one", hand="spell"), cards=[test]).play("play spell")
    assert (game["two"].kneeling, game["one"].kneeling) == (True, False)


def test_king_roberts_debt_draws_for_the_renown_of_that_challenge():
    game = table(side("a-renown a-renown one two", hand="king-roberts-debt king-roberts-debt"))
    game.attack("power", "a-renown a-renown one").play("play king-roberts-debt")
    assert game.me.hand.count("filler") == 2
    assert not offered(game.attack("intrigue", "two"), "play king-roberts-debt")
