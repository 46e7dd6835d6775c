from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_painted_dogs_give_more_to_the_smallest_hand():
    for hand, strength in (("two", 5), ("", 3)):
        game = table("painted-dogs one", side(hand="two"), side(hand=hand))
        assert game.play("use painted-dogs", "choose one")["one"].strength == strength


def test_fog_of_war_keeps_down_a_character_of_each_players_choice():
    game = dominance(side("one*", hand="fog-of-war"), "two* three*").play("play fog-of-war")
    assert (game.asked[0], choices(game)) == (1, ["three", "two"])
    game.play("choose two").until("plot")
    assert [game[each].kneeling for each in ("one", "two", "three")] == [True, True, False]


def test_timett_son_of_timett_shields_kneeling_clansmen():
    game = table(side(hand="do-kill"), "timett-son-of-timett a-clansman* one*").play("play do-kill")
    assert choices(game) == ["one", "timett-son-of-timett"]


def test_the_burned_men_raise_claim_against_a_larger_hand():
    for hand, left in (("one", 1), ("", 2)):
        game = table("the-burned-men", side(hand=hand, power=3))
        assert game.attack("power", "the-burned-men").rival.power == left


def test_vale_scavenger_kneels_its_host_for_any_player_to_draw():
    game = table("a-clansman+vale-scavenger").play("use vale-scavenger", "seat 1")
    assert (game.me.hand_size, game.rival.hand_size, game["a-clansman"].kneeling) == (0, 1, True)


def test_ill_begotten_spoils_raise_claim_against_a_larger_hand():
    for attacker, hand, left in (("one", "one", 1), ("one", "", 2), ("two", "one", 2)):
        game = table("one+ill-begotten-spoils two", side(hand=hand, power=3))
        assert game.attack("power", attacker).rival.power == left


def test_tribeless_vagabond_trades_a_card_for_an_icon():
    game = table(side("tribeless-vagabond", hand="one")).play(
        "use tribeless-vagabond", "choose one", "option 3"
    )
    assert (game["tribeless-vagabond"].icons, game.me.discard) == (["military", "power"], ["one"])
    assert not offered(game, "use tribeless-vagabond")


def test_tyrions_thug_trades_a_card_to_stand_or_kneel_its_host():
    game = table(side("a-clansman+tyrions-thug", hand="one two"))
    assert game.play("use tyrions-thug", "choose one")["a-clansman"].kneeling
    assert not game.play("use tyrions-thug", "choose two")["a-clansman"].kneeling


def test_shagga_son_of_dolf_lets_kneeling_clansmen_defend_military_only():
    game = table("one two", "shagga-son-of-dolf* a-clansman* three*").attack("power", "one")
    assert game.results == [(0, 1, 0)]
    assert choices(game.attack("military", "two")) == ["a-clansman", "shagga-son-of-dolf"]
    assert choices(table("shagga-son-of-dolf* one").play("challenge military 1")) == ["one"]


def test_hidden_vale_pass_adds_a_clansman_for_one_attack():
    game = table(side("hidden-vale-pass one", hand="a-clansman two"), "five")
    assert not offered(game, "use hidden-vale-pass")
    game.attack("power", "one").play("use hidden-vale-pass")
    assert choices(game) == ["a-clansman"]
    assert (game.play("choose a-clansman")["a-clansman"].kneeling, game.strengths) == (True, (3, 0))
    assert game.defend().settle().me.discard == ["a-clansman"]
    game = table("one", side("hidden-vale-pass", hand="a-clansman")).attack("power", "one")
    assert not offered(game, "use hidden-vale-pass")


def test_mountain_camp_brings_one_clansman_cheap_and_kneeling():
    game = marshalling(side("mountain-camp", hand="a-knight a-clansman a-clansman", gold=4))
    game.play("use mountain-camp", "marshal a-knight", "marshal a-clansman", "marshal a-clansman")
    kneeling = [each["kneeling"] for each in game.view()["pieces"] if each["type"] == "character"]
    assert (kneeling, game.me.gold) == ([False, True, False], 0)


def test_campfire_mime_has_the_traits_of_your_other_characters():
    assert (
        table(side("campfire-mime a-wildling", agenda="the-last-giants"))["campfire-mime"].strength
        == 3
    )
    assert (
        table(side("campfire-mime", agenda="the-last-giants"), "a-wildling")[
            "campfire-mime"
        ].strength
        == 2
    )


def test_tyrions_enforcers_fight_kneeling_for_the_smaller_hand():
    game = table("tyrions-enforcers*", side(hand="one")).until("challenge")
    assert game.moves == ["challenge military 1", "done"]
    assert table("tyrions-enforcers*").until("challenge").moves == ["done"]


def test_rise_of_the_mountain_clans_lets_kneeling_clansmen_attack():
    game = table(side("a-clansman* one*", hand="rise-of-the-mountain-clans")).play(
        "play rise-of-the-mountain-clans"
    )
    assert game.until("challenge").play("challenge military 1").moves == ["attack a-clansman"]


def test_son_of_the_mist_claims_power_as_a_hand_empties():
    game = table("son-of-the-mist", side(hand="boon boon")).play("play boon")
    assert "use son-of-the-mist" not in game.moves
    assert game.play("play boon", "use son-of-the-mist")["son-of-the-mist"].power == 1
