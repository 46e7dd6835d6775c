import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    table,
)

DRAKE = character("drake", 2, traits=["Dragon"], house="targaryen", cost=2)
RIDER = character("rider", 2, traits=["Dothraki"], house="targaryen", cost=2, crests="war")
SLAY = spell('{ do = "kill" }', 'target = "character"; ')


def test_unburnt_saves_its_host_to_hand():
    game = table("two", "one*+unburnt").attack("military", "two").play("use unburnt")
    assert (game.rival.hand, game.rival.discard, game.rival.dead) == (["one"], ["unburnt"], [])


def test_dragon_fear_makes_its_host_the_claim_while_a_dragon_is_in_play():
    game = table("two drake", "one* five*+dragon-fear", cards=[DRAKE]).attack("military", "two")
    assert game.rival.dead == ["five"]
    assert choices(table("two", "one* five*+dragon-fear").attack("military", "two")) == [
        "five",
        "one",
    ]


def test_bloodriders_arakh_kills_defenders_with_no_strength():
    game = table("one+bloodriders-arakh two", "zero")
    assert (game["one"].strength, game["one"].crests) == (2, ["war"])
    assert game.attack("power", "one").defend("zero").rival.dead == ["zero"]
    assert (
        table("one+bloodriders-arakh two", "zero").attack("power", "two").defend("zero").rival.dead
        == []
    )


@pytest.mark.parametrize(("season", "seen"), [("neither", 3), ("summer", 5)])
def test_shade_of_the_evening_sorts_the_deck(season, seen):
    game = table(
        side("hired-swords+shade-of-the-evening", deck="one two three four five"), season=season
    )
    assert len(game["hired-swords"].icons) == 3
    game.attack("power", "hired-swords").play("use shade-of-the-evening")
    assert len(game.moves) == seen
    assert game.play("choose two").me.hand == ["two"]


def test_sun_stroke_burns_after_a_heavy_loss():
    game = table("five four+sun-stroke", "")
    assert "cannot be saved" in game["four"].notes
    for attacker, dead in (("five", ["four"]), ("three", [])):
        game = table(attacker, "four*+sun-stroke").attack("intrigue", attacker)
        if offered(game, "use sun-stroke"):
            game.play("use sun-stroke")
        assert game.rival.dead == dead


def test_crown_of_meereen_brings_summer_and_takes_attachments():
    game = table("pyat-pree+crown-of-meereen", "one*+bauble")
    assert game.view()["season"] == "summer"
    game = table("daenerys-targaryen-qod+crown-of-meereen", "one*+bauble").attack(
        "power", "daenerys-targaryen-qod"
    )
    game.play("use crown-of-meereen")
    assert (game["bauble"].controller, game["bauble"].host.split("#")[0]) == (
        0,
        "daenerys-targaryen-qod",
    )


def test_true_queens_harbinger_lowers_one_cost_of_either_kind():
    game = marshalling(
        side("true-queens-harbinger well well", hand="rider drogon-qod", gold=9, house="targaryen"),
        cards=[RIDER],
    )
    game.play("use true-queens-harbinger")
    costs = {each["move"]: each["cost"] for each in game.view(0)["prompt"]["options"]}
    assert (costs["marshal rider"], costs["ambush drogon-qod"]) == (1, 3)
    costs = {
        each["move"]: each["cost"]
        for each in game.play("marshal rider").view(0)["prompt"]["options"]
    }
    assert (costs["marshal drogon-qod"], costs["ambush drogon-qod"]) == (4, 4)


def test_pike_phalanx_raises_claim_beside_a_war_crest():
    game = table("pike-phalanx rider", side(power=5), cards=[RIDER]).attack(
        "power", "pike-phalanx rider"
    )
    assert game.play("use pike-phalanx").rival.power == 3
    assert not offered(
        table("pike-phalanx one").attack("power", "pike-phalanx one"), "use pike-phalanx"
    )


def test_grey_worm_stores_wins_and_spends_them():
    game = table("grey-worm one").attack("military", "grey-worm").play("use grey-worm 1")
    assert game["grey-worm"].gold == 1
    game.attack("power", "one").play("use grey-worm 2", "choose one", "option 2")
    assert (game.results[-1], game["grey-worm"].gold) == ((0, 3, 0), 0)


