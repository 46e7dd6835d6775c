import pytest

from tests.games.thrones.invent import hero, spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    table,
)

CLANSMAN = character("clansman", 2, traits=["Clansman"], cost=1)
SLAY = spell('{ do = "kill" }', 'target = "character"; ')


def test_widows_wail_draws_for_its_own_power():
    game = (
        table("one+widows-wail", side(power=1))
        .attack("power", "one")
        .play("infamy widows-wail", "infamy widows-wail")
    )
    assert (game.results, game.play("use widows-wail").me.hand_size) == ([(0, 3, 0)], 2)


def test_vat_of_wildfire_keeps_a_location_kneeling():
    game = table("hut*+vat-of-wildfire well*").until("plot")
    assert (game["hut"].kneeling, game["well"].kneeling) == (True, False)


def test_joffrey_baratheon_lotr_as_the_only_king_keeps_commoners_down():
    game = (
        dominance("joffrey-baratheon-lotr", "one* tywin-lannister-lotr*")
        .play("use joffrey-baratheon-lotr")
        .until("plot")
    )
    assert (game["one"].kneeling, game["tywin-lannister-lotr"].kneeling) == (True, False)
    assert not offered(
        dominance("joffrey-baratheon-lotr", "one* robb-stark-kotse*"), "use joffrey-baratheon-lotr"
    )


def test_ser_jaime_lannister_lotr_stands_as_each_phase_begins():
    assert not marshalling("ser-jaime-lannister-lotr*")["ser-jaime-lannister-lotr"].kneeling


def test_cersei_lannister_lotr_thrives_on_intrigue():
    game = (
        table("cersei-lannister-lotr")
        .attack("intrigue", "cersei-lannister-lotr")
        .play("use cersei-lannister-lotr", "option 2")
    )
    cersei = game["cersei-lannister-lotr"]
    assert (cersei.kneeling, cersei.power, cersei.keywords) == (False, 1, ["deadly"])
    assert game.attack("power", "cersei-lannister-lotr")["cersei-lannister-lotr"].kneeling


def test_tyrion_lannister_lotr_leads_kneeling_clansmen_and_is_saved_by_standing_ones():
    game = table("tyrion-lannister-lotr one clansman* clansman", cards=[CLANSMAN]).attack(
        "intrigue", "one"
    )
    assert game.attack("power", "tyrion-lannister-lotr").results == [(0, 1, 0), (0, 5, 0)]
    game = table(side("tyrion-lannister-lotr clansman", hand="spell"), cards=[CLANSMAN, SLAY])
    game.play("play spell", "choose tyrion-lannister-lotr", "use tyrion-lannister-lotr")
    assert (game.me.dead, game["clansman"].kneeling) == ([], True)


def test_bronn_lotr_is_deadly_on_defence_unless_matched():
    for keywords, dead in (((), ["foe"]), (("deadly",), [])):
        game = table("foe", "bronn-lotr", cards=[character("foe", 5, *keywords)])
        assert game.attack("power", "foe").defend("bronn-lotr").me.dead == dead


def test_tywin_lannister_lotr_needs_four_gold():
    game = dominance(side("tywin-lannister-lotr", gold=4)).play("use tywin-lannister-lotr")
    assert game["tywin-lannister-lotr"].power == 3
    assert not offered(dominance(side("tywin-lannister-lotr", gold=3)), "use tywin-lannister-lotr")


def test_ser_gregor_clegane_lotr_kills_while_kneeling_and_stands():
    game = table("ser-gregor-clegane-lotr* well", "two* three* one").play(
        "use ser-gregor-clegane-lotr"
    )
    assert (game.rival.dead, game["ser-gregor-clegane-lotr"].kneeling) == (["two"], False)
    assert not offered(table("ser-gregor-clegane-lotr well", "two*"), "use ser-gregor-clegane-lotr")


def test_ser_amory_lorch_slips_past_those_who_share_a_trait():
    game = table(side("ser-amory-lorch", gold=1), "clansman one", cards=[CLANSMAN]).play(
        "use ser-amory-lorch"
    )
    named = next(
        each["move"] for each in game.view(0)["prompt"]["options"] if each["label"] == "Clansman"
    )
    assert choices(game.play(named).attack("power", "ser-amory-lorch")) == ["one"]


