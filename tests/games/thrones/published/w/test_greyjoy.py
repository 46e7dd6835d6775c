from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, revealing, table
from tests.games.thrones.published.tables import choices, dominance, marshalling, offered, price

GALLEY = card("galley", "location", traits=["Warship"], cost=2)
SQUID = character("squid", 2, house="greyjoy", cost=2)
YEOMAN = character("yeoman", 2, cost=3)
GIANT = character("giant", 4, cost=4)
KEEP = card("keep", "location", cost=4)


def test_the_drumm_sacks_a_location_after_a_big_win():
    for attackers, discard in (("the-drumm one", ["hut"]), ("the-drumm", [])):
        assert (
            table("the-drumm one", "hut")
            .attack("power", attackers)
            .play("use the-drumm")
            .rival.discard
            == discard
        )


def test_the_sea_tower_cheapens_a_greyjoy():
    game = marshalling(
        side("the-sea-tower", hand="squid yeoman", gold=3, house="greyjoy"), cards=[SQUID, YEOMAN]
    ).play("use the-sea-tower")
    assert (price(game, "squid"), price(game, "yeoman")) == (1, 3)


def test_red_rain_discards_a_character_after_a_big_win():
    for attackers, discard in (("the-reader one", ["two"]), ("the-reader", [])):
        assert (
            table("the-reader+red-rain one", "two*")
            .attack("power", attackers)
            .play("use red-rain")
            .settle()
            .rival.discard
            == discard
        )


def test_thunderer_draws_for_a_character_or_location():
    for top, hand in (("one", 3), ("bauble", 2)):
        game = revealing("lull", "thunderer", side(deck=top)).play("use thunderer")
        assert (game.rival.discard, game.me.hand_size) == ([top], hand)


def test_command_the_winds_strengthens_and_returns():
    game = table(side("squid galley", hand="command-the-winds"), cards=[GALLEY, SQUID]).play(
        "play command-the-winds 1"
    )
    assert (game["squid"].strength, game.me.dead) == (3, ["command-the-winds"])
    assert game.play("done", "done", "use command-the-winds 2").me.hand == ["command-the-winds"]


def test_euron_crows_eye_w_is_unopposed_alone():
    assert table("euron-crows-eye-w", "five").attack("power", "euron-crows-eye-w").results == [
        (0, 4, 0)
    ]
    assert choices(
        table("euron-crows-eye-w one", "five").attack("power", "euron-crows-eye-w one")
    ) == ["five"]


def test_silence_crewman_dies_unless_he_attacks():
    game = table("silence-crewman").until("plot")
    assert (game.me.dead, len(game.rival.discard)) == (["silence-crewman"], 2)
    assert (
        table("silence-crewman").attack("military", "silence-crewman").until("plot").me.dead == []
    )


def test_iron_fleet_pillager_keeps_a_discarded_location():
    assert table("iron-fleet-pillager", side(deck="hut")).attack(
        "power", "iron-fleet-pillager"
    ).play("use iron-fleet-pillager", "yes").me.play == ["iron-fleet-pillager", "hut"]
    assert (
        "yes"
        not in table("iron-fleet-pillager", side(deck="one"))
        .attack("power", "iron-fleet-pillager")
        .play("use iron-fleet-pillager")
        .moves
    )


def test_kettledrum_intimidates():
    game = table("squid+kettledrum", cards=[SQUID])
    assert (game["squid"].strength, game["squid"].keywords) == (3, ["intimidate"])


def test_reborn_from_the_sea_raises_a_greyjoy():
    assert dominance(
        side(hand="reborn-from-the-sea", gold=1, dead="squid one hammerhorn-raiders"), cards=[SQUID]
    ).play("play reborn-from-the-sea").me.play == ["squid"]


def test_iron_kings_guard_taxes_the_first_character():
    game = marshalling(side(hand="one two hut", gold=4), "iron-kings-guard")
    assert (price(game, "two"), price(game, "hut")) == (2, 2)
    assert price(game.play("marshal one"), "two") == 0


def test_orkmont_port_adds_power_when_unopposed():
    assert table("orkmont-port two").attack("power", "two").play("use orkmont-port").me.power == 2
    assert not offered(
        table("orkmont-port two", "one").attack("power", "two").defend("one"), "use orkmont-port"
    )


def test_salt_and_iron_needs_two_unopposed_wins():
    game = table(
        side("one two", hand="salt-and-iron"),
        "yeoman* giant* hut keep",
        cards=[GIANT, KEEP, YEOMAN],
    ).attack("power", "one")
    assert not offered(game, "play salt-and-iron")
    assert game.attack("intrigue", "two").play(
        "play salt-and-iron", "choose yeoman"
    ).rival.play == ["giant", "keep"]


def test_iron_islands_reaver_takes_another_card_when_the_deck_is_empty():
    game = table(side("iron-islands-reaver", hand="do-mill " * 6), side("one", hand="two")).play(
        *["play do-mill"] * 5
    )
    assert (game.rival.deck_size, game.rival.play) == (0, ["one"])
    assert game.play("play do-mill", "option 2").rival.play == []


def test_iron_islands_shipwright_seals_opponents_piles_while_standing():
    def laid(wright):
        return table(
            side(hand="spell", dead="one"),
            wright,
            cards=[spell('{ do = "to_hand" }', 'target = { zone = "dead" }; ')],
        )

    assert not comes_up(laid("iron-islands-shipwright"), "play spell")
    assert comes_up(laid("iron-islands-shipwright*"), "play spell")