def test_jorahs_cohorts_discard_an_attachment_after_a_power_win():
    game = table("jorahs-cohorts one", "two*+bauble").attack("intrigue", "one")
    assert not offered(game, "use jorahs-cohorts")
    assert game.attack("power", "jorahs-cohorts").play("use jorahs-cohorts").rival.discard == [
        "bauble"
    ]


def test_thundering_cavalry_tramples_the_weak():
    game = marshalling(side("one", hand="thundering-cavalry", gold=9), "zero two").play(
        "marshal thundering-cavalry"
    )
    assert (game.me.discard, game.rival.play) == (["one"], ["two"])


def test_blue_lipped_warlock_attacks_standing_and_returns_from_a_full_dead_pile():
    assert (
        not table("blue-lipped-warlock")
        .attack("intrigue", "blue-lipped-warlock")["blue-lipped-warlock"]
        .kneeling
    )
    game = dominance(side(dead="blue-lipped-warlock one two")).play("use blue-lipped-warlock")
    assert game.me.hand == ["blue-lipped-warlock"]
    assert not offered(dominance(side(dead="blue-lipped-warlock one")), "use blue-lipped-warlock")


def test_warlock_of_qarth_counts_every_card_in_shadows():
    me = side(shadows="warlock-of-qarth", gold=1, house="targaryen")
    game = table(me, side("hut filler", shadows="warlock-of-qarth warlock-of-qarth"))
    assert game.play("reveal warlock-of-qarth", "use warlock-of-qarth").rival.hand == ["hut"]


def test_horseback_archers_ride_into_a_military_challenge_and_back():
    game = table(side("one two well", hand="horseback-archers")).attack("power", "two")
    assert not offered(game, "use horseback-archers")
    game.attack("military", "one").play("use horseback-archers", "option 1")
    assert (game.results[-1], game["horseback-archers"].kneeling) == ((0, 4, 0), True)
    assert game.until("plot").me.hand == ["horseback-archers"]


def test_killer_of_the_wounded_stands_when_strength_is_lowered():
    for change, stands in ((-1, True), (1, False)):
        hex_ = spell(
            f'{{ do = "modify", strength = {change}, cards = {{ controller = "opponents" }} }}'
        )
        game = table(side("killer-of-the-wounded*", hand="spell"), "two", cards=[hex_]).play(
            "play spell"
        )
        if offered(game, "use killer-of-the-wounded"):
            game.play("use killer-of-the-wounded")
        assert game["killer-of-the-wounded"].kneeling != stands


def test_pyat_pree_alone_kills_in_place_of_claim():
    game = table("pyat-pree one", side("five*", hand="two")).attack("intrigue", "pyat-pree")
    assert (game.rival.dead, game.rival.hand) == (["five"], ["two"])
    game = table("pyat-pree one", side("five*", hand="two")).attack("intrigue", "pyat-pree one")
    assert (game.rival.dead, game.rival.hand) == ([], [])


@pytest.mark.parametrize(
    ("hatchling", "dragon"),
    [
        ("black-hatchling-qod", "drogon-qod"),
        ("green-hatchling-qod", "rhaegal-qod"),
        ("white-hatchling-qod", "viserion-qod"),
    ],
)
def test_a_hatchling_grows_into_its_dragon(hatchling, dragon):
    game = marshalling(
        side(f"{hatchling}+{hatchling}", hand=dragon, gold=4, house="targaryen"), dragon
    )
    assert game.me.play == [hatchling]
    game.play(f"marshal {dragon}")
    mine = [
        piece
        for piece in game.view()["pieces"]
        if piece["controller"] == 0 and piece["type"] == "character"
    ]
    assert [(piece["card"], piece["duplicates"]) for piece in mine] == [(dragon, 2)]


def test_khal_drogo_qod_calls_as_many_riders_as_his_strength():
    game = table(
        side("khal-drogo-qod", hand="spell", deck="rider rider rider rider one"),
        cards=[RIDER, SLAY],
    )
    game.play("play spell", "use khal-drogo-qod")
    assert game.moves == ["choose rider", "done"]
    assert game.play(*["choose rider"] * 3).me.hand == ["rider"] * 3
    assert game.asked[1] != "search"


