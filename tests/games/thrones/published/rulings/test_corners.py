"""Corners of the rules that several published cards share."""

import pytest

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.tables import offered

BURN = make(
    "burn",
    "event",
    'action = "any"; target = "character"; '
    'effects = { do = "modify", strength = -9, gains = "dies_at_zero" }',
)


def test_doubting_septa_goes_under_the_deck_when_burnt():
    game = table(side("doubting-septa", hand="burn"), cards=[BURN]).play("play burn").settle()
    assert (game.me.play, game.me.dead, game.me.hand_size) == ([], [], 1)


def test_nightmares_takes_printed_traits():
    game = table(side("hoster-tully-low guard-at-riverrun", hand="nightmares"))
    before = game["guard-at-riverrun"].strength
    assert (
        game.play("play nightmares", "choose guard-at-riverrun")["guard-at-riverrun"].strength
        == before - 1
    )


SINGE = make(
    "singe",
    "event",
    'action = "any"; target = "character"; '
    'effects = { do = "modify", strength = -2, gains = "dies_at_zero" }',
)


def test_risen_from_the_sea_lifts_a_character_off_zero():
    game = table(side("a-greyjoy", hand="singe risen-from-the-sea"), cards=[SINGE]).play(
        "play singe"
    )
    assert game.play("play risen-from-the-sea")["a-greyjoy"].strength == 1


def test_stay_of_execution_does_not_spare_a_king_who_cannot_return():
    mine = side("k", hand="do-kill", plot="stay-of-execution", agenda="aloof-and-apart")
    assert table(mine, cards=[character("k", 3, cost=4, traits="King")]).play(
        "play do-kill"
    ).me.dead == ["k"]


def test_the_titans_bastard_answers_a_card_moved_from_a_pile():
    bury = make(
        "bury",
        "event",
        'action = "any"; '
        'effects = { do = "to_dead_pile", choose = { zone = "discard", type = "character" } }',
    )
    assert (
        "use the-titans-bastard 1"
        in table(side(hand="bury the-titans-bastard", discard="one"), cards=[bury])
        .play("play bury")
        .moves
    )


def test_captain_groleo_answers_an_attachment_revealed_and_put_back():
    game = marshalling(side(hand="house-messenger", gold=5, deck="bauble one"), "captain-groleo")
    assert "use captain-groleo" in game.play("marshal house-messenger", "choose one").moves


def test_a_waiting_effect_cannot_be_cancelled_when_it_comes():
    me = side("the-gift", hand="battle-of-ruby-ford a-nights-watch", plots="rich calm")
    game = table(me, "wildling-wisewoman", phase="plot")
    game.play("play battle-of-ruby-ford", "plot rich", "plot lull", "seat 0", "use the-gift")
    assert not comes_up(game.play("marshal a-nights-watch"), "use wildling-wisewoman")


def test_two_of_the_dragons_fire_stack():
    game = table(side("a-dragon", hand="the-dragons-fire the-dragons-fire"), "two")
    game.play("play the-dragons-fire", "play the-dragons-fire").attack("power", "a-dragon")
    assert game.defend("two").rival.dead == ["two"]


def test_a_pick_is_no_target_for_eddard():
    game = table("summer-encampment a-noble", "eddard-stark-kl", season="summer")
    assert not comes_up(game.play("use summer-encampment"), "use eddard-stark-kl")


def test_a_hatchling_cannot_be_saved_while_its_dragon_is_there():
    game = marshalling(side("green-hatchling-dotn+green-hatchling-dotn", hand="rhaegal", gold=9))
    assert not comes_up(game.play("marshal rhaegal"), "save green-hatchling-dotn")


def test_litany_of_fire_spares_an_immune_location():
    game = table(side("hut+castle-battlements", hand="litany-of-fire"), "two")
    assert game.play("play litany-of-fire").until("plot").rival.power == 1


def test_the_bastard_of_bolton_answers_control_going_back():
    rust = spell('{ do = "discard", cards = { name = "Enslaved" } }')
    me = side(hand="enslaved spell the-bastard-of-bolton", gold=4)
    game = marshalling(me, "a-bolton", cards=[rust]).play("marshal enslaved", "pass", "play spell")
    assert offered(game, "use the-bastard-of-bolton")


def test_robert_baratheon_atoc_and_a_destrier_replace_the_claim_once():
    robert = "robert-baratheon-atoc"
    me = side(f"{robert}+highgarden-destrier", discard="one one")
    game = table(me, side(power=2), side(power=2)).attack("power", robert).settle()
    assert len(game.me.hand) <= 1


