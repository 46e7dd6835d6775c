from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_beric_dondarrion_cannot_die_while_your_house_has_no_power():
    for power, moves in ((0, []), (1, ["do-discard", "do-kill"])):
        assert (
            choices(table(side(hand="do-kill do-discard"), side("beric-dondarrion", power=power)))
            == moves
        )


def test_ill_tidings_discards_an_attachment_and_draws_for_an_empty_house():
    for reader, power, drawn in (("a-maester", 0, 1), ("a-learned", 1, 0)):
        game = table(side(f"{reader} one", hand="ill-tidings", power=power), "two+bauble").play(
            "play ill-tidings"
        )
        assert (game.rival.discard, game.me.hand_size, game[reader].kneeling) == (
            ["bauble"],
            drawn,
            True,
        )


def test_mountain_tactics_turns_one_clansman_or_two_for_the_smallest_hand():
    me = side("a-clansman* eurons-mongrel well", hand="mountain-tactics")
    game = table(me, "shagga-son-of-dolf").play("play mountain-tactics", "choose a-clansman")
    assert (game["a-clansman"].kneeling, game.asked[1]) == (False, "challenge")
    game = table(me, side("shagga-son-of-dolf", hand="one"))
    game.play("play mountain-tactics", "choose a-clansman", "choose shagga-son-of-dolf")
    assert (game["a-clansman"].kneeling, game["shagga-son-of-dolf"].kneeling) == (False, True)


def test_lord_of_light_protect_us_cancels_a_character_and_three_asshai_send_it_home():
    def answered(asshai):
        game = table("minter", side(asshai, hand="lord-of-light-protect-us"))
        return game.play("use minter", "play lord-of-light-protect-us")

    game = answered("a-asshai a-asshai*")
    assert (game.me.gold, game.me.play, game.asked[1]) == (0, ["minter"], "challenge")
    assert answered("a-asshai a-asshai* a-asshai*").play("yes").me.hand == ["minter"]


def test_fallen_and_reborn_replaces_a_dayne_from_hand():
    game = table("one", side("a-dayne* well", hand="fallen-and-reborn starfall-cavalry two"))
    game.attack("military", "one").play("play fallen-and-reborn")
    assert choices(game) == ["starfall-cavalry"]
    assert game.play("choose starfall-cavalry").rival.play == ["well", "starfall-cavalry"]


def test_thoros_of_myr_bwb_spends_a_power_to_save_a_brother():
    def threatened(power):
        me = side("thoros-of-myr-bwb a-brotherhood one:1", hand="do-kill", power=power)
        return table(me).play("play do-kill", "choose a-brotherhood")

    game = threatened(0).play("use thoros-of-myr-bwb 4")
    assert (game.me.dead, game["one"].power, game["thoros-of-myr-bwb"].kneeling) == ([], 0, True)
    assert threatened(1).me.dead == ["a-brotherhood"]


def test_tom_sevenstrings_cancels_an_event_while_your_house_has_no_power():
    assert (
        table(side(hand="boon"), "tom-sevenstrings")
        .play("play boon", "use tom-sevenstrings 4")
        .me.gold
        == 0
    )
    assert (
        table(side(hand="boon"), side("tom-sevenstrings", power=1)).play("play boon").me.gold == 1
    )


def test_lem_lemoncloak_counts_your_brothers_while_your_house_has_no_power():
    for power, strength in ((0, 4), (1, 2)):
        game = table(side("lem-lemoncloak a-brotherhood", power=power), "a-brotherhood")
        assert game["lem-lemoncloak"].strength == strength


def test_lady_stoneheart_rises_at_the_price_of_your_house_power():
    game = dominance(side("one:1", dead="lady-stoneheart", power=3)).play("use lady-stoneheart")
    assert (game.me.play, game.me.house_power, game.me.power) == (["one", "lady-stoneheart"], 0, 1)


