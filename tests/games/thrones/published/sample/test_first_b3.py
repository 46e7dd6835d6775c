"""Cards drawn by seed, each tested from its printed text alone: Q to W."""

from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, revealing, table
from tests.games.thrones.published.sample.test_first_b1 import CHAMPION, option, pick
from tests.games.thrones.published.sample.test_first_b2 import DEAF, PRIZE
from tests.games.thrones.published.tables import choices, price


def test_queens_knight_goes_home_to_its_owner_for_anyones_non_knight():
    me = side(hand="do-steal a-knight hut one", gold=9)
    game = marshalling(me, "queens-knight").play("marshal a-knight", "marshal hut", "play do-steal")
    assert "queens-knight" in pick(game, "queens-knight").me.play
    assert game.play("marshal one").rival.hand == ["queens-knight"]
    assert marshalling(me, "queens-knight").play("marshal one").rival.hand == ["queens-knight"]


def test_qyburns_informers_draw_on_defence_but_not_from_the_sidelines():
    game = table("one", "qyburns-informers").attack("intrigue", "one").defend("qyburns-informers")
    assert game.play("use qyburns-informers").rival.hand == ["filler", "filler"]
    game = table("one qyburns-informers").attack("intrigue", "one")
    assert not comes_up(game, "use qyburns-informers")


def test_renly_baratheon_kotst_is_put_out_only_by_a_baratheon_king():
    claimant = character("claimant", 1, house="baratheon", traits=["King"])
    me = side(
        "renly-baratheon-kotst", hand="a-baratheon a-baratheon a-lord", gold=9, house="baratheon"
    )
    game = marshalling(me, "a-king").play("marshal a-baratheon")
    assert (price(game, "a-baratheon"), price(game, "a-lord")) == (1, 2)
    assert price(marshalling(me, "claimant", cards=[claimant]), "a-baratheon") == 2


def test_riverrun_pays_your_tullys_unless_you_lost_even_as_the_attacker():
    game = (
        table("riverrun a-tully one", "guard-at-riverrun")
        .play("done", "done", "resolve riverrun")
        .until("plot")
    )
    assert [game[each].power for each in ("a-tully", "riverrun", "guard-at-riverrun")] == [1, 0, 0]
    game = table("riverrun a-tully one", "five").attack("power", "one").defend("five")
    assert game.until("plot")["a-tully"].power == 0


def test_royal_favor_spares_the_kneeling_only_in_power_challenges():
    game = table(side("the-targaryen a-targaryen", hand="royal-favor"), "one")
    game.play("play royal-favor").attack("power", "the-targaryen").defend()
    assert not game["the-targaryen"].kneeling
    assert game.attack("intrigue", "the-targaryen")["the-targaryen"].kneeling
    game = table("one", side("the-targaryen", hand="royal-favor")).play("play royal-favor")
    assert not game.attack("power", "one").defend("the-targaryen")["the-targaryen"].kneeling


def test_rusted_sword_goes_from_hand_only_to_your_own_legal_host():
    game = table(side("well no-icons shaggydog", hand="rusted-sword"), "two").play(
        "use rusted-sword"
    )
    assert (game["no-icons"].strength, game["no-icons"].icons) == (4, ["military"])
    game = table(side("well shaggydog", hand="rusted-sword"), "two")
    assert not comes_up(game, "use rusted-sword")


def test_samwell_tarly_draws_for_anyones_raven_even_an_event():
    game = table(side("a-maester+bauble", hand="ill-tidings"), "samwell-tarly")
    assert game.play("play ill-tidings", "use samwell-tarly").rival.hand == ["filler", "filler"]
    bird = character("bird", 1, traits=["Raven"])
    game = table(side("samwell-tarly", hand="do-recruit bird"), cards=[bird])
    assert not comes_up(pick(game.play("play do-recruit"), "bird"), "use samwell-tarly")


def test_ser_jaime_lannister_stays_standing_only_in_military_challenges():
    jaime = "ser-jaime-lannister"
    assert not table("one", jaime).attack("military", "one").defend(jaime)[jaime].kneeling
    assert table("one", jaime).attack("intrigue", "one").defend(jaime)[jaime].kneeling
    assert table(f"{jaime}*").moves == ["done"]


def test_ser_rolly_duckfield_is_sheltered_only_by_your_own_lord_or_lady():
    game = table(side("a-lord one", hand="do-discard"), "ser-rolly-duckfield").play(
        "play do-discard"
    )
    assert "ser-rolly-duckfield" in choices(game)
    game = table(side("one", hand="do-discard"), "ser-rolly-duckfield a-lady").play(
        "play do-discard"
    )
    assert choices(game) == ["a-lady", "one"]


def test_shaggydog_needs_one_character_that_is_both_stark_and_lord():
    lord = character("lord", 1, house="stark", traits=["Lord"])
    assert table("shaggydog a-stark a-lord", "lord", cards=[lord])["shaggydog"].strength == 1
    game = table(side("shaggydog lord one", hand="do-kill"), cards=[lord]).play("play do-kill")
    assert (game["shaggydog"].strength, choices(game)) == (4, ["lord", "one"])


