from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import marshalling, offered, table

MARTELL = character("martell", 2, house="martell", cost=2)
BRUTE = character("brute", 2, icons=["military"])
CLERK = character("clerk", 2, icons=["intrigue"])


def test_nomadic_trader_profits_from_an_opponents_event():
    assert (
        table(side(hand="boon"), "nomadic-trader")
        .play("play boon", "use nomadic-trader")
        .rival.gold
        == 1
    )
    assert not offered(
        table(side("nomadic-trader", hand="boon")).play("play boon"), "use nomadic-trader"
    )


def test_the_shadow_of_the_south_stops_events_and_returns_in_summer():
    for season, hand in (("summer", ["the-shadow-of-the-south"]), ("winter", [])):
        game = table(
            side(shadows="the-shadow-of-the-south"), side(hand="boon"), season=season
        ).play("reveal the-shadow-of-the-south")
        assert (game.me.hand, game.asked) == (hand, (0, "challenge"))


def test_flea_bottom_scavenger_draws_three_for_a_house_with_no_power():
    assert (
        marshalling(side("one:2", hand="flea-bottom-scavenger", gold=4))
        .play("marshal flea-bottom-scavenger", "use flea-bottom-scavenger")
        .me.hand_size
        == 3
    )
    assert not offered(
        marshalling(side(hand="flea-bottom-scavenger", gold=4, power=1)).play(
            "marshal flea-bottom-scavenger"
        ),
        "use flea-bottom-scavenger",
    )


def test_dornish_paramour_leaves_for_two_cards_after_her_win():
    game = (
        table("dornish-paramour").attack("power", "dornish-paramour").play("use dornish-paramour")
    )
    assert (game.me.hand_size, game.me.discard) == (2, ["dornish-paramour"])
    assert not offered(table("dornish-paramour one").attack("power", "one"), "use dornish-paramour")


def test_the_red_viper_kl_takes_everyone_with_him_if_you_have_no_agenda():
    assert (
        table("one two", "the-red-viper-kl*")
        .attack("military", "one")
        .play("use the-red-viper-kl")
        .me.play
        == []
    )
    assert not offered(
        table("one", side("the-red-viper-kl*", agenda="kings-of-summer")).attack("military", "one"),
        "use the-red-viper-kl",
    )


def test_the_vipers_rage_disarms_the_attacker_after_a_heavy_loss():
    assert (
        table("four one", side(hand="the-vipers-rage"))
        .attack("power", "four")
        .play("play the-vipers-rage")["one"]
        .icons
        == []
    )
    assert not offered(
        table("three", side(hand="the-vipers-rage")).attack("power", "three"),
        "play the-vipers-rage",
    )


def test_dornish_diplomat_stands_a_foe_and_then_a_friend():
    game = (
        table("dornish-diplomat", "one*")
        .attack("power", "dornish-diplomat")
        .play("use dornish-diplomat")
    )
    assert (game["one"].kneeling, game["dornish-diplomat"].kneeling) == (False, False)
    assert not offered(
        table("dornish-diplomat", "one").attack("power", "dornish-diplomat").defend(),
        "use dornish-diplomat",
    )


def test_the_broken_spear_gives_or_takes_a_military_icon():
    assert (
        "military"
        in table("clerk+the-broken-spear", cards=[CLERK])
        .play("use the-broken-spear", "option 1")["clerk"]
        .icons
    )
    assert (
        table("brute+the-broken-spear", cards=[BRUTE])
        .play("use the-broken-spear", "option 2")["brute"]
        .icons
        == []
    )


def test_backroom_bribery_takes_a_gold():
    game = table(side(shadows="backroom-bribery"), side(gold=2)).play("reveal backroom-bribery")
    assert (game.me.gold, game.rival.gold) == (1, 1)


def test_southron_mercenaries_take_a_power_from_the_loser():
    game = (
        table("southron-mercenaries", side(power=2))
        .attack("intrigue", "southron-mercenaries")
        .play("use southron-mercenaries")
    )
    assert (game.me.house_power, game.rival.power) == (2, 1)
    assert not offered(
        table("southron-mercenaries one", side(power=2)).attack("intrigue", "one"),
        "use southron-mercenaries",
    )


def test_rumors_of_war_make_a_warrior_of_anyone():
    clerk = table(side("clerk", hand="rumors-of-war"), cards=[CLERK]).play("play rumors-of-war")[
        "clerk"
    ]
    assert (clerk.strength, clerk.icons, clerk.crests) == (5, ["military", "intrigue"], ["war"])


def test_venomous_blade_kills_by_printed_strength_and_hides_after_a_loss():
    game = table(
        side("one", shadows="venomous-blade", house="martell"), "two+rhllors-blessing three"
    ).play("reveal venomous-blade")
    assert (game.rival.dead, game["venomous-blade"].host) == (["two"], game["one"].ref)
    assert game.attack("power", "one").defend("three").play("use venomous-blade").me.shadows == [
        "venomous-blade"
    ]
    assert (
        table(side(shadows="venomous-blade", house="martell"), "two")
        .play("reveal venomous-blade")
        .rival.dead
        == []
    )


def test_veteran_spearman_keeps_the_fodder_from_dying_for_claim():
    assert table("veteran-spearman two", "one* five*").play(
        "use veteran-spearman", "choose one"
    ).attack("military", "two").rival.dead == ["five"]


def test_lost_oasis_kneels_whom_a_martell_slips_past():
    game = (
        table("lost-oasis martell", "one two", cards=[MARTELL])
        .play("use lost-oasis")
        .attack("power", "martell")
        .play("bypass two")
        .defend()
    )
    assert (game["one"].kneeling, game["two"].kneeling) == (False, True)
    game = (
        table("lost-oasis martell shadow-stalker", "one two", cards=[MARTELL])
        .play("use lost-oasis")
        .attack("intrigue", "shadow-stalker")
        .play("bypass two")
        .defend()
    )
    assert not game["two"].kneeling
