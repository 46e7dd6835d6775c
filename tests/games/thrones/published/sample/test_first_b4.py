"""Further corners of the more intricate cards that were drawn by seed."""

import pytest

from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, revealing, table
from tests.games.thrones.published.sample.test_first_b1 import CHAMPION, KNEEL_PLACE, option, pick
from tests.games.thrones.published.tables import choices

GUARDED = "lady-nyms-guard a-sand-snake"


def test_arianne_martell_kr_turns_the_plots_over_after_the_last():
    me = side(shadows="arianne-martell-kr", gold=1, house="martell", plots="war")
    game = table(me).play("reveal arianne-martell-kr", "use arianne-martell-kr")
    assert (game.me.plot, game.me.plots, game.me.claim) == ("war", ["quiet"], 2)


def test_brienne_of_tarth_pots_allows_naval_defenders_but_no_response_to_the_claim():
    sailor = character("sailor", 5, naval=["power"])
    game = table(
        side("brienne-of-tarth-pots", hand="boon"),
        side("sailor", hand="parting-blow"),
        cards=[sailor],
    )
    assert comes_up(game.attack("power", "brienne-of-tarth-pots"), "play boon")
    assert comes_up(game, "naval sailor")
    game = table("brienne-of-tarth-pots two", side("one*", hand="parting-blow"))
    assert not comes_up(game.attack("military", "brienne-of-tarth-pots"), "play parting-blow")


def test_brothel_guard_takes_influence_in_the_standing_phase():
    game = table("brothel-guard*", "two* well", phase="standing").play("use brothel-guard")
    option(game, "influence")
    assert (game.me.power, game["well"].kneeling, game["two"].kneeling) == (1, True, False)


def test_castellan_of_the_rock_ignores_duplicates_shadows_and_attachments():
    cards = [
        character("lurker", 1, house="lannister", crests=["shadow"]),
        card("ring", "attachment", house="lannister"),
    ]
    me = side(
        "castellan-of-the-rock the-lannister",
        hand="the-lannister lurker ring",
        gold=9,
        house="lannister",
    )
    for moves in (
        ["marshal the-lannister"],
        ["marshal lurker"],
        ["marshal ring", "attach the-lannister"],
    ):
        assert not comes_up(
            marshalling(me, "two", cards=cards).play(*moves), "use castellan-of-the-rock"
        )


def test_coin_mint_keeps_its_tokens_through_taxation_and_out_of_the_pool():
    game = marshalling(
        side("lord-tyrions-host", hand="coin-mint a-lord", gold=2, house="lannister")
    )
    assert "marshal a-lord" not in game.play("marshal coin-mint").moves
    assert (game["lord-tyrions-host"].strength, game.until("plot")["coin-mint"].gold) == (3, 4)


def test_corrupt_contender_is_discarded_from_the_sidelines_and_past_a_save():
    net = make(
        "net",
        "location",
        'response = "would_be_discarded"; card = "character"; effects = { do = "save" }',
    )
    game = table("corrupt-contender one net", cards=[net]).attack("power", "one")
    assert game.play("use corrupt-contender").me.discard == ["corrupt-contender"]


def test_corrupt_contender_stays_if_the_challenge_never_resolves():
    game = table("corrupt-contender northern-cave one", season="winter")
    game.attack("military", "corrupt-contender").play("use corrupt-contender", "use northern-cave")
    assert pick(game, "corrupt-contender")["corrupt-contender"].strength == 2
    assert "corrupt-contender" in game.attack("power", "one").settle().me.play


def test_desperate_tactics_leaves_a_dead_army_dead():
    armies = [character(f"army-{n}", n, traits=["Army"]) for n in (1, 3)]
    game = table(side("army-3", hand="desperate-tactics army-1 do-kill"), cards=armies)
    pick(game.play("play desperate-tactics"), "army-1").play("play do-kill").until("plot")
    assert (game.me.dead, game.me.hand) == (["army-1"], ["army-3"])


def test_dorea_sand_w_counts_a_snake_made_by_an_attachment():
    game = table(side("dorea-sand-w a-martell+blood-of-the-viper", hand="do-kill"))
    assert game.play("play do-kill", "choose a-martell", "use dorea-sand-w").me.power == 1


def test_gorold_goodbrother_needs_as_many_locations_as_bannermen():
    me = side("gorold-goodbrother dagos-manwoody", hand="one")
    assert not comes_up(table(me, "hut"), "use gorold-goodbrother")


def test_grand_maester_pycelle_ignores_a_revealed_hand_and_stops_at_three():
    peek = make("peek", "event", 'action = "any"; effects = { do = "reveal_top", amount = 2 }')
    bare = make("bare", "event", 'action = "any"; effects = { do = "reveal_hand" }')
    game = table(side(hand="bare" + " peek" * 4), "grand-maester-pycelle", cards=[peek, bare])
    assert "use grand-maester-pycelle" not in game.play("play bare").moves
    for _ in range(3):
        assert (
            "use grand-maester-pycelle"
            not in game.play("play peek", "use grand-maester-pycelle").moves
        )
    assert not comes_up(game.play("play peek"), "use grand-maester-pycelle")


