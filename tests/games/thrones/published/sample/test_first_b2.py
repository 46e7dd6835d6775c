"""Cards drawn by seed, each tested from its printed text alone: I to P."""

from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.sample.test_first_b1 import option, pick
from tests.games.thrones.published.tables import choices, price

DEAF = character("deaf", 2, "immune_to_events")
PRIZE = character("prize", 2, prized=2)


def test_ill_tidings_looks_only_at_power_on_the_house():
    game = table(side("a-learned:2", hand="ill-tidings"), "two+bauble").play("play ill-tidings")
    assert (game.me.hand, game.rival.discard) == (["filler"], ["bauble"])
    game = table(side("a-maester", hand="ill-tidings", power=1), "two+bauble")
    assert game.play("play ill-tidings").me.hand == []
    assert not comes_up(table(side("a-maester", hand="ill-tidings")), "play ill-tidings")


def test_incinerate_counts_your_targaryens_once_and_kills_later_at_zero():
    drake = character("drake", 1, house="targaryen", traits=["Dragon"])
    me = side("well drake drake a-dragon", hand="incinerate do-weaken do-kill")
    game = table(me, "four drake a-lord", cards=[drake]).play("play incinerate", "choose four")
    assert option(game, "dragon")["four"].strength == 2
    assert game.play("play do-kill", "choose drake")["four"].strength == 2
    assert game.play("play do-weaken", "choose four").rival.dead == ["four"]


def test_joffrey_baratheon_lotr_keeps_everyones_commoners_kneeling():
    game = dominance("joffrey-baratheon-lotr one* hut*", "two* the-stark*")
    game.play(next(move for move in game.moves if move.startswith("use joffrey"))).until("plot")
    kneeling = [game[each].kneeling for each in ("one", "two", "the-stark", "hut")]
    assert kneeling == [True, True, False, False]
    assert dominance("joffrey-baratheon-lotr", "a-king*").asked[1] == "plot"


def test_king_roberts_hammer_works_only_out_of_season():
    game = table("king-roberts-hammer one*", "a-baratheon*").play("use king-roberts-hammer")
    assert (game["a-baratheon"].kneeling, game["one"].kneeling) == (False, True)
    game = table("king-roberts-hammer a-baratheon*", season="winter")
    assert not comes_up(game, "use king-roberts-hammer")
    assert game.until("plot")["king-roberts-hammer"].kneeling


def test_kingsmoot_hopeful_shares_the_limit_with_a_location():
    game = marshalling(side(hand="kingsmoot-hopeful water-garden", gold=9, house="greyjoy"))
    assert game.play("marshal kingsmoot-hopeful").moves == ["done"]


def test_knight_of_the_songs_counts_your_prized_characters_not_their_worth():
    game = table("knight-of-the-songs prize the-wall-cad", "prize", cards=[PRIZE])
    assert game["knight-of-the-songs"].strength == 3


def test_lady_nyms_guard_is_cheaper_once_and_shields_only_your_snakes():
    me = side(hand="lady-nyms-guard", gold=9, house="martell", agenda="an-agenda")
    assert price(marshalling(me), "lady-nyms-guard") == 7
    rivals = side(agenda="an-agenda"), side(agenda="an-agenda")
    assert price(marshalling(me, *rivals), "lady-nyms-guard") == 4
    rival = side("lady-nyms-guard a-sand-snake", hand="one")
    game = table(side(hand="do-kill"), rival).play("play do-kill", "choose a-sand-snake")
    game.play("use lady-nyms-guard", "choose one")
    assert (game.rival.dead, game.rival.discard) == ([], ["one"])
    game = table(side("a-sand-snake", hand="do-kill"), side("lady-nyms-guard", hand="one"))
    assert game.play("play do-kill", "choose a-sand-snake").me.dead == ["a-sand-snake"]


def test_lord_tyrions_host_must_be_richer_than_every_opponent():
    me = side("lord-tyrions-host", gold=2)
    assert table(me, side(gold=1), side(gold=2))["lord-tyrions-host"].strength == 3
    assert table(me, side(gold=1), side(gold=1))["lord-tyrions-host"].strength == 6


def test_loreza_sand_draws_for_her_own_death():
    game = table(side("loreza-sand", hand="do-kill")).play("play do-kill", "use loreza-sand")
    assert (game.me.hand, game.me.dead) == (["filler"], ["loreza-sand"])