def test_ser_kevan_lannister_lotr_needs_another_lord():
    assert (
        "power"
        in table("ser-kevan-lannister-lotr tywin-lannister-lotr")["ser-kevan-lannister-lotr"].icons
    )
    assert (
        "power"
        not in table("ser-kevan-lannister-lotr", "tywin-lannister-lotr")[
            "ser-kevan-lannister-lotr"
        ].icons
    )


def test_myrcella_lannister_lotr_buys_another_intrigue_challenge():
    game = table("myrcella-lannister-lotr").play("use myrcella-lannister-lotr")
    assert (game.me.challenges_left.count("intrigue"), game.me.play) == (2, [])


@pytest.mark.parametrize(("gold", "richer"), [(2, True), (1, False)])
def test_ser_addam_marbrand_and_lord_tyrions_host_and_ser_amorys_poachers_want_the_most_gold(
    gold, richer
):
    me = side(
        "ser-addam-marbrand lord-tyrions-host ser-amorys-poachers", gold=gold, house="lannister"
    )
    game = table(me, side(gold=1))
    assert game["lord-tyrions-host"].strength == 3 + 3 * richer
    assert game["ser-amorys-poachers"].keywords == ["stealth", "renown"] * richer
    assert game.attack("power", "lord-tyrions-host")["lord-tyrions-host"].kneeling != richer


def test_doubting_septa_goes_to_the_deck_in_place_of_dying():
    game = table(side("doubting-septa", hand="spell"), cards=[SLAY]).play("play spell")
    assert (game.me.play, game.me.dead, game.me.hand) == ([], [], ["filler"])


def test_ser_gregors_band_counts_cards_with_power():
    assert (
        table(side("ser-gregors-band one:2", power=3), "hut:1 two")["ser-gregors-band"].strength
        == 5
    )


def test_crawn_son_of_calor_lets_a_clansman_be_the_next_action_only():
    def ready():
        me = side("crawn-son-of-calor", hand="well", discard="clansman one", gold=1)
        return marshalling(me, cards=[CLANSMAN]).play("use crawn-son-of-calor")

    game = ready().play("marshal clansman")
    assert ("clansman" in game.me.play, game.me.gold) == (True, 0)
    assert "marshal clansman" not in ready().play("marshal well").moves


def test_tribes_of_the_vale_shrink_beside_a_larger_hand():
    assert (
        table(side("tribes-of-the-vale", hand="one"), side(hand="one two"), "")[
            "tribes-of-the-vale"
        ].strength
        == 2
    )
    assert (
        table(side("tribes-of-the-vale", hand="one"), side(hand="one"))[
            "tribes-of-the-vale"
        ].strength
        == 6
    )


def test_the_inn_at_the_crossroads_earns_for_your_clansmen():
    assert (
        table("the-inn-at-the-crossroads clansman clansman", "clansman", cards=[CLANSMAN]).me.income
        == 2
    )


def test_casterly_rock_gives_stealth_in_the_challenges_phase():
    game = table("casterly-rock ser-kevan-lannister-lotr doubting-septa")
    assert (game["ser-kevan-lannister-lotr"].keywords, game["doubting-septa"].keywords) == (
        ["stealth"],
        [],
    )
    assert (
        marshalling("casterly-rock ser-kevan-lannister-lotr")["ser-kevan-lannister-lotr"].keywords
        == []
    )


def test_coin_mint_holds_four_gold_to_draw_on():
    game = marshalling(side(hand="coin-mint", gold=2, house="lannister")).play(
        "marshal coin-mint", "use coin-mint", "option 3"
    )
    assert (game.me.gold, game["coin-mint"].gold) == (3, 1)


def test_darkened_hallways_bury_one_of_any_decks_top_two():
    game = table("darkened-hallways one", side(deck="four five")).attack("intrigue", "one")
    game.play("use darkened-hallways", "seat 1", "choose four@1")
    assert [game.view(seat)["players"][1]["known_top"] for seat in (0, 1)] == [["five"], []]


def test_the_iron_throne_lotr_cancels_a_character_unless_a_rival_has_one():
    sage = hero("sage", 1, 'action = "any"; limit = 1; effects = { do = "draw" }')
    game = table("sage", "the-iron-throne-lotr", cards=[sage]).play(
        "use sage", "use the-iron-throne-lotr"
    )
    assert (game.me.hand_size, game["sage"].kneeling) == (0, True)
    assert (
        table("sage the-iron-throne-lotr", "the-iron-throne-lotr", cards=[sage])
        .play("use sage")
        .me.hand_size
        == 1
    )