def test_knight_of_harrenhal_still_discards_for_claim():
    rival = side("knight-of-harrenhal* ariannes-conspirators*", hand="hut")
    game = table("five hut", rival).attack("intrigue", "five").play("option 1", "choose hut")
    assert offered(game, "use ariannes-conspirators 2")


def test_the_kings_ground_works_under_casual():
    game = table("one hut*+the-kings-ground", preset="casual").attack("power", "one").settle()
    assert not game["hut"].kneeling


def test_the_brazen_beasts_ignore_a_character_already_at_no_str():
    game = table(side("the-brazen-beasts", hand="do-weaken"), "zero")
    assert not offered(game.play("play do-weaken", "choose zero"), "use the-brazen-beasts")


def test_harry_the_riverlands_chooses_no_target():
    veil = make("veil", "attachment", 'effects = { do = "rule", rule = "cannot_be_chosen" }')
    game = table(side(hand="harry-the-riverlands"), "one+veil", cards=[veil])
    assert offered(game, "play harry-the-riverlands")


def test_hellholt_docks_answers_an_opponent_who_is_made_to_kneel_a_location():
    theirs = '{ type = "location", controller = "them" }'
    step = f'{{ do = "kneel", player = "opponents", choose = {theirs} }}'
    order = make("order", "event", f'action = "any"; effects = {step}')
    game = table(side("hellholt-docks well", hand="order"), "hut", cards=[order])
    assert offered(game.play("play order"), "use hellholt-docks")


def test_the_boneway_answers_a_prized_card_that_is_revealed_and_put_back():
    peek = make("peek", "event", 'action = "any"; effects = { do = "reveal_top" }')
    game = table(side("one", hand="peek", deck="zollo"), "the-boneway", cards=[peek])
    assert offered(game.play("play peek"), "use the-boneway")


CAT = "cat-o-the-canals"


def test_island_smuggler_cancels_the_golden_company():
    game = table(side("the-golden-company", discard="one"), "island-smuggler")
    game.attack("intrigue", "the-golden-company").play("use the-golden-company")
    assert game.play("use island-smuggler").me.hand == []


def test_cat_o_the_canals_is_immune_to_deadly():
    assert table("a-deadly", CAT).attack("power", "a-deadly").defend(CAT).rival.dead == []


def test_burning_sword_shields_from_deadly():
    game = table("a-deadly", "the-stark+burning-sword", season="winter").play("use burning-sword")
    assert game.attack("power", "a-deadly").defend("the-stark").rival.dead == []


def test_cat_o_the_canals_is_not_intimidated():
    game = table("a-intimidate", CAT).attack("power", "a-intimidate").defend(CAT)
    assert game.results == [(0, 2, 1)]


def test_cat_o_the_canals_is_bypassed_once_her_immunity_is_gone():
    game = table("a-stealth", f"{CAT} one den-of-the-wolf").attack("power", "a-stealth")
    assert f"bypass {CAT}" in game.moves


def test_rhymes_with_meek_lifts_a_character_off_zero():
    mine = side("well", hand="flame-kissed", house="targaryen")
    game = table(mine, side("the-stark well", hand="rhymes-with-meek")).play("ambush flame-kissed")
    assert game.play("play rhymes-with-meek")["the-stark"].strength == 2


def test_destitute_horde_discards_a_unique_attachment_that_it_cannot_take():
    mine = side("destitute-horde two+rhaegars-harp", hand="retreat-and-regroup")
    game = table(mine, "one+rhaegars-harp").play("play retreat-and-regroup", "use destitute-horde")
    assert game.rival.discard == ["rhaegars-harp"]


def test_kraznys_mo_nakloz_has_one_try_at_an_attachment_even_if_cancelled():
    no = make("no", "event", 'response = "triggered"; player = "each"; effects = { do = "cancel" }')
    sides = side("kraznys-mo-nakloz", gold=3), side("one+a-chain", hand="no")
    game = table(*sides, season="summer", cards=[no]).play("use kraznys-mo-nakloz", "play no")
    assert not offered(game, "use kraznys-mo-nakloz")


WARY = {"effects": {"do": "rule", "rule": "immune", "by": "location"}}
WARY_LORD = character("wary", 2, abilities=[WARY], traits=["Lord"])
TRAP = make(
    "trap", "location", 'action = "any"; limit = 1; effects = { do = "kneel", cards = "character" }'
)


def test_deceit_takes_away_any_immunity():
    game = table(side("one trap", hand="deceit"), "wary", cards=[WARY_LORD, TRAP])
    assert game.play("play deceit 1", "choose wary", "use trap")["wary"].kneeling


