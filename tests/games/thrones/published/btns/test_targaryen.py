from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_harried_by_dragons_weakens_and_if_played_finds_another():
    harried = "harried-by-dragons"
    sides = side("well", hand=harried, deck=f"one {harried}", gold=1, house="targaryen"), "five"
    game = marshalling(*sides).play(f"marshal {harried}", f"use {harried}", f"choose {harried}")
    assert (game["five"].strength, game.me.hand) == (4, [harried])
    assert not offered(table(*sides).play(f"ambush {harried}"), f"use {harried}")


def test_incinerate_burns_by_your_targaryens_with_a_named_trait():
    for victim, dead in (("two", ["two"]), ("three", [])):
        me = side("well drogos-horde bitter-crone a-dothraki a-targaryen", hand="incinerate")
        game = table(me, f"{victim} aggo-bwb").play("play incinerate", f"choose {victim}")
        options = game.view(0)["prompt"]["options"]
        assert (
            game.play(
                next(each["move"] for each in options if each["label"] == "Dothraki")
            ).rival.dead
            == dead
        )


def test_magister_illyrio_btns_burns_a_commoner_for_each_arrival_in_the_challenges():
    illyrio = "magister-illyrio-btns"
    sides = side(illyrio, hand="do-recruit the-stark"), "one"
    assert table(*sides).play(
        "play do-recruit", "choose the-stark", f"use {illyrio}"
    ).rival.dead == ["one"]
    assert not offered(
        marshalling(*sides).play("play do-recruit", "choose the-stark"), f"use {illyrio}"
    )


def test_strong_belwas_btns_takes_a_wound_to_save_another_and_may_die_of_it():
    belwas = "strong-belwas-btns"
    game = table(side(f"{belwas} the-targaryen", hand="do-kill do-weaken"))
    game.play("play do-kill", "choose the-targaryen", f"use {belwas}")
    assert (game.me.dead, game[belwas].strength) == ([], 2)
    assert game.play("play do-weaken", f"choose {belwas}").me.dead == [belwas]


def test_sellsword_deserter_weakens_allies_and_refugees_and_is_hired_back():
    game = table("sellsword-deserter", "a-ally a-refugee two")
    assert [
        game[each].strength for each in ("sellsword-deserter", "a-ally", "a-refugee", "two")
    ] == [1, 1, 1, 2]
    game = table(side(hand="bauble", discard="sellsword-deserter")).play(
        "use sellsword-deserter", "choose bauble"
    )
    assert (game.me.hand, game.me.discard) == (["sellsword-deserter"], ["bauble"])


def test_great_pyramid_of_meereen_makes_a_targaryen_cheaper():
    me = side("great-pyramid-of-meereen", hand="a-targaryen a-knight", gold=2, house="targaryen")
    game = marshalling(me).play("use great-pyramid-of-meereen")
    assert (price(game, "a-targaryen"), price(game, "a-knight")) == (0, 2)


def test_company_of_the_cat_draws_if_put_into_play_and_not_if_played():
    cat = "company-of-the-cat"
    me = side("well well", hand=cat, gold=4, house="targaryen")
    assert table(me).play(f"ambush {cat}", f"use {cat}").me.hand == ["filler"]
    assert not offered(marshalling(me).play(f"marshal {cat}"), f"use {cat}")


def test_long_lances_stand_a_targaryen_of_yours_for_one_arrival_a_phase():
    game = marshalling(side("the-targaryen*", hand="one two"), "long-lances* a-targaryen*").play(
        "marshal one", "use long-lances"
    )
    assert choices(game) == ["a-targaryen", "long-lances"]
    assert not game.play("choose a-targaryen")["a-targaryen"].kneeling
    assert not offered(game.play("marshal two"), "use long-lances")


def test_the_brazen_beasts_claim_when_an_opponents_character_is_brought_to_nothing():
    game = table(side("the-brazen-beasts", hand="do-weaken do-weaken"), "four")
    assert "use the-brazen-beasts" not in game.play("play do-weaken", "choose four").moves
    assert game.play("play do-weaken", "choose four", "use the-brazen-beasts").me.power == 1