def test_hellholt_docks_answers_an_opponent_who_kneels_your_location():
    game = table(side("well", hand="close"), "hellholt-docks hut", cards=[KNEEL_PLACE])
    assert comes_up(game.play("play close", "choose hut"), "use hellholt-docks")


@pytest.mark.parametrize(
    ("mine", "phase", "moves"),
    [
        (side("well", hand="incinerate"), "challenges", ["play incinerate"]),
        (side("brothel-guard*"), "standing", ["use brothel-guard"]),
        (side("mord five five"), "dominance", ["use mord"]),
        (
            side("castellan-of-the-rock", hand="a-lannister", gold=4),
            "marshalling",
            ["marshal a-lannister", "use castellan-of-the-rock"],
        ),
        (
            side("one", hand="do-kill parting-blow"),
            "challenges",
            ["play do-kill", "choose one", "play parting-blow"],
        ),
    ],
)
def test_lady_nyms_guard_sees_the_targets_of_other_cards(mine, phase, moves):
    game = table(mine, side(GUARDED, hand="hut"), phase=phase).play(*moves, "choose a-sand-snake")
    assert comes_up(game, "use lady-nyms-guard")


def test_loyal_to_the_last_is_played_once_in_a_challenge():
    rival = side("a-targaryen " * 4, hand="loyal-to-the-last loyal-to-the-last")
    game = table("champion+champion", rival, cards=[CHAMPION]).attack("power", "champion")
    pick(game.play("play loyal-to-the-last"), "a-targaryen", "a-targaryen").play("save champion")
    assert not comes_up(game, "play loyal-to-the-last")


def test_mord_spends_his_gold_in_the_next_round():
    me = side("mord five", hand="a-chain")
    game = option(dominance(me, side("one", gold=1)).play("use mord", "choose one"), "gold")
    game.play("plot lull", "plot lull", "seat 0", "marshal a-chain", "attach five")
    assert (game["mord"].gold, game.me.gold) == (0, 0)


def test_naggas_hill_puts_an_attachment_into_play_for_the_phase():
    game = table("naggas-hill one", side(discard="rusted-sword")).attack("power", "one")
    assert game.play("use naggas-hill")["one"].strength == 3
    assert game.until("plot").rival.discard == ["rusted-sword"]


def test_nightfall_works_for_a_bearer_killed_by_the_claim():
    game = table("five", "one+nightfall").attack("military", "five").defend("one")
    assert game.play("use nightfall").me.dead == ["five"]
    assert not comes_up(table("one two+nightfall").attack("power", "one"), "use nightfall")


def test_nighttime_raid_pays_off_though_the_raider_died():
    me = side("a-greyjoy five", hand="nighttime-raid do-kill")
    game = table(me, "three*+bauble").attack("power", "a-greyjoy five")
    game.play("play nighttime-raid", "play do-kill", "choose a-greyjoy")
    assert game.rival.discard == ["bauble"]


def test_noose_and_swordpoint_stops_effects_too_in_the_standing_phase():
    me = side("one*", plot="noose-and-swordpoint", hand="do-stand")
    game = table(me, phase="standing")
    assert (game.view()["phase"], game.moves) == ("taxation", ["play do-stand", "pass"])


def test_pyre_of_the_false_gods_takes_a_cancelled_event_but_no_deathbound_one():
    last = make(
        "last", "event", 'action = "any"; effects = { do = "gain_gold" }', keywords=["deathbound"]
    )
    game = table(
        side("pyre-of-the-false-gods", hand="last do-kill"), side(GUARDED, hand="hut"), cards=[last]
    )
    game.play("play do-kill", "choose a-sand-snake", "use lady-nyms-guard", "choose hut")
    assert (game.me.deck_size, game.me.discard) == (11, [])
    assert game.play("play last").me.dead == ["last"]


def test_pyromancers_apprentice_lets_the_rich_give_up_the_location():
    me = side(shadows="pyromancers-apprentice", gold=1)
    game = table(me, side("hut", gold=1)).play(
        "reveal pyromancers-apprentice", "use pyromancers-apprentice"
    )
    assert (game.asked[0], option(game, "discard").rival.discard) == (1, ["hut"])


def test_queens_knight_stays_for_a_duplicate_and_goes_for_a_card_from_shadows():
    game = marshalling(side("queens-knight the-stark", hand="the-stark")).play("marshal the-stark")
    assert "queens-knight" in game.me.play
    game = table(side(shadows="a-shadow", gold=2), "queens-knight").play("reveal a-shadow")
    assert game.rival.hand == ["queens-knight"]