def test_loyal_to_the_last_kills_the_attackers_that_events_can_touch():
    rival = side("a-targaryen the-targaryen", hand="loyal-to-the-last")
    game = table("one two three deaf", rival, cards=[DEAF]).attack("power", "one two deaf")
    pick(game.play("play loyal-to-the-last"), "a-targaryen", "the-targaryen")
    assert (game.me.play, game["the-targaryen"].kneeling) == (["three", "deaf"], True)
    assert not comes_up(table("one", rival).attack("military", "one"), "play loyal-to-the-last")


def test_lyanna_stark_weakens_the_kneeling_and_dies_to_arm_every_lord():
    me = side("lyanna-stark a-lord* three*", hand="do-kill")
    baron = character("baron", 2, traits=["Lord"])
    game = table(me, "baron the-stark*", cards=[baron])
    assert [game[each].strength for each in ("three", "baron", "the-stark")] == [2, 2, 2]
    game.play("play do-kill", "choose lyanna-stark")
    assert not game["a-lord"].kneeling
    assert (game["a-lord"].keywords, game["baron"].keywords) == (["deadly"], ["deadly"])
    assert game.until("plot")["a-lord"].keywords == []


def test_lyseni_captain_moves_all_the_power_of_one_character():
    me = side("one:1", hand="lyseni-captain", gold=5, house="baratheon")
    game = marshalling(me, "two:3").play(
        "marshal lyseni-captain", "use lyseni-captain", "choose two"
    )
    assert (game["lyseni-captain"].power, game.rival.power, game.me.gold) == (3, 0, 0)


def test_maester_of_lemonwood_discards_only_the_conditions_chosen():
    ills = [card(name, "attachment", traits=["Condition"]) for name in ("pox", "gout", "ague")]
    me = side("one+pox", hand="maester-of-lemonwood", gold=2, house="martell")
    game = marshalling(me, "two+gout+ague+bauble", cards=ills)
    game.play("marshal maester-of-lemonwood", "use maester-of-lemonwood")
    assert choices(game) == ["ague", "gout", "pox"]
    game.play("choose pox", "choose gout", "done")
    assert (game.me.discard, game.rival.discard) == (["pox"], ["gout"])


def test_missandei_is_exposed_only_by_an_opponents_queen():
    queen = character("queen", 1, traits=["Queen"])
    me = side("missandei queen well well", hand="westeros-bleeds")
    for rival, safe in [("", True), ("queen", False)]:
        game = dominance(me, rival, cards=[queen]).play("play westeros-bleeds")
        while "spend well" in game.moves:
            game.play("spend well")
        assert ("missandei" in game.me.play) == safe


def test_moon_brother_harriers_help_your_participating_clansmen_once():
    me = side("moon-brother-harriers a-clansman one", gold=2)
    game = (
        table(me, "northern-clansman").attack("power", "a-clansman one").defend("northern-clansman")
    )
    game.play("use moon-brother-harriers")
    assert (game.results, game.me.gold, game["a-clansman"].strength) == ([(0, 4, 2)], 1, 2)


def test_mord_is_paid_or_shuffles_a_character_away():
    dear = character("dear", 0, cost=4)

    def asked():
        game = dominance("mord five", side("a-lord* dear", gold=1), cards=[dear]).play("use mord")
        assert choices(game) == ["a-lord", "five", "mord"]
        return game.play("choose a-lord")

    game = option(asked(), "shuffle")
    assert (game.rival.play, game.rival.deck_size) == (["dear"], 11)
    game = option(asked(), "gold").until("plot")
    assert (game["mord"].gold, game.rival.play) == (1, ["a-lord", "dear"])


def test_muster_needs_your_own_standing_knight():
    me = side("a-knight", hand="muster", deck="one ser-jaime-lannister")
    game = marshalling(me).play("play muster")
    assert choices(game) == ["ser-jaime-lannister"]
    assert game.play("choose ser-jaime-lannister").me.hand == ["ser-jaime-lannister"]
    assert not comes_up(marshalling(side("a-knight*", hand="muster"), "a-knight"), "play muster")


def test_naggas_hill_borrows_a_card_and_discards_it_to_its_owner():
    me = side("naggas-hill one", discard="three")
    game = table(me, side(discard="two hut boon the-stark"), side(discard="four"))
    game.attack("power", "one").play("use naggas-hill")
    assert choices(game) == ["hut@1", "two@1"]
    assert "two" in game.play("choose two@1").me.play
    assert ("two" in game.until("plot").rival.discard, game.me.discard) == (True, ["three"])


def test_nightfall_kills_a_common_participant_even_after_a_loss():
    game = table("one+nightfall three", "five the-stark two").attack("power", "one")
    game.defend("five the-stark").play("use nightfall")
    assert (choices(game), game["one"].crests) == (["five", "one"], ["war"])
    assert game.play("choose five").rival.dead == ["five"]