def test_banner_bearer_lends_any_immunity():
    game = table("one+banner-bearer wary two trap", cards=[WARY_LORD, TRAP])
    assert not game.play("use banner-bearer", "use trap")["one"].kneeling


def test_dragon_bite_offers_no_useless_save():
    game = table("a-dragon", "the-stark+the-stark+dragon-bite").attack("power", "a-dragon")
    assert "save the-stark" not in game.defend("the-stark").moves


def test_poisoned_knife_may_bypass_a_character_that_could_not_defend():
    game = table("two+poisoned-knife", "one* only-power").attack("military", "two").settle()
    assert game.asked == (0, "stealth")
    assert len(game.moves) == 3


def test_loyal_guard_is_a_duplicate_for_an_immune_noble():
    game = marshalling(side("joffrey-baratheon-kl", hand="loyal-guard", house="baratheon"))
    assert "use loyal-guard" in game.moves


def test_loyal_guard_as_the_last_card_is_played():
    game = marshalling(side("a-noble son-of-the-mist", hand="loyal-guard", house="baratheon"))
    assert comes_up(game.play("use loyal-guard"), "use son-of-the-mist")


def test_you_murdered_her_children_discards_from_the_deck():
    game = table(
        side("a-shadow", deck="a-shadow"),
        side("well balon-greyjoy-kl", hand="you-murdered-her-children"),
    )
    game.attack("power", "a-shadow").defend().play("play you-murdered-her-children", "option 4")
    assert comes_up(game, "use balon-greyjoy-kl")


def test_ulf_son_of_umar_may_take_any_printed_immunity():
    game = table(side("ulf-son-of-umar riders-of-the-red-fork a-stealth", hand="one"))
    game.play("use ulf-son-of-umar", "choose one")
    assert len(game.moves) == 3  # War, Stealth and the immunity


def test_restrict_and_restrain_lets_a_player_spare_anyones_character():
    game = table(side("a-learned", hand="restrict-and-restrain"), "one", "two")
    assert "choose two" in game.play("play restrict-and-restrain").moves


def test_twilight_market_is_logged_in_the_third_person():
    log = marshalling("twilight-market").play("use twilight-market").log()
    assert not [line for line in log if "your" in line]


@pytest.mark.parametrize(
    "victim", ["aeron-damphair-kotse", "the-hound-atoc", "ser-kevan-lannister-btns"]
)
def test_a_replaced_death_at_no_str_ends(victim):
    game = table(side(victim, hand="burn"), cards=[BURN]).play("play burn").until("challenge")
    assert (game.me.play, game.me.dead, game.me.discard) == ([], [], ["burn"])


def test_bronn_only_puts_off_a_death_at_no_str():
    game = table(side("bronn* two", hand="burn", gold=2), cards=[BURN])
    game.play("use bronn", "choose two", "play burn", "choose two").settle()
    assert game.me.dead == ["two"]
    assert not game["bronn"].kneeling


def test_risen_from_the_sea_is_no_help_against_a_deep_burn():
    game = table(side("a-greyjoy", hand="burn risen-from-the-sea"), cards=[BURN]).play("play burn")
    assert not offered(game, "play risen-from-the-sea")


@pytest.mark.parametrize(("gold", "can"), [(2, False), (3, True)])
def test_guardian_wolf_pays_the_penalty_out_of_house(gold, can):
    game = table(side("a-lord", shadows="guardian-wolf", house="martell", gold=gold))
    assert offered(game.attack("power", "a-lord"), "use guardian-wolf") == can


@pytest.mark.parametrize(("gold", "can"), [(0, False), (1, True)])
def test_city_of_shadows_tolls_a_card_that_brings_itself_out(gold, can):
    rival = side(shadows="moat-cailin", agenda="city-of-shadows", house="martell", gold=gold)
    assert offered(table("one", rival).attack("power", "one"), "use moat-cailin") == can


def test_stannis_baratheon_kotst_stops_a_draw_that_ignores_the_cap():
    study = spell('{ do = "draw", uncapped = true }')
    game = table(side("stannis-baratheon-kotst", hand="spell"), cards=[study])
    assert not comes_up(game, "play spell")


@pytest.mark.parametrize(
    ("guard", "can"), [("black-hatchling-bwb", False), ("one+fishing-net", True)]
)
def test_only_one_that_cannot_be_declared_may_still_be_made_a_defender(guard, can):
    call = spell('{ do = "join_challenge", cards = { type = "character", controller = "you" } }')
    game = table("two", side(guard, hand="spell"), cards=[call]).attack("power", "two")
    assert comes_up(game, "play spell") == can