def test_sister_of_truth_hides_a_location_and_returns_a_stolen_card_to_its_owner():
    den = card("den", "location", crests=["shadow"])
    me = side(shadows="sister-of-truth", hand="do-steal", gold=1, house="baratheon")
    game = table(me, "a-shadow den", cards=[den]).play("play do-steal", "done", "done")
    game.play("reveal sister-of-truth", "use sister-of-truth")
    assert choices(game) == ["a-shadow", "den", "sister-of-truth"]
    assert game.play("choose a-shadow").rival.shadows == ["a-shadow"]


def test_supported_by_the_smith_adds_two_to_a_shadow_cards_printed_cost():
    dens = [card(f"den-{n}", "location", cost=n, crests=["shadow"]) for n in (0, 1)]
    me = side("well", hand="supported-by-the-smith", discard="den-0 den-1 hut a-warship")
    game = table(me, cards=dens).play("play supported-by-the-smith")
    assert choices(game) == ["a-warship", "den-0", "hut"]
    assert choices(game.play("choose den-0")) == ["a-warship"]


def test_the_boneway_answers_a_prized_event():
    gift = make("gift", "event", 'action = "any"; effects = { do = "gain_gold" }', prized=1)
    game = table(side("one", hand="gift"), "the-boneway", cards=[gift]).play("play gift")
    assert comes_up(game, "use the-boneway")


def test_the_kingsroad_kr_23_robs_once_with_two_copies():
    me, rival = "one the-kingsroad-kr-23 the-kingsroad-kr-23", side(hand="hut hut hut")
    game = table(me, rival, season="winter").attack("power", "one")
    while game.asked[1] == "order":
        game.play(game.moves[0])
    assert len(game.rival.hand) == 2


def test_the_long_winter_on_a_neutral_house_weakens_nobody():
    me = side("a-stark one", hand="the-long-winter", gold=2, house="stark")
    game = marshalling(me, "two", season="winter").play("marshal the-long-winter")
    game.play(game.moves[-1])
    assert [game[each].strength for each in ("a-stark", "one", "two")] == [2, 1, 2]


def test_water_gardens_sentry_gets_past_joust():
    sentry = "water-gardens-sentry"
    game = table("a-joust", f"one {sentry}").attack("power", "a-joust").defend("one")
    assert game.play(f"use {sentry}").results == [(1, 2, 3)]


def test_water_gardens_sentry_stays_after_a_later_win():
    sentry = "water-gardens-sentry"
    game = (
        table("five one", f"three {sentry}").attack("power", "five").play(f"use {sentry}", "done")
    )
    assert sentry in game.attack("intrigue", "one").defend("three").rival.play


def test_white_hatchling_dotn_goes_when_you_steal_viserion():
    game = table(side("white-hatchling-dotn", hand="do-steal"), "viserion-kr").play("play do-steal")
    assert pick(game, "viserion-kr").me.play == ["viserion-kr"]


def test_desperate_tactics_finds_nothing_below_zero():
    army = character("army", 0, traits=["Army"])
    game = table(side("army", hand="desperate-tactics army"), cards=[army])
    assert pick(game.play("play desperate-tactics"), "army").me.play == []


def test_grand_maester_pycelle_shows_the_card_that_he_takes():
    peek = make("peek", "event", 'action = "any"; effects = { do = "reveal_top" }')
    game = table(side(hand="peek"), side("grand-maester-pycelle", deck="five"), cards=[peek])
    game.play("play peek", "use grand-maester-pycelle")
    assert any("Five" in line for line in game.log(0))


def test_mord_holds_gold_that_is_no_part_of_the_pool():
    game = dominance("mord five lord-tyrions-host", side("one", gold=1))
    option(game.play("use mord", "choose one"), "gold").until("plot")
    assert (game["lord-tyrions-host"].strength, game.me.dominance) == (3, 9)


def test_mord_cannot_be_spent_from_while_blank():
    wipe = make(
        "wipe",
        "event",
        'action = "marshalling"; target = "character"; effects = { do = "modify", blank = true }',
    )
    game = dominance(side("mord five", hand="a-chain wipe"), side("one", gold=1), cards=[wipe])
    option(game.play("use mord", "choose one"), "gold").play("plot lull", "plot lull", "seat 0")
    assert not comes_up(game.play("play wipe", "choose mord"), "marshal a-chain")


def test_the_neck_draws_only_for_the_card_that_it_reduced():
    epic = make(
        "epic",
        "event",
        'action = "plot"; effects = { do = "epic_phase", challenge = "military" }',
        traits=["Epic Battle"],
    )
    me = side("the-neck", hand="epic a-creature a-clansman")
    game = revealing("rich", me, "", cards=[epic]).play("play epic", "use the-neck")
    assert game.play("marshal a-creature", "marshal a-clansman").me.hand == ["filler"] * 3


def test_the_long_winter_goes_back_to_hand_in_summer():
    me = side(hand="the-long-winter", gold=2, house="stark")
    game = marshalling(me, side(house="lannister"), season="summer")
    game.play("marshal the-long-winter", "attach house-card-lannister")
    assert (game.me.hand, game.me.gold) == (["the-long-winter"], 0)