def test_nighttime_raid_rewards_only_the_challenge_it_was_played_in():
    me = side("a-greyjoy five", hand="nighttime-raid")
    game = table(me, "three+bauble").attack("power", "a-greyjoy").play("play nighttime-raid")
    assert game.play("bypass three").rival.discard == ["bauble"]
    game = table(me, "three+bauble").attack("power", "a-greyjoy").play("play nighttime-raid")
    game.play("done").defend("three").attack("intrigue", "five")
    assert (game.rival.discard, game["a-greyjoy"].keywords) == ([], ["stealth"])


def test_noose_and_swordpoint_binds_the_weak_only_in_the_standing_phase():
    me = side("one* two* three* hut*", plot="noose-and-swordpoint", hand="do-stand")
    game = table(me, "a-lord*").play("play do-stand", "choose one").until("plot")
    ids = ("one", "two", "three", "hut", "a-lord")
    assert [game[each].kneeling for each in ids] == [False, True, False, False, True]


def test_northern_cave_withdraws_and_stands_only_those_chosen():
    game = table("northern-cave one two three", "five", season="winter")
    game.attack("power", "one two three").defend("five").play("use northern-cave")
    assert choices(game) == ["one", "three", "two"]
    game.play("choose one", "choose two", "done")
    assert [game[each].kneeling for each in ("one", "two", "three")] == [False, False, True]
    assert game.results == [(1, 3, 5)]


def test_northern_clansman_heeds_only_your_own_characters():
    assert table("northern-clansman a-baratheon", "a-lannister")["northern-clansman"].keywords == [
        "renown"
    ]
    game = table("northern-clansman a-lannister king-roberts-hammer")
    assert game["northern-clansman"].keywords == ["stealth"]


def test_oldtown_scholar_is_a_maester_without_a_military_icon():
    game = table(side("oldtown-scholar", hand="citadel-custom"))
    assert game["oldtown-scholar"].icons == ["intrigue", "power"]
    assert game.play("play citadel-custom")["oldtown-scholar"].kneeling


def test_paramour_kneels_for_one_influence():
    game = table(side("paramour", hand="rusted-sword"))
    assert game.me.influence == 1
    assert game.play("use rusted-sword")["paramour"].kneeling


def test_parting_blow_answers_any_way_of_leaving_but_not_a_theft():
    rival = side("one", hand="parting-blow")
    game = table(side("two", hand="do-discard"), rival).play("play do-discard", "choose one")
    assert (game.play("play parting-blow").rival.hand, game["two"].kneeling) == (["filler"], True)
    game = pick(table(side("two", hand="do-steal"), rival).play("play do-steal"), "one")
    assert not comes_up(game, "play parting-blow")
    game = table(side("two*", hand="do-discard"), rival).play("play do-discard", "choose one")
    assert not comes_up(game, "play parting-blow")


def test_planning_ahead_skips_the_whole_phase_for_everyone():
    me = side(plot="planning-ahead", gold=2, shadows="a-shadow")
    game = table(me, side(gold=3), phase="standing").play("pass")
    assert (game.view()["phase"], game.me.gold, game.rival.gold) == ("plot", 2, 3)


def test_port_at_slavers_bay_takes_two_off_only_another_houses_attachment():
    gear = [card(h, "attachment", cost=3, house=h) for h in ("stark", "targaryen")]
    gear.append(card("plain", "attachment", cost=3))
    me = side("port-at-slavers-bay one", hand="stark targaryen plain", gold=9, house="targaryen")
    game = marshalling(me, cards=gear).play("use port-at-slavers-bay")
    assert [price(game, each.id) for each in gear] == [3, 2, 2]
    assert price(game.play("marshal plain"), "stark") == 5


def test_pyre_of_the_false_gods_recycles_only_your_played_events():
    me = side("pyre-of-the-false-gods", hand="boon", discard="do-draw one", gold=1)
    game = marshalling(me, side(hand="boon")).play("play boon", "play boon")
    assert (game.me.deck_size, game.rival.discard) == (11, ["boon"])
    game.play("use pyre-of-the-false-gods")
    assert (game.me.hand, game.me.discard, game.me.gold) == (["do-draw"], ["one"], 0)


def test_pyromancers_apprentice_is_paid_or_burns_the_location():
    me = side("well", shadows="pyromancers-apprentice", gold=1)
    moves = "reveal pyromancers-apprentice", "use pyromancers-apprentice"
    assert table(me, "hut").play(*moves).rival.discard == ["hut"]
    game = option(table(me, side("hut", gold=1)).play(*moves), "gold")
    assert (game.me.gold, game.rival.gold, game.rival.play) == (1, 0, ["hut"])
