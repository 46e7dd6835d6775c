from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, dominance, offered, price

BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
DEN = card("den", "location", crests=["shadow"])
HUMBLE = make("humble", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')
KINGSGUARD = character("kingsguard", 2, traits=["Kingsguard"], cost=2)
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
LURKER = character("lurker", 2, crests=["shadow"])
NOBLE = character("noble", 2, crests=["noble"])
STARK = character("stark", 2, house="stark", cost=2)


def test_syrio_forel_slips_into_shadows_after_his_own_win():
    game = table("syrio-forel").attack("military", "syrio-forel").play("use syrio-forel").settle()
    assert (game.me.play, game.me.shadows) == ([], ["syrio-forel"])
    assert not offered(table("syrio-forel one").attack("power", "one"), "use syrio-forel")


def test_varys_kl_discards_an_ally_who_may_be_himself():
    game = table(side(shadows="varys-kl", gold=1), "syrio-forel one").play("reveal varys-kl")
    assert choices(game) == ["syrio-forel", "varys-kl"]
    assert game.play("choose syrio-forel").rival.discard == ["syrio-forel"]


def test_bound_by_duty_lets_a_kneeling_stark_defend_but_not_attack():
    game = table("one two", side("stark*", hand="bound-by-duty"), cards=[STARK]).play(
        "play bound-by-duty"
    )
    game.attack("power", "one").defend("stark").attack("intrigue", "two").defend("stark")
    assert game.results == [(1, 1, 2), (0, 2, 2)]
    assert game.play("done").moves == ["done"]


def test_ser_meryn_trant_kl_stands_a_kingsguard_after_a_defence():
    assert (
        not table("one", "ser-meryn-trant-kl")
        .attack("military", "one")
        .defend("ser-meryn-trant-kl")
        .play("use ser-meryn-trant-kl")["ser-meryn-trant-kl"]
        .kneeling
    )
    assert not offered(
        table("ser-meryn-trant-kl").attack("military", "ser-meryn-trant-kl"),
        "use ser-meryn-trant-kl",
    )


def test_the_hound_kl_kneels_every_knight():
    game = marshalling(
        side("knight", hand="the-hound-kl", gold=3), "knight one", cards=[KNIGHT]
    ).play("marshal the-hound-kl", "use the-hound-kl")
    assert (game["knight"].kneeling, game.rival.dominance) == (True, 1)


def test_condemned_by_the_council_hides_a_shadowy_location_and_discards_any_other():
    for chosen, piles in (("den", (["den"], [])), ("hut", ([], ["hut"]))):
        game = (
            table(side("one", hand="condemned-by-the-council"), "den hut", cards=[DEN])
            .attack("intrigue", "one")
            .play("play condemned-by-the-council", f"choose {chosen}")
        )
        assert (game.rival.shadows, game.rival.discard) == piles
    assert not offered(
        table(side("one", hand="condemned-by-the-council"), "hut").attack("power", "one"),
        "play condemned-by-the-council",
    )


def test_by_the_light_of_the_sun_has_the_loser_give_up_a_card_in_shadows():
    game = (
        table(
            side("one", hand="by-the-light-of-the-sun"),
            side(shadows="den lurker"),
            cards=[DEN, LURKER],
        )
        .attack("intrigue", "one")
        .play("play by-the-light-of-the-sun")
    )
    assert game.asked[0] == 1
    assert game.play("choose den").rival.discard == ["den"]
    assert not offered(
        table(side("one", hand="by-the-light-of-the-sun"), side(shadows="den"), cards=[DEN]).attack(
            "power", "one"
        ),
        "play by-the-light-of-the-sun",
    )


def test_jon_arryn_cannot_be_saved_and_makes_way_for_a_noble():
    game = table(
        "one", side("jon-arryn*+jon-arryn", hand="two", discard="noble"), cards=[NOBLE]
    ).attack("military", "one")
    assert "save jon-arryn" not in game.moves
    assert game.play("use jon-arryn", "choose noble").rival.play == ["noble"]


def test_ser_preston_greenfield_kl_claims_power_for_a_defence():
    assert (
        table("one", "ser-preston-greenfield-kl")
        .attack("power", "one")
        .defend("ser-preston-greenfield-kl")
        .play("use ser-preston-greenfield-kl")["ser-preston-greenfield-kl"]
        .power
        == 1
    )
    assert not offered(
        table("ser-preston-greenfield-kl").attack("power", "ser-preston-greenfield-kl"),
        "use ser-preston-greenfield-kl",
    )


def test_the_hands_judgement_cancels_an_event_for_a_gold():
    game = table(side(hand="boon"), side(hand="the-hands-judgement", gold=1)).play(
        "play boon", "play the-hands-judgement"
    )
    assert (game.me.gold, game.rival.gold) == (0, 0)
    assert (
        marshalling("tommen-baratheon-ator", side(hand="the-hands-judgement", gold=1))
        .play("use tommen-baratheon-ator")
        .me.hand_size
        == 1
    )


def test_the_red_keep_goes_to_shadows_in_place_of_leaving():
    game = table(side(hand="banish"), "the-red-keep", cards=[BANISH]).play("play banish")
    assert (game.rival.shadows, game.rival.discard) == (["the-red-keep"], [])


def test_cannot_be_bribed_cannot_be_bought_undoes_an_opponents_kneeling():
    game = table(
        side(hand="humble"), side("one", hand="cannot-be-bribed-cannot-be-bought"), cards=[HUMBLE]
    ).play("play humble", "play cannot-be-bribed-cannot-be-bought")
    assert (game["one"].kneeling, game["one"].power, game.rival.hand_size) == (False, 1, 1)
    assert not offered(
        table(side("one", hand="humble cannot-be-bribed-cannot-be-bought"), cards=[HUMBLE]).play(
            "play humble"
        ),
        "play cannot-be-bribed-cannot-be-bought",
    )
    assert not offered(
        table("one", side(hand="cannot-be-bribed-cannot-be-bought")).attack("power", "one"),
        "play cannot-be-bribed-cannot-be-bought",
    )
    assert not offered(
        marshalling("tommen-baratheon-ator", side(hand="cannot-be-bribed-cannot-be-bought")).play(
            "use tommen-baratheon-ator"
        ),
        "play cannot-be-bribed-cannot-be-bought",
    )


def test_ser_osmund_kettleblack_helps_a_defender_and_a_brother_more():
    for defender, total in (("two", 4), ("kingsguard", 6)):
        game = (
            table("one", "ser-osmund-kettleblack two kingsguard", cards=[KINGSGUARD])
            .attack("power", "one")
            .defend(defender)
            .play("use ser-osmund-kettleblack")
        )
        assert game.results == [(1, 1, total)]


def test_kings_landing_stands_for_shadows_and_draws_for_the_master_of_the_city():
    assert (
        table("kings-landing*", side(shadows="den"), cards=[DEN])
        .play("reveal den", "use kings-landing")
        .me.hand_size
        == 1
    )
    assert not offered(table("kings-landing", "twilight-market"), "use kings-landing")


def test_ser_mandon_moore_kl_steps_out_of_shadows_to_defend_and_kill():
    game = (
        table("one", side(shadows="ser-mandon-moore-kl", gold=2))
        .attack("military", "one")
        .play("use ser-mandon-moore-kl 1")
    )
    assert game.defend("ser-mandon-moore-kl").play(
        "use ser-mandon-moore-kl 2", "choose one"
    ).me.dead == ["one"]
    assert table("ser-mandon-moore-kl").attack("military", "ser-mandon-moore-kl").asked == (
        0,
        "challenge",
    )


def test_pyromancers_apprentice_takes_a_gold_or_burns_a_location():
    me = side(shadows="pyromancers-apprentice", gold=1)
    game = table(me, side("hut", gold=1)).play(
        "reveal pyromancers-apprentice", "use pyromancers-apprentice"
    )
    assert game.asked[0] == 1
    assert (game.play("option 1").me.gold, game.rival.play) == (1, ["hut"])
    assert table(me, "hut").play(
        "reveal pyromancers-apprentice", "use pyromancers-apprentice"
    ).rival.discard == ["hut"]


def test_battle_of_the_bay_returns_a_city_location_to_the_winner():
    game = epic("one", side("five", discard="hut twilight-market"), event="battle-of-the-bay")
    assert game.moves == ["challenge military 1", "done"]
    assert game.attack("military", "one").defend("five").rival.discard == ["hut"]


def test_shadow_politics_gives_a_player_an_intrigue_challenge_as_an_action():
    game = dominance(side("one", shadows="shadow-politics", gold=1), side(hand="two"))
    game.play("reveal shadow-politics", "seat 0", "challenge intrigue 1", "attack one", "done")
    assert (game.rival.discard, game.asked[1]) == (["two"], "plot")


def test_twilight_market_cheapens_one_card_into_shadows():
    game = marshalling(side("twilight-market", hand="a-shadow a-shadow hut", gold=5)).play(
        "use twilight-market"
    )
    assert (price(game, "a-shadow"), price(game, "hut")) == (1, 2)
    assert price(game.play("marshal a-shadow"), "a-shadow") == 2