def test_a_tie_for_dominance_is_no_loss():
    game = dominance(side("one well", hand="someone-always-tells"), "one")
    assert not offered(game, "play someone-always-tells")


@pytest.mark.parametrize(("card", "can"), [("myrcella-lannister-kotse", True), ("minter", False)])
def test_burning_bridges_bars_only_printed_abilities(card, can):
    assert comes_up(table(side(f"{card} a-knight", plot="burning-bridges")), f"use {card}") == can


def test_an_event_has_no_printed_cost():
    fetch = spell('{ do = "to_hand", cards = { zone = "discard", max_cost = 2 } }')
    game = table(side(hand="spell", discard="boon hut"), cards=[fetch]).play("play spell")
    assert game.me.hand == ["hut"]


def test_ellaria_sand_pots_takes_power_from_an_immune_character():
    game = table("five the-red-viper-pots:1", "ellaria-sand-pots*").attack("intrigue", "five")
    assert game.play("done", "use ellaria-sand-pots")["ellaria-sand-pots"].power == 1


def test_banner_bearer_lends_prized():
    lord = character("lord", 2, traits=["Lord"], prized=2)
    game = table(side("one+banner-bearer lord", hand="do-kill"), cards=[lord])
    assert game.play("use banner-bearer", "play do-kill", "choose one").rival.power == 2


def test_the_winner_picks_between_two_replacements_of_a_claim():
    robert = "robert-baratheon-atoc"
    game = table(side(f"{robert}+highgarden-destrier", discard="one"), side(power=2))
    game.attack("power", robert).play("resolve highgarden-destrier")
    assert (game.me.hand, game.rival.power) == (["one"], 2)


def test_builder_of_the_watch_needs_two_cards_for_the_shuffle():
    game = table(side("builder-of-the-watch", discard="one")).play("use builder-of-the-watch")
    assert game.me.discard == []
    assert "yes" not in game.moves


def test_ransack_needs_a_location_within_its_means():
    assert not offered(dominance(side("a-lannister", hand="ransack"), "hut"), "play ransack")


def test_a_replacement_that_never_helps_cannot_hang_a_move():
    ability = {"instead": "killed", "effects": {"do": "gain_gold"}}
    ghost = character("ghost", 1, abilities=[ability])
    game = table(side("ghost", hand="burn"), cards=[BURN, ghost]).play("play burn")
    assert game.asked[1] is None
    assert game.log()


def test_the_only_game_that_matters_reaches_defenders_declared_later():
    name = "the-only-game-that-matters"
    game = table(side("only-power one", hand=name), "only-power two")
    game.attack("power", "only-power one").play(f"play {name}").defend("only-power two")
    assert game.results == [(1, 1, 2)]


def test_joffrey_baratheon_lotr_keeps_a_late_arrival_kneeling():
    game = dominance(side("joffrey-baratheon-lotr", hand="do-recruit do-kneel one"))
    game.play("use joffrey-baratheon-lotr", "play do-recruit", "choose one")
    assert game.play("play do-kneel", "choose one").until("plot")["one"].kneeling


def test_conflict_of_interest_is_too_late_after_a_turn():
    game = table("one", side("a-learned", hand="conflict-of-interest"))
    game.until("challenge").play("done")
    assert not comes_up(game, "play conflict-of-interest")


@pytest.mark.parametrize("seats", [3, 4])
def test_den_of_the_wolf_repeats_the_plots_of_a_melee_but_not_its_titles(seats):
    sides = [side(plots="rich calm lull") for _ in range(seats)]
    sides[0].play = "den-of-the-wolf well well"
    game = table(*sides, phase="plot").play("use den-of-the-wolf")
    while game.view()["phase"] == "plot":
        game.play(game.moves[-1])
    kinds = [entry["kind"] for entry in game.entries()]
    assert (kinds.count("extra-phase"), kinds.count("title")) == (1, seats)


@pytest.mark.parametrize(("step", "deck"), [("to_deck_top", 12), ("discard", 10)])
def test_longclaw_leaves_together_with_its_host(step, deck):
    sweep = spell(f'{{ do = "{step}", cards = {{ type = ["character", "attachment"] }} }}')
    game = table(side("a-nights-watch+longclaw", hand="spell"), cards=[sweep])
    game.play("play spell").settle()
    assert (game.me.play, game.me.deck_size) == ([], deck)
    assert all(game.log())


def test_the_regent_cannot_leave_an_attacker_without_a_target():
    me = side("a-army+traitor", plot="muster-the-realm")
    game = table(me, side(), side(title="crown-regent")).attack("military", "a-army")
    assert game.play("yes").settle().results == [(0, 2, 0)]