def test_siege_of_riverrun_bars_only_your_own_intrigue():
    game = table(side("one", plot="siege-of-riverrun"), "two")
    assert game.moves == ["challenge military 1", "challenge power 1", "done"]
    assert "defend one" in game.play("done").attack("intrigue", "two").moves


def test_sister_of_truth_hides_any_shadow_card_with_its_owner():
    game = table(
        side("one", shadows="sister-of-truth", gold=1, house="baratheon"), "a-shadow+bauble"
    )
    game.play("reveal sister-of-truth", "use sister-of-truth")
    assert choices(game) == ["a-shadow", "sister-of-truth"]
    game.play("choose a-shadow")
    assert (game.rival.shadows, game.rival.discard) == (["a-shadow"], ["bauble"])


def test_someone_always_tells_returns_the_standing_of_both_sides():
    me = side("well one two*", hand="someone-always-tells")
    game = dominance(me, "five deaf", cards=[DEAF]).play("play someone-always-tells")
    assert (game.me.hand, game.rival.hand, game.rival.play) == (["one"], ["five"], ["deaf"])


def test_starfall_cavalry_is_cheaper_for_your_daynes_only():
    me = side("a-dayne starfall-cavalry", hand="starfall-cavalry", gold=9, house="martell")
    assert price(marshalling(me, "a-dayne"), "starfall-cavalry") == 3


def test_support_of_the_kingdom_takes_a_producer_from_any_opponent():
    me = side("one well", hand="support-of-the-kingdom")
    game = table(me, "hut water-garden paramour", "blazewater-bay").attack("power", "one")
    assert choices(game.play("play support-of-the-kingdom")) == ["blazewater-bay", "water-garden"]
    assert game.play("choose blazewater-bay").until("plot")["blazewater-bay"].controller == 0


def test_supported_by_the_smith_keeps_to_a_total_cost_of_two():
    places = [card(f"cost-{n}", "location", cost=n) for n in (1, 3)]
    me = side("a-holy", hand="supported-by-the-smith", discard="hut cost-1 cost-3 a-warship")
    game = table(me, side(discard="well"), cards=places).play("play supported-by-the-smith")
    assert choices(game) == ["a-warship", "cost-1", "hut"]
    assert choices(game.play("choose hut")) == ["a-warship"]
    assert sorted(game.play("choose a-warship").me.play) == ["a-holy", "a-warship", "hut"]


def test_the_boneway_answers_a_prized_character_or_plot():
    me = side("one two three", hand="prize")
    game = marshalling(me, "the-boneway five", cards=[PRIZE])
    game.play(
        "marshal prize", "use the-boneway", "done", "choose one", "choose two", "choose prize"
    )
    assert (game.me.hand, game.rival.hand) == (["three"], ["five"])
    game = revealing("ransom", "one", "the-boneway", cards=[card("ransom", "plot", prized=1)])
    assert comes_up(game, "use the-boneway")


def test_the_hound_kl_kneels_the_knights_of_both_sides():
    game = marshalling(
        side("a-knight one", hand="the-hound-kl", gold=3), "queens-knight ser-jaime-lannister"
    )
    game.play("marshal the-hound-kl", "use the-hound-kl")
    assert [game[each].kneeling for each in ("a-knight", "ser-jaime-lannister", "one")] == [
        True,
        True,
        False,
    ]


def test_the_kingsroad_kr_23_kneels_every_copy_and_robs_once_in_winter():
    me, rival = "one two the-kingsroad-kr-23", side("the-kingsroad-kr-23", hand="hut hut hut")
    game = table(me, rival, season="winter").attack("power", "one")
    assert [p["kneeling"] for p in game.view()["pieces"] if p["type"] == "location"] == [True, True]
    assert len(game.attack("military", "two").rival.hand) == 2
    game = table(me, rival).attack("power", "one")
    assert (game["the-kingsroad-kr-23"].kneeling, len(game.rival.hand)) == (True, 3)


def test_the_long_winter_weakens_that_house_on_every_side():
    me = side("a-lannister a-stark", hand="the-long-winter", gold=2, house="stark")
    rival = side("the-lannister two", house="lannister")
    game = marshalling(me, rival, season="winter").play("marshal the-long-winter")
    game.play(game.moves[-1])
    ids = ("a-lannister", "the-lannister", "a-stark", "two")
    assert [game[each].strength for each in ids] == [1, 1, 2, 2]


def test_the_neck_reduces_a_clansman_or_a_neutral_creature_once():
    me = side("the-neck", hand="a-creature northern-clansman shaggydog", gold=9, house="stark")
    game = marshalling(me).play("use the-neck")
    assert [price(game, each) for each in me.hand.split()] == [1, 1, 1]
    game.play("marshal a-creature")
    assert (price(game, "northern-clansman"), len(game.me.hand)) == (2, 2)
    epic = make(
        "epic",
        "event",
        'action = "plot"; effects = { do = "epic_phase", challenge = "military" }',
        traits=["Epic Battle"],
    )
    game = revealing("rich", side("the-neck", hand="epic a-creature"), "", cards=[epic]).play(
        "play epic"
    )
    assert game.until("marshal").play("use the-neck").me.hand.count("filler") == 2
    assert game.play("marshal a-creature").me.hand.count("filler") == 3


