from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price

ARCHER = hero(
    "archer", 2, 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
CREED = card("creed", "agenda")
GALLEY = card("galley", "location", traits=["Warship"], cost=2)
MILL = make(
    "mill", "location", 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
MUTE = character("mute", 2, icons=[])
SAILOR = character("sailor", 2, naval=["power"], cost=3)
SQUID = character("squid", 2, house="greyjoy", cost=2)
KEEP = card("keep", "location", cost=4)
MANOR = card("manor", "location", keywords=["limited"])
SHATTER = make(
    "shatter", "event", 'action = "any"; target = "attachment"; effects = { do = "discard" }'
)


def test_apostle_of_the_drowned_god_claims_power_for_a_discarded_location():
    for top, power in (("hut", 1), ("one", 0)):
        game = (
            table("apostle-of-the-drowned-god", side(deck=top))
            .attack("power", "apostle-of-the-drowned-god")
            .play("use apostle-of-the-drowned-god")
        )
        assert (game.rival.discard, game["apostle-of-the-drowned-god"].power) == ([top], power)


def test_victarion_greyjoy_asots_raises_claim_with_the_larger_fleet():
    for defender, left in (("two", 1), ("sailor", 2)):
        assert (
            table("victarion-greyjoy-asots", side(defender, power=3), cards=[SAILOR])
            .attack("power", "victarion-greyjoy-asots")
            .defend(defender)
            .rival.power
            == left
        )


def test_the_reader_draws_or_discards_after_an_unopposed_win():
    game = table("the-reader squid", cards=[SQUID]).attack("power", "squid")
    assert not offered(game, "use the-reader")
    assert (
        len(game.attack("intrigue", "the-reader").play("use the-reader", "option 2").rival.discard)
        == 3
    )
    assert (
        table("the-reader")
        .attack("power", "the-reader")
        .play("use the-reader", "option 1")
        .me.hand_size
        == 1
    )


def test_longship_golden_storm_arms_your_holy_characters():
    game = table("longship-golden-storm apostle-of-the-drowned-god mute", cards=[MUTE])
    assert (game["apostle-of-the-drowned-god"].icons, game["mute"].icons) == (
        ["military", "power"],
        [],
    )


def test_we_do_not_sow_sends_warships_into_battle_for_the_phase():
    game = table(side("galley hut sailor", hand="we-do-not-sow"), cards=[GALLEY, SAILOR]).play(
        "play we-do-not-sow"
    )
    assert (game["galley"].strength, game["galley"].icons, game["hut"].type) == (
        2,
        ["military", "power"],
        "location",
    )
    assert game.attack("power", "galley").until("plot")["galley"].type == "location"


def test_raiders_of_orkmont_sift_the_losers_deck():
    game = table("raiders-of-orkmont", side(deck="one two three")).attack(
        "military", "raiders-of-orkmont"
    )
    game.play("use raiders-of-orkmont", "choose two@1", "done", "choose one@1", "choose three@1")
    assert (game.rival.discard, game.view(0)["players"][1]["known_top"]) == (
        ["two"],
        ["three", "one"],
    )
    assert not offered(
        table(side("raiders-of-orkmont", agenda="creed"), cards=[CREED]).attack(
            "military", "raiders-of-orkmont"
        ),
        "use raiders-of-orkmont",
    )


def test_deepwood_motte_stands_a_character_for_two_other_cards():
    for deck, kneeling in (("one hut hut", False), ("one two hut", True)):
        game = table("deepwood-motte five*", side(deck=deck)).play("use deepwood-motte 1")
        assert (len(game.rival.discard), game["five"].kneeling) == (3, kneeling)


def test_deepwood_motte_can_be_bought_off():
    game = table("deepwood-motte", side(power=1)).play(
        "use deepwood-motte 1", "use deepwood-motte 2"
    )
    assert (game.rival.discard, game.rival.power, game["deepwood-motte"].kneeling) == ([], 0, True)


def test_iron_islands_brigand_cancels_only_a_location():
    game = table("mill archer", "iron-islands-brigand", cards=[ARCHER, MILL]).play("use archer")
    assert "use iron-islands-brigand" not in game.moves
    game.play("use mill", "use iron-islands-brigand")
    assert (game.me.gold, game.rival.discard) == (1, ["iron-islands-brigand"])


def test_iron_fleet_scout_becomes_a_naval_character():
    game = table(side("iron-fleet-scout", gold=2)).play("use iron-fleet-scout")
    assert (game["iron-fleet-scout"].strength, game["iron-fleet-scout"].naval, game.me.gold) == (
        2,
        ["military", "power"],
        1,
    )
    assert not offered(game, "use iron-fleet-scout")


def test_longship_nightflyer_costs_the_loser_a_card_if_unopposed():
    game = (
        table("longship-nightflyer two", side(hand="one hut"))
        .attack("power", "two")
        .play("use longship-nightflyer", "choose hut")
    )
    assert game.rival.discard == ["hut"]
    assert not offered(
        table("longship-nightflyer two", side("one", hand="hut"))
        .attack("power", "two")
        .defend("one"),
        "use longship-nightflyer",
    )


def test_arms_of_the_kraken_returns_a_location_for_each_loss():
    game = (
        table(side("one two hut", hand="arms-of-the-kraken arms-of-the-kraken"), "five well")
        .play("play arms-of-the-kraken")
        .attack("power", "one")
        .defend("five")
    )
    assert not offered(game, "play arms-of-the-kraken")
    assert "hut" in game.me.hand
    assert game.attack("intrigue", "two").rival.hand == ["well"]


def test_fleet_from_pyke_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="fleet-from-pyke", gold=7, house="greyjoy"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "fleet-from-pyke",
            )
            == cost
        )


