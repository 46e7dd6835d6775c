from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_daenerys_targaryen_soo_strengthens_your_targaryens():
    game = table("daenerys-targaryen-soo a-targaryen one", "the-targaryen")
    assert [game[each].strength for each in ("a-targaryen", "one", "the-targaryen")] == [3, 1, 2]


def test_the_dragon_strikes_gives_a_dragon_three_keywords():
    game = table(side("a-dragon one well", hand="the-dragon-strikes")).play(
        "play the-dragon-strikes"
    )
    assert game["a-dragon"].keywords == ["stealth", "renown", "deadly"]


def test_pyrophobia_sends_home_a_character_weakened_to_two_with_its_attachments():
    me = side(hand="do-weaken pyrophobia")
    assert sorted(
        table(me, "four+bauble").play("play do-weaken", "play pyrophobia").rival.hand
    ) == ["bauble", "four"]
    assert not offered(table(me, "five").play("play do-weaken"), "play pyrophobia")


def test_magister_illyrio_soo_plays_attachments_from_opponents_discard_piles():
    game = marshalling(
        side("magister-illyrio-soo", discard="bauble", gold=1), side(discard="a-chain one")
    )
    assert game.moves == ["marshal a-chain@1", "done"]
    assert (game.play("marshal a-chain@1")["a-chain"].controller, game.me.gold) == (0, 0)


def test_dragon_lore_makes_one_dragon_free():
    game = marshalling(side("a-maester+dragon-lore", hand="a-dragon a-dragon", gold=2)).play(
        "use dragon-lore", "marshal a-dragon"
    )
    assert (game.me.gold, price(game, "a-dragon"), game["a-maester"].kneeling) == (2, 2, True)


def test_linked_advisor_counts_its_attachments():
    assert table("linked-advisor+bauble+a-chain one+bauble")["linked-advisor"].strength == 5


def test_royal_favor_keeps_a_unique_targaryen_standing_in_power_challenges():
    game = table(side("the-targaryen a-targaryen", hand="royal-favor")).play("play royal-favor")
    assert not game.attack("power", "the-targaryen")["the-targaryen"].kneeling
    assert game.attack("military", "the-targaryen")["the-targaryen"].kneeling


def test_bloodrider_arrives_to_cancel_a_character_ability():
    game = table("minter mint", side("well", hand="bloodrider")).play("use mint")
    assert game.me.gold == 1
    assert (game.play("use minter", "use bloodrider").me.gold, game.rival.play) == (
        1,
        ["well", "bloodrider"],
    )


def test_house_of_shadow_deepens_a_weakness():
    game = table(side("house-of-shadow a-learned", hand="do-weaken"), "five").play(
        "play do-weaken", "choose five"
    )
    assert (game.play("use house-of-shadow")["five"].strength, game["a-learned"].kneeling) == (
        2,
        True,
    )


def test_shadow_parasite_gains_what_another_loses():
    game = table(side("shadow-parasite", hand="do-weaken"), "five").play(
        "play do-weaken", "choose five"
    )
    assert game.play("use shadow-parasite")["shadow-parasite"].strength == 2


def test_litany_of_fire_makes_locations_count_for_dominance():
    game = table(side("hut well", hand="litany-of-fire"), "five").play("play litany-of-fire")
    assert game["hut"].type == "location"
    assert (game.until("plot").me.power, game["hut"].type) == (1, "location")


def test_shadow_seer_hides_a_shadow_card_after_her_intrigue():
    game = table(side("shadow-seer", hand="a-shadow one")).attack("intrigue", "shadow-seer")
    assert choices(game.play("use shadow-seer")) == ["a-shadow"]
    assert game.play("choose a-shadow").me.shadows == ["a-shadow"]
    assert not any("A-Shadow" in line for line in game.log(1))
    game = table(side("shadow-seer one", hand="a-shadow")).attack("intrigue", "one")
    assert not offered(game, "use shadow-seer")


def test_litany_of_fire_gives_three_str_however_many_are_played():
    game = table(side("hut", hand="litany-of-fire litany-of-fire"), "five")
    game.play("play litany-of-fire", "play litany-of-fire").until("plot")
    assert (game.me.power, game.rival.power) == (0, 1)


def test_litany_of_fire_reaches_a_location_that_arrives_during_dominance():
    game = table(side(hand="litany-of-fire do-recruit hut boon")).play("play litany-of-fire")
    while game.view()["phase"] != "dominance":
        game.play("pass" if "pass" in game.moves else "done")
    assert game.play("play do-recruit", "choose hut")["hut"].strength == 3


def test_plaza_of_purification_buys_armies_with_influence():
    game = marshalling(side("plaza-of-purification well", hand="a-army a-knight"))
    assert game.moves == ["marshal a-army", "done"]
    assert game.play("marshal a-army")["well"].kneeling