def test_the_power_of_arms_heeds_a_gained_crest_on_your_side_only():
    game = table(side("one+nightfall two", plot="the-power-of-arms"), "a-war")
    assert [game[each].strength for each in ("one", "two", "a-war")] == [3, 2, 2]


def test_the_power_of_blood_shields_an_opponents_noble_from_claim():
    game = table(side("five", plot="the-power-of-blood"), "a-noble* one*").attack(
        "military", "five"
    )
    assert (game.rival.play, game.rival.dead) == (["a-noble"], ["one"])


def test_the_sword_in_the_darkness_counts_a_brother_on_the_losing_side():
    me = side("five a-nights-watch", hand="the-sword-in-the-darkness")
    assert not comes_up(table(me).attack("military", "five"), "play the-sword-in-the-darkness")
    game = table(me, "a-nights-watch").attack("military", "five").defend("a-nights-watch")
    assert game.play("play the-sword-in-the-darkness").me.hand == ["filler", "filler"]


def test_the_wall_cad_makes_your_brothers_baratheons_in_winter():
    me = "the-wall-cad samwell-tarly* northern-clansman"
    game = table(me, "a-nights-watch*", season="winter").play("use the-wall-cad")
    assert (game["samwell-tarly"].icons, game["northern-clansman"].keywords) == (
        ["power"],
        ["renown"],
    )
    assert (game["samwell-tarly"].kneeling, game["a-nights-watch"].kneeling) == (False, True)
    assert table(me)["samwell-tarly"].icons == []


def test_tourney_lance_draws_and_allows_one_defender():
    game = marshalling(side("five", hand="tourney-lance", gold=1), "one two")
    game.play("marshal tourney-lance", "attach five").attack("power", "five").play("defend one")
    assert (game.me.hand, game.moves) == (["filler"], ["done"])


def test_viserion_kr_shields_anyones_rhaegal_but_not_himself():
    game = table(side("viserion-kr one", hand="do-kill"), "rhaegal").play("play do-kill")
    assert choices(game) == ["one", "viserion-kr"]


def test_warrior_of_note_kills_a_defender_though_it_loses():
    game = table("warrior-of-note", "five").attack("power", "warrior-of-note").defend("five")
    assert (game.rival.dead, game["warrior-of-note"].power) == (["five"], 0)
    assert table("warrior-of-note").attack("power", "warrior-of-note")["warrior-of-note"].power == 1


def test_water_garden_is_limited_and_pays_while_kneeling():
    game = marshalling(side("water-garden*", hand="water-garden water-garden", house="martell"))
    assert (game.me.gold, game.play("marshal water-garden").moves) == (1, ["done"])


def test_water_gardens_sentry_defends_without_icons_and_goes_home_on_a_win():
    sentry = "water-gardens-sentry"
    game = table("one", sentry).attack("power", "one").play(f"use {sentry}")
    assert (game.results, game.rival.hand) == ([(1, 1, 2)], [sentry])
    game = table("five", sentry).attack("power", "five").play(f"use {sentry}")
    assert (game[sentry].kneeling, game.me.power) == (True, 0)


def test_westeros_bleeds_spares_the_immune_and_the_duplicated():
    me = side("well well one", hand="westeros-bleeds")
    game = dominance(me, "deaf champion+champion two", cards=[DEAF, CHAMPION])
    game.play("play westeros-bleeds", "save champion")
    assert (game.me.play, game.rival.play, game.rival.dead) == (
        ["well", "well"],
        ["deaf", "champion"],
        [],
    )


def test_wex_pyke_cad_returns_a_prized_card_from_either_of_your_piles():
    me = side("wex-pyke-cad", dead="prize one", discard="the-wall-cad")
    game = table(me, side(dead="lyseni-captain"), cards=[PRIZE]).attack("power", "wex-pyke-cad")
    assert option(game.play("use wex-pyke-cad"), "dead").me.hand == ["prize"]
    game = table(me, cards=[PRIZE]).attack("power", "wex-pyke-cad")
    assert option(game.play("use wex-pyke-cad"), "discard").me.hand == ["the-wall-cad"]


def test_white_hatchling_dotn_gains_its_icon_only_when_you_are_attacked():
    chick = "white-hatchling-dotn"
    assert f"defend {chick}" in table("one viserion-kr", chick).attack("power", "one").moves
    assert table("one", "two", chick).attack("power", "one")[chick].icons == ["military"]
    assert table(f"{chick} viserion-kr").me.discard == [chick]


def test_winter_festival_gives_two_in_winter_and_not_three():
    assert revealing("winter-festival", "", "", season="winter").me.power == 2
    game = revealing("winter-festival", "", "", season="summer")
    assert (game.me.power, game.rival.power) == (1, 0)