def test_fleet_from_pyke_relieves_an_attacker():
    game = (
        table("fleet-from-pyke one")
        .attack("military", "one")
        .play("naval fleet-from-pyke", "use fleet-from-pyke")
    )
    assert (game["one"].kneeling, game.results) == (False, [(0, 7, 0)])
    assert not offered(
        table("fleet-from-pyke one").attack("military", "fleet-from-pyke one"),
        "use fleet-from-pyke",
    )


def test_andrik_the_unsmiling_takes_the_topmost_location():
    assert table("andrik-the-unsmiling one", side(discard="keep hut two"), cards=[KEEP]).attack(
        "power", "andrik-the-unsmiling one"
    ).play("use andrik-the-unsmiling").me.play == ["andrik-the-unsmiling", "one", "hut"]
    assert not offered(
        table("andrik-the-unsmiling", side(discard="hut")).attack("power", "andrik-the-unsmiling"),
        "use andrik-the-unsmiling",
    )


def test_seized_takes_a_location_while_it_stays():
    game = marshalling(
        side(hand="seized shatter", gold=4), "hut+scaling-ladder manor pyke", cards=[MANOR, SHATTER]
    ).play("marshal seized")
    assert (game["hut"].controller, game.rival.discard) == (0, ["scaling-ladder"])
    assert game.play("play shatter")["hut"].controller == 1


def test_qarl_the_maid_grows_for_discarded_events():
    for deck, strength in (("boon boon", 6), ("boon one", 4)):
        game = (
            table("qarl-the-maid one", side(deck=deck))
            .attack("intrigue", "one")
            .play("naval qarl-the-maid", "use qarl-the-maid")
        )
        assert game.results == [(0, strength, 0)]


def test_ten_towers_longship_steals_an_event_to_play_once():
    game = (
        table("ten-towers-longship five", side(discard="boon"))
        .attack("power", "five")
        .play("use ten-towers-longship", "play boon@1")
    )
    assert (game.me.gold, game.me.held, game.rival.discard, game.rival.deck_size) == (1, [], [], 11)
