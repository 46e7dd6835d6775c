from tests.games.thrones.invent import make
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import offered, price


def test_rakharo_bwb_and_aggo_bwb_plunder_when_only_dothraki_attack():
    sides = "rakharo-bwb aggo-bwb a-dothraki one", side(hand="two", power=2)
    game = table(*sides).attack("military", "a-dothraki").play("use rakharo-bwb", "use aggo-bwb")
    assert (game.rival.discard, game.rival.power, game.me.power) == (["two"], 1, 2)
    assert table(*sides).attack("military", "a-dothraki one").asked[1] == "challenge"


def test_drogos_horde_costs_less_for_each_dothraki_of_yours():
    game = marshalling(side("a-dothraki a-dothraki one", hand="drogos-horde", gold=6), "a-dothraki")
    assert price(game, "drogos-horde") == 4 + 1  # with the Neutral House's penalty


def test_bitter_crone_forbids_saves_in_military_challenges():
    game = table(side("bitter-crone one", hand="do-kill"), "the-stark*+the-stark+the-stark")
    game.play("play do-kill", "choose the-stark", "save the-stark")
    assert game.attack("military", "one").rival.dead == ["the-stark"]


def test_rakharos_arakh_counts_the_enemy_dead_and_makes_rakharo_deadly():
    game = table(
        side("a-dothraki+rakharos-arakh", dead="one"), side(dead="one hut"), side(dead="two")
    )
    assert (game["a-dothraki"].strength, game["a-dothraki"].keywords) == (4, [])
    assert "deadly" in table("rakharo-bwb+rakharos-arakh")["rakharo-bwb"].keywords


def test_vaes_dothrak_bwb_offers_three_spoils_of_a_dothraki_attack():
    sides = "vaes-dothrak-bwb a-dothraki one", side(hand="two", power=1)
    for option, after in ((1, (1, 1, 1)), (2, (0, 0, 1)), (3, (0, 1, 0))):
        game = (
            table(*sides)
            .attack("military", "a-dothraki")
            .play("use vaes-dothrak-bwb", f"option {option}")
        )
        assert (game.me.hand_size, game.rival.hand_size, game.rival.power) == after
    assert not offered(table(*sides).attack("military", "one"), "use vaes-dothrak-bwb")


def test_deadly_khalasar_stands_the_dothraki_after_a_kill_for_claim():
    sides = side("a-dothraki one*", hand="deadly-khalasar do-kill"), "two*"
    game = table(*sides).attack("military", "a-dothraki").play("play deadly-khalasar")
    assert (game["a-dothraki"].kneeling, game["one"].kneeling) == (False, True)
    game = table(side("a-dothraki*", hand="deadly-khalasar do-kill"), "two")
    assert not offered(game.play("play do-kill", "choose two"), "play deadly-khalasar")


def test_aggos_bow_kills_a_defender_and_in_aggos_hands_allows_no_save():
    for host, saveable in (("a-dothraki", True), ("aggo-bwb", False)):
        game = table(side(f"{host}+aggos-bow", plot="calm"), "the-stark+the-stark")
        game.attack("military", host).defend("the-stark").play("use aggos-bow")
        assert ("save the-stark" in game.moves, game.rival.dead == []) == (saveable, saveable)
    game = table("a-dothraki+aggos-bow", "one").attack("power", "a-dothraki").defend("one")
    assert not offered(game, "use aggos-bow")


def test_wedding_feast_follows_an_intrigue_and_a_power_win():
    game = table(side("one two a-dothraki drogos-horde", hand="wedding-feast")).attack(
        "power", "one"
    )
    assert not offered(game, "play wedding-feast")
    game.attack("intrigue", "two").play(
        "play wedding-feast", "choose a-dothraki", "choose drogos-horde"
    )
    assert (game["a-dothraki"].power, game["drogos-horde"].power, game["a-dothraki"].kneeling) == (
        1,
        1,
        True,
    )


def test_horseback_hunters_ride_home_after_a_military_loss():
    game = table(side("one two", plot="calm"), "horseback-hunters*")
    assert game.attack("power", "one").rival.hand == []
    assert game.attack("military", "two").rival.hand == ["horseback-hunters"]


def test_the_womb_of_the_world_returns_a_common_dothraki_for_dominance():
    game = dominance(side("the-womb-of-the-world", dead="a-dothraki aggo-bwb one", gold=1))
    assert game.play("use the-womb-of-the-world").me.hand == ["a-dothraki"]


def test_jhogo_bwb_has_stealth_alone_and_draws_for_attacking_dothraki():
    assert table("jhogo-bwb", "five").attack("power", "jhogo-bwb")["jhogo-bwb"].keywords == [
        "stealth"
    ]
    game = table("jhogo-bwb a-dothraki one").attack("military", "jhogo-bwb a-dothraki one")
    assert (game["jhogo-bwb"].keywords, game.play("use jhogo-bwb").me.hand_size) == ([], 2)


def test_jhogos_whip_drives_off_one_participant_or_two_for_jhogo():
    for host, whipped, result in (
        ("a-dothraki", ["five"], (1, 3, 4)),
        ("jhogo-bwb", ["five", "four"], (0, 4, 0)),
    ):
        game = (
            table(f"{host}+jhogos-whip one", "four five")
            .attack("power", f"{host} one")
            .defend("four five")
        )
        game.play("use jhogos-whip", *(f"choose {each}" for each in whipped))
        assert (game.results, game["five"].kneeling) == ([result], False)


def test_dothraki_handmaiden_strengthens_an_attacking_dothraki():
    game = table("dothraki-handmaiden a-dothraki one").attack("power", "a-dothraki one")
    assert (game.play("use dothraki-handmaiden").results, game["a-dothraki"].strength) == (
        [(0, 5, 0)],
        2,
    )


def test_black_hatchling_bwb_cannot_defend_and_gives_way_to_your_drogon():
    assert table("one drogon", "black-hatchling-bwb").attack("power", "one").results == [(0, 1, 0)]
    game = marshalling(side("black-hatchling-bwb", hand="drogon", gold=9)).play("marshal drogon")
    assert game.me.discard == ["black-hatchling-bwb"]


def test_blood_crazed_screamer_leads_dothraki_in_a_second_challenge_and_no_third():
    game = table("five one a-dothraki blood-crazed-screamer blood-crazed-screamer").attack(
        "military", "five"
    )
    assert set(game.play("challenge military 1").moves) == {"attack blood-crazed-screamer"}
    assert "attack one" not in game.play("attack blood-crazed-screamer").moves
    assert "challenge military 1" not in game.play("attack a-dothraki", "done").moves


def test_blood_crazed_screamer_must_be_able_to_attack():
    assert (
        "challenge military 1"
        not in table("five a-dothraki blood-crazed-screamer*").attack("military", "five").moves
    )


def test_blood_crazed_screamer_caps_challenges_that_other_cards_allow():
    more = make(
        "horn", "location", 'effects = [{ do = "extra_challenge" }, { do = "extra_challenge" }]'
    )
    game = (
        table("one two blood-crazed-screamer horn", cards=[more])
        .attack("military", "one")
        .attack("military", "two")
    )
    assert "challenge military 1" not in game.moves
