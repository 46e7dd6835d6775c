from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, dominance, offered

CHAMPION = character("champion", 2, unique=True)
BRUTE = character("brute", 2, icons=["military"])
DEN = card("den", "location", crests=["shadow"])
TARGARYEN = character("targaryen", 2, house="targaryen", cost=2)
WARRIOR = character("warrior", 2, crests=["war"])


def test_ser_barristan_selmy_kl_sees_a_hand_and_forbids_a_card_for_the_phase():
    game = table(
        side(shadows="ser-barristan-selmy-kl", gold=2, house="targaryen"), side(hand="boon")
    ).play("reveal ser-barristan-selmy-kl", "use ser-barristan-selmy-kl")
    assert game.view(0)["players"][1]["known_hand"] == ["boon"]
    assert game.play("choose boon@1").asked == (0, "challenge")
    assert "play boon" in game.play("done", "done").moves


def test_street_waif_has_an_opponent_pick_what_you_get_back():
    game = table(side("street-waif", discard="one two")).play("use street-waif")
    assert game.asked[0] == 1
    assert game.play("choose one@0").me.hand == ["one"]
    assert table(side("street-waif", discard="one")).play("use street-waif").me.hand == []


def test_tears_of_lys_poison_an_intrigue_and_draw_for_the_death():
    game = (
        table("brute+tears-of-lys", "one", cards=[BRUTE])
        .attack("intrigue", "brute")
        .defend("one")
        .play("use tears-of-lys")
    )
    assert (game.rival.dead, game.me.hand_size, game.me.discard) == (["one"], 1, ["tears-of-lys"])
    assert not offered(
        table("brute+tears-of-lys", "one*", cards=[BRUTE]).attack("military", "brute"),
        "use tears-of-lys",
    )


def test_the_shadow_of_the_east_discards_an_attachment_and_returns_in_summer():
    for season, hand in (("summer", ["the-shadow-of-the-east"]), ("winter", [])):
        game = table(side(shadows="the-shadow-of-the-east"), "one+bauble", season=season).play(
            "reveal the-shadow-of-the-east"
        )
        assert (game.me.hand, game.rival.discard) == (hand, ["bauble"])


def test_merchant_spy_pays_to_see_a_hand_and_again_to_take_an_attachment():
    game = table(side("merchant-spy", gold=2), side(hand="one bauble")).play(
        "use merchant-spy", "yes"
    )
    assert game.moves == ["choose bauble@1"]
    assert (game.play("choose bauble@1").rival.hand, game.rival.gold, game.me.gold) == (
        ["one"],
        2,
        0,
    )
    assert table(side("merchant-spy", gold=1), side(hand="bauble")).play(
        "use merchant-spy"
    ).rival.hand == ["bauble"]


def test_daemon_blackfyre_takes_your_targaryens_to_war():
    game = table("daemon-blackfyre one", "targaryen", cards=[TARGARYEN])
    assert [game[each].crests for each in ("daemon-blackfyre", "one", "targaryen")] == [
        ["war"],
        [],
        [],
    ]


def test_the_dragonpit_weakens_those_with_no_more_in_shadows():
    game = table(
        side("the-dragonpit one", shadows="den"),
        side("two", shadows="den"),
        side("three", shadows="den den"),
        cards=[DEN],
    )
    assert [game[each].strength for each in ("one", "two", "three")] == [1, 1, 3]
    assert table("the-dragonpit", "two")["two"].strength == 2


def test_kings_landing_assassin_burns_a_bare_character():
    game = table(
        side(shadows="kings-landing-assassin", gold=2, house="targaryen"), "two one+bauble"
    ).play("reveal kings-landing-assassin", "use kings-landing-assassin")
    assert choices(game) == ["kings-landing-assassin", "two"]
    assert game.play("choose two").rival.dead == ["two"]


def test_aegons_legacy_burns_by_all_cards_in_shadows():
    game = dominance(
        side(hand="aegons-legacy", shadows="den"),
        side("two one+bauble", shadows="den"),
        cards=[DEN],
    ).play("play aegons-legacy")
    assert game.rival.dead == ["two"]


def test_free_cities_mercenaries_stand_when_a_weak_character_dies():
    assert (
        not table("free-cities-mercenaries", "two*")
        .attack("military", "free-cities-mercenaries")
        .play("use free-cities-mercenaries")["free-cities-mercenaries"]
        .kneeling
    )
    assert not offered(
        table("free-cities-mercenaries", "three*").attack("military", "free-cities-mercenaries"),
        "use free-cities-mercenaries",
    )


def test_mercenary_contract_keeps_a_paid_soldier_standing_in_war():
    for gold, kind, kneeling in ((1, "military", False), (0, "military", True), (1, "power", True)):
        assert (
            table(side("warrior+mercenary-contract", gold=gold), cards=[WARRIOR])
            .attack(kind, "warrior")["warrior"]
            .kneeling
            == kneeling
        )


def test_aegons_hill_may_bury_a_character_from_a_hand():
    game = table("aegons-hill", side(hand="one hut")).play("use aegons-hill")
    assert game.moves == ["choose one@1", "done"]
    assert game.play("choose one@1").rival.dead == ["one"]


def test_visenyas_hill_buries_a_discarded_character():
    assert table("visenyas-hill", side(discard="one hut")).play("use visenyas-hill").rival.dead == [
        "one"
    ]


def test_rhaenyss_hill_raises_all_of_an_opponents_dead_for_a_phase():
    game = table("rhaenyss-hill", side(dead="one one champion"), cards=[CHAMPION]).play(
        "use rhaenyss-hill"
    )
    assert sorted(game.me.play) == ["champion", "one", "one"]
    assert (game.until("plot").me.play, sorted(game.rival.dead)) == ([], ["champion", "one", "one"])


def test_dragon_skull_burns_an_opponents_character_or_is_discarded():
    me = side("one", shadows="dragon-skull", gold=1, house="targaryen")
    assert table(me, "two").play("reveal dragon-skull").rival.dead == ["two"]
    assert table(me, "three").play("reveal dragon-skull")["three"].strength == 1
    assert table(me).play("reveal dragon-skull").me.play == ["one"]


def test_shadow_prophet_sees_one_card_that_nobody_else_does():
    game = table(
        side(shadows="shadow-prophet", house="targaryen"), side(shadows="a-shadow a-shadow")
    )
    game.play("reveal shadow-prophet", "use shadow-prophet")
    assert game.view(0)["players"][1]["known_shadows"] == ["a-shadow"]
    assert game.view()["players"][1]["known_shadows"] == []