def test_daenerys_targaryen_qod_keeps_dragons_standing():
    game = table("daenerys-targaryen-qod drake one", cards=[DRAKE]).attack("power", "drake one")
    assert (game["drake"].kneeling, game["one"].kneeling) == (False, True)


def test_drogon_qod_kills_by_the_number_of_dragons():
    game = (
        table("drogon-qod drake", "two* three*", cards=[DRAKE])
        .attack("power", "drogon-qod drake")
        .play("use drogon-qod")
    )
    assert choices(game) == ["drake", "two"]
    assert game.play("choose two").rival.dead == ["two"]
    assert not offered(table("drogon-qod one").attack("power", "drogon-qod one"), "use drogon-qod")


def test_rhaegal_qod_empowers_a_flight_of_dragons():
    game = (
        table("rhaegal-qod drake", cards=[DRAKE])
        .attack("power", "rhaegal-qod drake")
        .play("use rhaegal-qod")
    )
    assert (game["rhaegal-qod"].power, game["drake"].power) == (1, 1)
    assert not offered(
        table("rhaegal-qod one").attack("power", "rhaegal-qod one"), "use rhaegal-qod"
    )


def test_viserion_qod_razes_a_location_that_costs_less_than_the_dragons_number():
    game = table("viserion-qod drake", "hut well", cards=[DRAKE]).attack(
        "power", "viserion-qod drake"
    )
    assert game.play("use viserion-qod").rival.discard == ["well"]


@pytest.mark.parametrize(("city", "keyword"), [("qarth", "deadly"), ("yunkai", "renown")])
def test_a_city_arms_a_dragon(city, keyword):
    game = table(f"{city} drake one", "drake", cards=[DRAKE]).play(f"use {city}")
    assert (game["drake"].keywords, game["one"].keywords) == ([keyword], [])


def test_astapor_stands_its_dragon_only_after_a_win():
    for defender, kneels in (("three", False), ("five", True)):
        game = (
            table("astapor drake", defender, cards=[DRAKE])
            .attack("power", "drake")
            .play("use astapor")
            .defend(defender)
        )
        assert (game.results[0][1], game["drake"].kneeling) == (4, kneels)


def test_meereen_shields_a_dragon_and_draws_for_each():
    game = table("meereen drake drake one", side("zero", hand="spell"), cards=[DRAKE, SLAY]).until(
        "challenge"
    )
    game.attack("power", "drake drake one").play("use meereen", "choose drake", "play spell")
    assert choices(game) == ["drake", "one", "zero"]
    assert game.play("choose zero").settle().me.hand_size == 2


def test_plaza_of_pride_arms_an_attacking_army():
    game = table("plaza-of-pride pike-phalanx")
    assert not offered(game, "use plaza-of-pride")
    assert game.attack("power", "pike-phalanx").play("use plaza-of-pride", "option 2")[
        "pike-phalanx"
    ].keywords == ["deadly"]


@pytest.mark.parametrize(("season", "cost"), [("neither", 1), ("summer", 0)])
def test_myrish_villa_comes_for_influence_and_lowers_a_cost(season, cost):
    game = marshalling(
        side("well", hand="myrish-villa rider", gold=2, house="targaryen"),
        season=season,
        cards=[RIDER],
    )
    assert price(game.play("use myrish-villa 1", "use myrish-villa 2"), "rider") == cost


def test_field_of_fire_burns_all_participants_but_dragons_in_summer():
    def fight(season):
        game = table(
            side("drake two well", hand="field-of-fire"), "one", season=season, cards=[DRAKE]
        )
        return game.attack("power", "drake two")

    game = fight("summer").defend("one").play("play field-of-fire")
    assert (game.me.dead, game.rival.dead) == (["two"], ["one"])
    assert not offered(fight("winter"), "play field-of-fire")


def test_pyat_pree_follows_a_claim_that_is_turned_aside():
    game = table("pyat-pree five", side("one* well", hand="red-vengeance"))
    game.attack("intrigue", "pyat-pree").play("play red-vengeance")
    assert choices(game) == ["five", "pyat-pree"]


def test_horseback_archers_may_join_a_challenge_between_others():
    game = table("two", "", side("well", hand="horseback-archers")).attack("military", "two")
    assert game.play("use horseback-archers", "option 2").settle().results == [(1, 2, 3)]
