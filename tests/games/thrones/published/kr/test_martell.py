from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, marshalling, offered

ALLY = character("ally", 2, traits=["Ally"])
BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
MUTE = character("mute", 2, icons=[])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
MILL = make(
    "mill", "location", 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)


def test_edric_dayne_kr_shields_one_for_each_bannerman():
    game = table(
        side("edric-dayne-kr bannerman one two", hand="hut slay"), cards=[BANNERMAN, SLAY]
    ).play("use edric-dayne-kr", "choose hut", "choose one", "choose two", "play slay")
    assert choices(game) == ["bannerman", "edric-dayne-kr"]


def test_southron_stronghold_stands_for_a_card():
    assert (
        not table(side("southron-stronghold*", hand="one"))
        .play("use southron-stronghold", "choose one")["southron-stronghold"]
        .kneeling
    )


def test_ellaria_sand_kr_profits_from_a_crowded_rival_in_summer():
    game = marshalling(side(hand="one two"), "ellaria-sand-kr", season="summer").play("marshal one")
    assert not offered(game, "use ellaria-sand-kr")
    assert game.play("marshal two", "use ellaria-sand-kr")["ellaria-sand-kr"].power == 2
    assert not offered(
        marshalling(side("one", hand="two"), "ellaria-sand-kr").play("marshal two"),
        "use ellaria-sand-kr",
    )


def test_oberyns_shield_bearer_cancels_three_effects():
    game = table("oberyns-shield-bearer", side(hand="boon boon boon boon"), season="summer").play(
        "use oberyns-shield-bearer", *["play boon"] * 4
    )
    assert game.rival.gold == 1
    assert not offered(table("oberyns-shield-bearer"), "use oberyns-shield-bearer")


def test_arianne_martell_kr_reveals_a_new_plot():
    assert (
        table(side(shadows="arianne-martell-kr", gold=1, house="martell", plots="war lull"))
        .play("reveal arianne-martell-kr", "use arianne-martell-kr", "plot war")
        .me.plot
        == "war"
    )


def test_palestone_sword_guard_buys_strength_and_an_icon():
    game = table("palestone-sword-guard well").play("use palestone-sword-guard", "option 3")
    assert (game["palestone-sword-guard"].strength, game["palestone-sword-guard"].icons) == (
        2,
        ["military", "power"],
    )


def test_vipers_paramour_slips_past_allies():
    assert choices(
        table("vipers-paramour", "ally one", cards=[ALLY]).attack("intrigue", "vipers-paramour")
    ) == ["one"]
    assert choices(
        table("vipers-paramour two", "ally one", cards=[ALLY]).attack("intrigue", "two")
    ) == ["ally", "one"]


def test_dayne_spearman_hides_to_disarm_a_character():
    game = (
        table("one five", "dayne-spearman*")
        .attack("power", "one")
        .play("use dayne-spearman", "choose five")
    )
    assert (game["five"].icons, game.rival.shadows) == ([], ["dayne-spearman"])


def test_dornish_hermitage_gives_an_icon_for_a_card():
    assert table(side("dornish-hermitage mute", hand="one"), cards=[MUTE]).play(
        "use dornish-hermitage", "choose one", "option 2"
    )["mute"].icons == ["intrigue"]


def test_obara_sand_kr_thrives_against_numbers():
    for rival, strength, power in (("one* two*", 5, 1), ("one*", 3, 0)):
        game = table("obara-sand-kr", rival).attack("power", "obara-sand-kr")
        assert (game.results, game["obara-sand-kr"].power) == ([(0, strength, 0)], power)


def test_southron_heiress_thrives_against_numbers():
    assert table("southron-heiress", "one two").attack("intrigue", "southron-heiress")[
        "southron-heiress"
    ].keywords == ["stealth", "deadly"]
    assert (
        table("southron-heiress", "one")
        .attack("intrigue", "southron-heiress")["southron-heiress"]
        .keywords
        == []
    )


def test_poisoned_well_returns_its_location_once_used():
    game = table("mill+poisoned-well", cards=[MILL]).play("use mill", "use poisoned-well")
    assert (game.me.gold, game.me.hand) == (1, ["mill"])


def test_prepare_for_war_kneels_or_stands_what_gives_influence():
    for way, influence in (("option 1", 0), ("option 2", 4)):
        game = table(side(hand="prepare-for-war"), "well missandei* hut").play(
            "play prepare-for-war"
        )
        assert choices(game) == ["missandei", "well"]
        assert game.play("choose well", "choose missandei", way).rival.influence == influence


def test_dorans_favor_costs_its_character_when_spent():
    game = table("one+dorans-favor storms-end-freerider*").play("use storms-end-freerider")
    assert game.me.play == ["storms-end-freerider"]


def test_secret_schemes_trades_as_many_cards_as_influence():
    game = table(side("well", hand="secret-schemes hut", deck="one two")).play(
        "play secret-schemes", "option 2", "choose hut", "choose one"
    )
    assert (game.me.hand, game.me.influence) == (["two"], 0)
    assert not offered(table(side(hand="secret-schemes")), "play secret-schemes")


def test_secret_schemes_shuffles_nothing_back_if_the_deck_ran_short():
    game = table(side("well", hand="secret-schemes hut", deck="one"))
    del game.table.players[0].deck[:10], game.table.players[0].seen[:10]
    game.play("play secret-schemes", "option 2").until("plot")
    assert sorted(game.me.hand) == ["hut", "one"]


def test_secret_schemes_counts_each_of_two_copies():
    game = table(side("well", hand="secret-schemes hut", deck="one one"))
    assert game.play("play secret-schemes", "option 2", "choose one", "choose one").me.hand == [
        "hut"
    ]


def test_the_long_plan_pays_after_a_third_loss():
    game = (
        table("one two three", side(shadows="the-long-plan", gold=1))
        .attack("power", "one")
        .attack("military", "two")
    )
    assert not offered(game, "use the-long-plan")
    game.attack("intrigue", "three").play("use the-long-plan")
    assert (game.rival.power, game.rival.gold, game.rival.discard) == (3, 0, ["the-long-plan"])