def test_the_wealth_of_the_rock_counts_an_opponents_characters():
    game = marshalling(side("one", hand="the-wealth-of-the-rock"), "one two hut").play(
        "play the-wealth-of-the-rock"
    )
    assert game.me.gold == 2


def test_double_bluff_changes_the_kind_of_claim():
    game = (
        table(side("one", hand="double-bluff", gold=2), side("five*", power=2))
        .attack("power", "one")
        .play("play double-bluff")
    )
    assert game.moves == ["option 1", "option 2"]
    assert (game.play("option 1").rival.dead, game.rival.power) == (["five"], 2)


def test_infamous_moves_new_house_power_to_a_lannister():
    game = (
        table("one", side("doubting-septa*", hand="infamous", power=1))
        .attack("power", "one")
        .play("play infamous")
    )
    assert (game["doubting-septa"].power, game.me.power) == (1, 1)


def test_terminal_schemes_spares_tyrells_and_needs_a_wide_margin():
    game = (
        table(side("four", hand="terminal-schemes"), "one* arrogant-contender*")
        .attack("intrigue", "four")
        .play("play terminal-schemes")
    )
    assert choices(game) == ["four", "one"]
    assert game.play("choose one").rival.dead == ["one"]
    assert not offered(
        table(side("three", hand="terminal-schemes")).attack("intrigue", "three"),
        "play terminal-schemes",
    )


@pytest.mark.parametrize(
    ("option", "outcome"), [("option 1", (True, 0, 0)), ("option 3", (False, 1, 1))]
)
def test_brothel_guard_takes_a_kneel_or_a_bribe(option, outcome):
    rouse = spell('{ do = "stand", cards = "character" }')
    game = table(side("brothel-guard*", hand="spell"), side("one", gold=1), cards=[rouse]).play(
        "play spell", "use brothel-guard"
    )
    assert (game.asked[0], game.moves) == (1, ["option 1", "option 3"])
    assert (game.play(option)["one"].kneeling, game.me.gold, game.me.power) == outcome


def test_arrogant_contender_claims_for_each_defender_that_he_beats_alone():
    game = (
        table("arrogant-contender", "one two")
        .attack("intrigue", "arrogant-contender")
        .defend("one two")
    )
    assert game.play("use arrogant-contender")["arrogant-contender"].power == 2


def test_split_loyalties_needs_two_discard_piles():
    me = side("well", hand="split-loyalties", discard="bronn-lotr grey-worm")
    game = dominance(me, side(discard="pyat-pree")).play(
        "play split-loyalties", "choose bronn-lotr"
    )
    assert ("bronn-lotr" in game.me.play, game.rival.play) == (True, ["pyat-pree"])
    assert not offered(
        dominance(side("well", hand="split-loyalties", discard="bronn-lotr grey-worm")),
        "play split-loyalties",
    )


def test_shield_islands_dromon_costs_a_location_or_two_power():
    def answered(power):
        return marshalling(side(hand="well", power=power), "shield-islands-dromon").play(
            "marshal well", "use shield-islands-dromon"
        )

    assert (answered(1).me.play, answered(1).rival.play) == ([], [])
    game = answered(2).play("option 2")
    assert (game.me.play, game.me.power) == (["well"], 0)


def test_rich_lands_and_a_keep_ennobles_and_draws():
    game = marshalling(side("one", hand="rich-lands-and-a-keep", gold=3)).play(
        "marshal rich-lands-and-a-keep"
    )
    assert (game["one"].crests, game.me.hand_size) == (["noble"], 1)


def test_joffrey_baratheon_lotr_must_be_a_king_himself():
    depose = hero(
        "rebel", 0, 'effects = { do = "modify", cards = "character", loses_traits = "King" }'
    )
    game = dominance("joffrey-baratheon-lotr", "rebel*", cards=[depose])
    assert not offered(game, "use joffrey-baratheon-lotr")


def test_vat_of_wildfire_bars_effects_too_but_only_in_the_standing_phase():
    rouse = spell('{ do = "stand", cards = "location" }')
    for phase, stands in (("standing", False), ("dominance", True)):
        game = table(side("hut*+vat-of-wildfire", hand="spell"), phase=phase, cards=[rouse])
        assert (game.moves[0] == "play spell" and game.view()["phase"] == phase) == stands