def test_the_mad_huntsman_fights_standing_until_your_house_has_power():
    game = table("the-mad-huntsman").attack("military", "the-mad-huntsman")
    assert (game["the-mad-huntsman"].kneeling, game.me.house_power) == (False, 1)
    assert game.attack("intrigue", "the-mad-huntsman")["the-mad-huntsman"].kneeling


def test_whispers_from_the_hill_passes_on_a_dead_characters_power_and_draws():
    game = table("five", side("one*:4 two*", hand="whispers-from-the-hill")).attack(
        "military", "five"
    )
    game.play("kill one", "play whispers-from-the-hill", "yes", "option 3")
    assert (game["two"].power, game.rival.power, game.rival.hand) == (3, 3, ["filler"])
    game = table("five", side("one*:4", hand="whispers-from-the-hill")).attack("military", "five")
    assert not offered(game, "play whispers-from-the-hill")


def test_jack_be_lucky_swaps_a_card_while_your_house_has_no_power():
    game = dominance(side("jack-be-lucky", hand="one"), "five").play(
        "use jack-be-lucky 4", "choose one"
    )
    assert (game.me.hand, game.me.discard) == (["filler"], ["one"])
    assert not comes_up(dominance(side("jack-be-lucky", hand="one")), "use jack-be-lucky 4")


def test_orphaned_recruit_takes_a_power_from_any_house():
    game = marshalling(side(hand="orphaned-recruit", gold=2, power=1))
    game.play("marshal orphaned-recruit", "use orphaned-recruit", "seat 0")
    assert (game.me.house_power, game["orphaned-recruit"].power) == (0, 1)


def test_gossip_and_lies_counts_your_power_that_is_not_on_your_house():
    game = table(side("one:1 hut:2", hand="gossip-and-lies", power=4), "two*:1").attack(
        "power", "one"
    )
    assert (game.play("play gossip-and-lies").results, game["one"].strength) == ([(0, 4, 0)], 1)


def test_anguy_the_archer_claims_for_three_enemy_deaths_a_phase():
    cull = spell('{ do = "kill", cards = { type = "character", controller = "opponents" } }')
    game = table(side("anguy-the-archer", hand="spell"), "one two three four", cards=[cull])
    game.play("play spell", *["use anguy-the-archer 4"] * 3)
    assert (game["anguy-the-archer"].power, game.asked[1]) == (3, "challenge")
    assert table(side("anguy-the-archer", power=1))["anguy-the-archer"].notes == []


def test_stoney_sept_returns_a_brother_of_yours():
    game = table("stoney-sept a-brotherhood one", "a-brotherhood").play("use stoney-sept")
    assert game.me.hand == ["a-brotherhood"]


def test_hollow_hill_lowers_the_penalty_while_the_house_has_no_power():
    for power, cost in [(0, 3), (1, 4)]:
        game = marshalling(
            side("hollow-hill", hand="a-martell", house="stark", gold=4, power=power)
        )
        assert price(game, "a-martell") == cost


def test_hollow_hill_draws_for_the_first_of_each_other_house():
    game = marshalling(
        side("hollow-hill", hand="a-stark one a-martell a-martell", house="stark", gold=9)
    )
    assert not offered(game.play("marshal a-stark"), "use hollow-hill")
    assert not offered(game.play("marshal one"), "use hollow-hill")
    assert "filler" in game.play("marshal a-martell", "use hollow-hill").me.hand
    assert not offered(game.play("marshal a-martell"), "use hollow-hill")


def test_flaming_sword_keeps_its_bearer_strong_and_takes_no_second():
    game = marshalling(side("two+flaming-sword one", hand="do-weaken flaming-sword", gold=1))
    assert game.play("play do-weaken", "choose two")["two"].strength == 3
    game.play("marshal flaming-sword")
    assert (game["two"].strength, game["one"].strength) == (3, 2)


def test_flaming_sword_adds_to_the_renown_of_beric_alone():
    game = table("beric-dondarrion+flaming-sword a-renown+flaming-sword")
    game.attack("power", "beric-dondarrion a-renown").settle()
    assert (game["beric-dondarrion"].power, game["a-renown"].power) == (2, 1)
