from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import choices, marshalling, offered, revealing, table

BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
CHAMPION = character("champion", 2, unique=True)
MUTE = character("mute", 2, icons=[])
RIDER = character("rider", 2, traits=["Dothraki"], cost=3)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SWORD = card("sword", "attachment", traits=["Weapon"], cost=2)


def test_ser_raymun_darry_equips_for_a_card():
    game = table(
        side("ser-raymun-darry bannerman", hand="sword hut"), cards=[BANNERMAN, SWORD]
    ).play("use ser-raymun-darry", "choose hut", "choose sword", "attach bannerman")
    assert "sword" in game.me.play
    assert not offered(
        table(side("ser-raymun-darry", hand="sword hut"), cards=[SWORD]), "use ser-raymun-darry"
    )


def test_castle_darry_rewards_the_most_attachments():
    assert table("castle-darry one+bauble", phase="standing").me.power == 1
    assert table("castle-darry one+bauble", "two+bauble", phase="standing").me.power == 0


def test_castle_darry_is_immune_to_plots():
    assert not revealing("attack-from-the-sea", "castle-darry", "")["castle-darry"].kneeling


def test_khal_drogo_kr_needs_summer_and_the_most_attachments():
    assert table("khal-drogo-kr one+bauble", season="summer")["one"].strength == 3
    assert table("khal-drogo-kr one+bauble", "two+bauble", season="summer")["one"].strength == 1
    assert table("khal-drogo-kr one+bauble")["one"].strength == 1


def test_slavers_bay_enslaves_a_discarded_character_in_summer():
    assert (
        "two"
        in table("slavers-bay one", side(discard="two champion"), season="summer", cards=[CHAMPION])
        .attack("power", "one")
        .play("use slavers-bay")
        .me.play
    )
    assert not offered(
        table("slavers-bay one", side(discard="two")).attack("power", "one"), "use slavers-bay"
    )


def test_dothraki_vanguard_brings_a_rider_along():
    game = marshalling(
        side(hand="dothraki-vanguard", gold=5, deck="one rider"), cards=[RIDER]
    ).play("marshal dothraki-vanguard", "use dothraki-vanguard")
    assert choices(game) == ["rider"]
    assert (game.play("choose rider").me.play, game.me.deck_size, game.me.known_top) == (
        ["dothraki-vanguard", "rider"],
        11,
        [],
    )


def test_ser_jorah_mormont_kr_is_discarded_into_shadows():
    game = table("one", side(hand="ser-jorah-mormont-kr")).attack("intrigue", "one")
    assert (game.rival.shadows, game.rival.hand) == (["ser-jorah-mormont-kr"], ["filler"])


def test_harpys_scourge_moves_a_point_of_strength():
    game = table(side("one+harpys-scourge", hand="hut"), "five").play(
        "use harpys-scourge", "choose hut", "choose five"
    )
    assert (game["one"].strength, game["five"].strength) == (2, 4)


def test_aegons_favor_burns_five_cards_a_round():
    game = table("one+aegons-favor").play(*["use aegons-favor"] * 5)
    assert (game["one"].strength, game.me.deck_size) == (6, 5)
    assert not offered(game, "use aegons-favor")


def test_griffins_roost_raises_power_claim_while_you_trail():
    for power, left in ((0, 1), (3, 2)):
        assert (
            table(side("griffins-roost one", power=power), side(power=3))
            .attack("power", "one")
            .rival.power
            == left
        )


def test_daeneryss_favor_lasts_until_you_lose_a_power_challenge():
    game = table("one two", "mute*+daeneryss-favor", cards=[MUTE]).attack("intrigue", "one")
    assert (game["mute"].strength, len(game["mute"].icons)) == (5, 3)
    assert game.attack("power", "two").rival.play == []


def test_viserion_kr_guards_rhaegal():
    assert table(side("viserion-kr rhaegal-kr", hand="slay"), cards=[SLAY]).play(
        "play slay"
    ).me.dead == ["viserion-kr"]


def test_drogon_kr_guards_viserion():
    assert table(side("drogon-kr viserion-kr", hand="slay"), cards=[SLAY]).play(
        "play slay"
    ).me.dead == ["drogon-kr"]


def test_rhaegal_kr_guards_drogon():
    assert table(side("rhaegal-kr drogon-kr", hand="slay"), cards=[SLAY]).play(
        "play slay"
    ).me.dead == ["rhaegal-kr"]
