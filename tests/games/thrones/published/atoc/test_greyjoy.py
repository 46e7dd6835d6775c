from tests.games.thrones.position import card, side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import offered


def test_the_knight_stands_after_an_unopposed_win_and_then_discards():
    game = table("the-knight").attack("power", "the-knight").play("use the-knight")
    assert (game["the-knight"].kneeling, game.rival.discard) == (False, ["filler"])
    assert not offered(table("the-knight one").attack("power", "one"), "use the-knight")


def test_nightfall_kills_a_common_participant_even_in_defeat():
    game = table("the-greyjoy+nightfall", "five one").attack("power", "the-greyjoy").defend("five")
    assert (game.play("use nightfall").rival.dead, game["the-greyjoy"].crests) == (
        ["five"],
        ["war"],
    )


def test_newly_made_lord_discards_a_cheap_location_even_of_your_own():
    game = marshalling(side("hut", hand="newly-made-lord", gold=4), "filler refurbished-hulk")
    assert (game.play("marshal newly-made-lord").me.discard, game.rival.discard) == (["hut"], [])


def test_euron_crows_eye_atoc_plunders_every_deck_when_attacked():
    sides = side("one", deck="hut"), "euron-crows-eye-atoc*", side(deck="two")
    game = table(*sides).attack("power", "one").play("use euron-crows-eye-atoc")
    assert (game.me.discard, game.player(2).discard, game.rival.hand_size) == (["hut"], ["two"], 1)
    assert not offered(table(*sides).attack("power", "one", 2), "use euron-crows-eye-atoc")


def test_captain_of_the_iron_fleet_has_renown_and_burns_a_kneeling_location():
    game = table("the-greyjoy+captain-of-the-iron-fleet", "hut* well").attack(
        "power", "the-greyjoy"
    )
    assert (
        game.play("use captain-of-the-iron-fleet").rival.discard,
        game["the-greyjoy"].power,
    ) == (["hut"], 1)


def test_raiding_the_reach_discards_two_of_five_or_three_in_winter_and_orders_the_rest():
    for season, count in (("summer", 2), ("winter", 3)):
        cards = ["one", "two", "three", "four", "five"]
        game = table(
            side("one", hand="raiding-the-reach"), side(deck=" ".join(cards)), season=season
        )
        game.attack("power", "one").play(
            "play raiding-the-reach", *(f"choose {each}@1" for each in cards)
        )
        assert (game.rival.discard, game.view(0)["players"][1]["known_top"][0]) == (
            cards[:count],
            "five",
        )


def test_alannys_greyjoy_atoc_cancels_for_a_player_with_three_other_cards_discarded():
    game = table(side(hand="boon boon", discard="hut hut one"), "alannys-greyjoy-atoc")
    assert game.play("play boon").me.gold == 1
    assert game.play("play boon", "use alannys-greyjoy-atoc").me.gold == 1


def test_naggas_hill_borrows_a_card_from_the_losers_discard_pile():
    game = table("naggas-hill one", side(discard="five the-stark boon")).attack("power", "one")
    assert game.play("use naggas-hill")["five"].controller == 0
    assert game.until("plot").rival.discard == ["the-stark", "boon", "five"]


def test_the_iron_price_pays_whoever_kills_for_claim_against_its_house_in_a_melee():
    def attacked(*others):
        me = side("five", hand="the-iron-price", gold=1, house="greyjoy", plot="war")
        game = marshalling(me, "one* two*", *others).play("marshal the-iron-price")
        if others:
            game.play(game.moves[0])
        return game.attack("military", "five")

    assert (attacked("").me.power, attacked("")["the-iron-price"].kneeling) == (1 + 2, True)
    assert attacked().me.power == 1


def test_asha_greyjoy_atoc_attacks_standing_against_three_other_cards_discarded():
    for discard, kneeling in (("hut boon bauble", False), ("hut boon one", True)):
        game = table("asha-greyjoy-atoc", side(discard=discard)).attack(
            "military", "asha-greyjoy-atoc"
        )
        assert game["asha-greyjoy-atoc"].kneeling == kneeling


def test_cotter_pyke_brings_winter_unless_there_is_a_black_raven():
    raven = card("black-raven", "location", name="Black Raven")
    assert "deadly" in table("cotter-pyke arya-stark-kl")["arya-stark-kl"].keywords
    assert (
        table("cotter-pyke arya-stark-kl", "black-raven", cards=[raven])["arya-stark-kl"].keywords
        == []
    )


def test_nighttime_raid_gives_stealth_and_discards_an_attachment_for_a_win():
    game = table(side("a-greyjoy", hand="nighttime-raid"), "five+bauble").attack(
        "power", "a-greyjoy"
    )
    game.play("play nighttime-raid", "bypass five")
    assert (game.rival.discard, game["a-greyjoy"].keywords) == (["bauble"], ["stealth"])


def test_isle_garron_takes_a_discarded_location_in_place_of_military_claim():
    sides = "a-greyjoy+isle-garron one", side("two*", discard="hut five")
    game = table(*sides).attack("military", "a-greyjoy")
    assert (game["hut"].controller, game.rival.dead) == (0, [])
    assert table(*sides).attack("military", "a-greyjoy one").rival.dead == ["two"]


def test_theon_greyjoy_atoc_mills_from_the_dead_pile_and_returns():
    game = dominance(side(dead="theon-greyjoy-atoc"), side(deck="the-stark")).play(
        "use theon-greyjoy-atoc"
    )
    assert game.me.play == ["theon-greyjoy-atoc"]
    assert dominance("theon-greyjoy-atoc").rival.discard == []


def test_corpse_lake_claims_once_for_each_effect():
    game = table(side("corpse-lake", hand="do-mill"), side(deck="one two")).play(
        "play do-mill", "use corpse-lake"
    )
    assert (game.me.power, offered(game, "use corpse-lake")) == (1, False)


def test_the_sparr_lowers_opponents_plots():
    game = table(side("the-sparr", plot="lead-by-example"), side(plot="lead-by-example"))
    assert (game.me.income, game.rival.income, game.rival.initiative) == (3, 2, 3)


def test_drowned_crewman_robs_an_opponent_with_more_discards():
    game = marshalling("drowned-crewman", side(gold=2), side(gold=2, discard="one")).play(
        "use drowned-crewman"
    )
    assert (game.me.gold, game.player(2).gold) == (1, 1)