def test_meereenese_fighting_pit_stands_a_dragon_or_an_armed_character():
    game = table("meereenese-fighting-pit a-dragon* one*+a-weapon two*+bauble").play(
        "use meereenese-fighting-pit"
    )
    assert (choices(game), game.play("choose one")["one"].kneeling) == (["a-dragon", "one"], False)


def test_dragonbone_bow_is_deadly_and_joins_any_attack():
    game = (
        table("one no-icons+dragonbone-bow", "five")
        .attack("power", "one")
        .defend("five")
        .play("use dragonbone-bow")
    )
    assert (game.results, game.rival.dead) == ([(1, 3, 5)], ["five"])


def test_griff_becomes_an_agenda_saves_attachments_and_returns():
    flame = card("flame", "attachment", house="targaryen")
    rust = spell('{ do = "discard", cards = { name = "Flame" } }')
    game = table(side("five+bauble", hand="spell"), "griff* one*+flame well", cards=[flame, rust])
    game.attack("military", "five").play("kill griff")
    assert (game["griff"].type, game.rival.dead) == ("agenda", [])
    game.play("play spell", "use griff")
    assert game.rival.hand == ["flame"]
    assert game.until("plot")["griff"].type == "character"


def test_griff_dies_if_his_player_has_an_agenda():
    game = table("five", side("griff*", agenda="the-white-book")).attack("military", "five")
    assert game.rival.dead == ["griff"]


def test_recruitment_buys_back_an_ally_or_mercenary_for_its_cost():
    dear = character("dear", 2, cost=3, traits=["Ally"])
    piles = {"dead": "a-ally a-knight", "discard": "a-mercenary dear"}
    game = table(side("well", hand="recruitment", **piles), side(dead="a-ally"), cards=[dear])
    assert choices(game.play("play recruitment")) == ["a-ally", "a-mercenary"]
    assert (game.play("choose a-ally").me.play, game["well"].kneeling) == (["well", "a-ally"], True)


def test_griff_cannot_be_cancelled_as_an_agenda():
    flame = card("flame", "attachment", house="targaryen")
    rust = spell('{ do = "discard", cards = { name = "Flame" } }')
    me = side("five alannys-greyjoy-atoc", hand="spell")
    game = table(me, side("griff* one*+flame well", discard="hut hut hut"), cards=[flame, rust])
    game.attack("military", "five").play("kill griff", "play spell", "use griff")
    assert game.rival.hand == ["flame"]


def test_young_griff_stands_characters_and_brings_out_another_card():
    game = table(side("one* two*", shadows="young-griff a-shadow", gold=3, house="targaryen"))
    game.play("reveal young-griff", "use young-griff", "choose one", "done", "choose a-shadow")
    assert (game["one"].kneeling, game["two"].kneeling, game.me.shadows, game.me.gold) == (
        False,
        True,
        [],
        0,
    )


def test_archmaester_marwyn_btns_has_the_opponent_on_the_left_sort_three_cards():
    game = dominance(side("archmaester-marwyn-btns", discard="one two two four"), "", "")
    game.play("use archmaester-marwyn-btns", "choose one", "choose two", "choose two")
    assert game.asked[0] == 1
    game.play("choose two@0", "choose two@0")
    assert ("two" in game.me.hand, game.me.discard) == (True, ["four", "one"])


def test_the_golden_company_is_cheaper_and_recovers_a_card():
    game = marshalling(
        side(
            "the-targaryen a-targaryen",
            hand="the-golden-company",
            discard="one two",
            gold=6,
            house="targaryen",
        )
    )
    game.play("marshal the-golden-company").attack("military", "the-golden-company").play(
        "use the-golden-company"
    )
    assert (len(game.me.hand), len(game.me.discard)) == (1, 1)


def test_dragon_egg_gives_ambush_in_the_challenges_phase():
    game = marshalling(
        side("well", hand="dragon-egg a-targaryen a-stark", gold=1, house="targaryen"), "one"
    ).play("marshal dragon-egg")
    assert "ambush a-targaryen" not in game.moves
    assert game.play("done", "done").moves == ["ambush a-targaryen", "pass"]
