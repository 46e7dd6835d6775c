from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered

CHAMPION = character("champion", 2, unique=True)
DEN = card("den", "location", crests=["shadow"])
MILL = make(
    "mill", "event", 'action = "any"; effects = { do = "discard_from_deck", player = "opponents" }'
)
REALM = card("realm", "location", traits=["Kingdom"])
SHIP = card("ship", "location", traits=["Warship"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_wharf_rats_infest_an_opponent_and_gnaw_at_their_deck():
    game = (
        table(side("one", shadows="wharf-rats", gold=1, house="greyjoy"))
        .play("reveal wharf-rats", "use wharf-rats")
        .attack("military", "one")
        .defend()
    )
    assert (game.rival.play, game.rival.deck_size) == (["wharf-rats"], 10)
    game.play("done").attack("military", "wharf-rats")
    assert (game.me.deck_size, game.rival.deck_size) == (10, 9)


def test_kraken_tattoo_makes_an_ironborn():
    assert offered(
        table(side("one+kraken-tattoo", hand="thuggish-tactics")).attack("power", "one"),
        "play thuggish-tactics",
    )


def test_kraken_tattoo_swells_as_a_deck_is_discarded():
    one = table(side("one+kraken-tattoo", hand="mill"), cards=[MILL]).play(
        "play mill", "use kraken-tattoo"
    )["one"]
    assert (one.strength, one.keywords) == (2, ["intimidate"])


def test_balons_rebellion_kneels_as_many_locations_as_a_lord_has_strength():
    me = side("balon-greyjoy-kl", hand="balons-rebellion")
    game = table(me, "hut well ship realm", cards=[REALM, SHIP]).play(
        "play balons-rebellion", "choose hut", "choose well", "choose ship"
    )
    assert [game[each].kneeling for each in ("balon-greyjoy-kl", "hut", "ship", "realm")] == [
        True,
        True,
        True,
        False,
    ]
    assert not offered(table(me, "hut well"), "play balons-rebellion")


def test_seaside_urchin_claims_power_for_the_right_discard():
    for top, power in (("boon", 1), ("one", 0)):
        game = (
            table("seaside-urchin", side(deck=f"{top} boon one"))
            .attack("intrigue", "seaside-urchin")
            .play("use seaside-urchin")
        )
        assert (game.rival.discard, game["seaside-urchin"].power) == ([top], power)
    assert not offered(table("seaside-urchin one").attack("intrigue", "one"), "use seaside-urchin")


def test_harbor_thug_claims_power_for_the_right_discard():
    for top, power in (("one", 1), ("boon", 0)):
        game = (
            table("harbor-thug", side(deck=f"{top} one boon"))
            .attack("military", "harbor-thug")
            .play("use harbor-thug")
        )
        assert (game.rival.discard, game["harbor-thug"].power) == ([top], power)
    assert not offered(table("harbor-thug one").attack("military", "one"), "use harbor-thug")


def test_the_shadow_of_the_isles_costs_everyone_a_location_and_returns_in_winter():
    for season, hand in (("winter", ["the-shadow-of-the-isles"]), ("summer", [])):
        game = table(
            side("hut", shadows="the-shadow-of-the-isles", gold=1),
            "well ship twilight-market",
            season=season,
            cards=[SHIP],
        ).play("reveal the-shadow-of-the-isles")
        assert (game.asked[0], choices(game)) == (1, ["ship", "well"])
        assert (game.play("choose ship").me.play, game.rival.discard, game.me.hand) == (
            [],
            ["ship"],
            hand,
        )


def test_distinguished_boatswain_shrinks_for_every_card_in_shadows():
    assert (
        table("distinguished-boatswain")["distinguished-boatswain"].strength,
        table("distinguished-boatswain", side(shadows="den"), cards=[DEN])[
            "distinguished-boatswain"
        ].strength,
    ) == (4, 2)


def test_blackwater_raiders_seize_an_opponents_discarded_location():
    game = table(
        side(shadows="blackwater-raiders", discard="well", gold=2, house="greyjoy"),
        side(discard="hut one"),
    )
    assert game.play("reveal blackwater-raiders", "use blackwater-raiders").me.play == [
        "blackwater-raiders",
        "hut",
    ]


def test_scurvy_draws_and_dooms_an_opponents_character():
    game = marshalling(
        side("one", hand="scurvy slay", gold=3), "champion+champion", cards=[CHAMPION, SLAY]
    ).play("marshal scurvy")
    assert game.me.hand_size == 2
    assert game.play("play slay", "choose champion").rival.dead == ["champion"]


def test_fishmongers_square_draws_for_a_discarded_event_or_attachment():
    game = table(
        side("fishmongers-square", hand="mill mill"), side(deck="one bauble"), cards=[MILL]
    )
    assert "use fishmongers-square" not in game.play("play mill").moves
    assert game.play("play mill", "use fishmongers-square").me.hand_size == 2


def test_ancient_mariner_is_feeble_in_war():
    assert table("ancient-mariner").attack("military", "ancient-mariner").results == [(0, 1, 0)]
    assert table("ancient-mariner").attack("power", "ancient-mariner").results == [(0, 4, 0)]


def test_shore_leave_stands_a_character_who_will_not_fight():
    game = table(side("well one*", hand="shore-leave")).play("play shore-leave")
    assert (game["one"].kneeling, game.moves) == (False, ["done"])


def test_island_mercenaries_claim_again_when_unopposed():
    assert (
        table("island-mercenaries")
        .attack("power", "island-mercenaries")
        .play("use island-mercenaries")["island-mercenaries"]
        .power
        == 2
    )
    assert not offered(
        table("island-mercenaries", "one").attack("power", "island-mercenaries").defend("one"),
        "use island-mercenaries",
    )


def test_balon_greyjoy_kl_steals_a_card_that_then_comes_out_for_him():
    game = table(side("balon-greyjoy-kl", hand="do-mill", gold=2), side(deck="a-shadow")).play(
        "play do-mill", "use balon-greyjoy-kl"
    )
    assert (game.me.shadows, game.rival.discard) == (["a-shadow"], ["filler"])
    game.until("shadows").play("reveal a-shadow@1")
    assert (game["a-shadow"].controller, game["a-shadow"].owner, game.me.gold) == (0, 1, 0)


def test_drinking_the_sea_cancels_a_duplicates_save():
    game = table(side(hand="do-kill drinking-the-sea"), "the-stark+the-stark").play(
        "play do-kill", "save the-stark", "play drinking-the-sea"
    )
    assert (game.rival.dead, game.me.hand) == (["the-stark"], ["filler"])
