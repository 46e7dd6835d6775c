from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import offered, price


def test_aeron_damphair_btns_as_an_agenda_draws_for_a_saved_greyjoy():
    aeron = "aeron-damphair-btns"
    game = table(
        side(f"{aeron} the-greyjoy+the-greyjoy+the-greyjoy", hand="do-kill do-kill do-kill")
    )
    assert (
        f"use {aeron}"
        not in game.play("play do-kill", "choose the-greyjoy", "save the-greyjoy").moves
    )
    game.play("play do-kill", f"choose {aeron}", "play do-kill", "save the-greyjoy", f"use {aeron}")
    assert (game.me.hand, game.me.dead) == (["filler"] * 2, [])


def test_aeron_damphair_btns_dies_if_you_have_an_agenda():
    game = table(side("aeron-damphair-btns", hand="do-kill", agenda="an-agenda")).play(
        "play do-kill"
    )
    assert game.me.dead == ["aeron-damphair-btns"]


def test_maester_kerwin_dies_to_cancel_what_picks_on_an_ironborn_of_yours():
    sides = side(hand="do-kill"), "maester-kerwin a-ironborn one"
    assert table(*sides).play(
        "play do-kill", "choose a-ironborn", "use maester-kerwin"
    ).rival.dead == ["maester-kerwin"]
    assert table(*sides).play("play do-kill", "choose one").rival.dead == ["one"]
    game = marshalling(
        side(hand="ser-jorah-mormont-atoc", gold=4), "maester-kerwin famished-deckhand"
    )
    game.play("marshal ser-jorah-mormont-atoc", "choose famished-deckhand", "use maester-kerwin")
    assert game.rival.play == ["famished-deckhand"]


def test_victarion_greyjoy_btns_counts_your_kneeling_warships():
    assert (
        table("victarion-greyjoy-btns a-warship* a-warship hut*", "a-warship*")[
            "victarion-greyjoy-btns"
        ].strength
        == 4
    )


def test_moqorro_saves_a_unique_greyjoy_and_makes_it_fearsome():
    game = table(side(hand="do-kill do-discard"), "moqorro the-greyjoy a-greyjoy")
    assert game.play("play do-kill", "choose a-greyjoy").rival.dead == ["a-greyjoy"]
    saved = game.play("play do-discard", "choose the-greyjoy", "use moqorro")["the-greyjoy"]
    assert (saved.strength, saved.keywords) == (4, ["intimidate"])


def test_follower_of_two_gods_gains_an_icon_unopposed_and_does_not_die():
    follower = "follower-of-two-gods"
    assert table(f"{follower} one").attack("intrigue", "one").play(f"use {follower}")[
        follower
    ].icons == ["military", "power"]
    game = table("one", f"{follower}*").attack("military", "one")
    assert (game.rival.dead, game.rival.deck_size) == ([], 11)


def test_thrall_returns_from_among_three_dead():
    assert dominance(side(dead="thrall one two")).play("use thrall").me.hand == ["thrall"]
    assert not offered(dominance(side(dead="thrall one hut"), side(dead="two")), "use thrall")


def test_iron_fleet_captain_claims_when_unopposed():
    captain = "iron-fleet-captain"
    assert table(captain).attack("power", captain).play(f"use {captain}")[captain].power == 1
    assert not offered(
        table(captain, "a-stealth").attack("power", captain).defend("a-stealth"), f"use {captain}"
    )


def test_longship_grief_keeps_raiders_and_captains_standing_in_the_rounds_first_challenge():
    game = (
        table("longship-grief a-raider one", "longship-grief a-captain")
        .attack("power", "a-raider one")
        .defend("a-captain")
    )
    assert [game[each].kneeling for each in ("a-raider", "one", "a-captain")] == [
        False,
        True,
        False,
    ]
    game.attack("intrigue", "a-raider").defend("a-captain")
    assert game["a-raider"].kneeling
    assert game["a-captain"].kneeling


def test_longship_red_jester_is_spent_to_cancel_a_location():
    game = table("mint minter", "longship-red-jester")
    assert game.play("use minter").me.gold == 1
    assert (game.play("use mint", "use longship-red-jester").me.gold, game.rival.play) == (1, [])


def test_captured_cog_counts_for_dominance_while_it_stands():
    game = table("captured-cog", "captured-cog*")
    assert (game.me.dominance, game.rival.dominance) == (4, 0)


def test_freed_galley_rewards_a_unique_greyjoy_for_an_unopposed_win():
    game = (
        table("freed-galley the-greyjoy a-greyjoy")
        .attack("power", "the-greyjoy a-greyjoy")
        .play("use freed-galley")
    )
    assert (game["the-greyjoy"].power, game["a-greyjoy"].power) == (1, 0)


def test_outfitted_for_war_adds_to_your_military_attacks():
    game = table("a-warship+outfitted-for-war one two", "a-warship+outfitted-for-war five")
    assert game.attack("power", "two").defend().attack("military", "one").defend(
        "five"
    ).results == [(0, 2, 0), (1, 4, 5)]


def test_outfitted_for_war_leaves_its_warship_open_only_to_plots():
    game = marshalling(side(hand="newly-made-lord", gold=4), "a-warship+outfitted-for-war")
    assert game.play("marshal newly-made-lord").rival.discard == []
    assert revealing("attack-from-the-sea", "", "a-warship+outfitted-for-war")["a-warship"].kneeling


def test_victarions_reavers_cost_less_for_unique_greyjoys():
    mine = side(
        "the-greyjoy a-greyjoy the-stark", hand="victarions-reavers", house="greyjoy", gold=7
    )
    assert price(marshalling(mine), "victarions-reavers") == 6


def test_victarions_reavers_alone_take_locations_for_their_claim():
    theirs = side("hut well a-warship", power=3)
    game = table(side("victarions-reavers one", plot="war"), theirs)
    game.attack("power", "victarions-reavers").play("choose hut", "choose well")
    assert (game.rival.play, game.rival.power) == (["a-warship"], 3)
    game = table("victarions-reavers one", theirs).attack("power", "victarions-reavers one")
    assert (len(game.rival.play), game.rival.power) == (3, 2)


def test_cowed_needs_company():
    assert table("five+cowed").until("challenge").moves == ["done"]
    game = (
        table("five+cowed one", "four+cowed")
        .until("challenge")
        .play("challenge power 1", "attack five")
    )
    assert game.moves == ["attack one"]
    assert game.play("attack one", "done").results == [(0, 6, 0)]


def test_sacrificed_to_two_gods_kills_the_intimidated():
    game = (
        table(side("a-intimidate", hand="sacrificed-to-two-gods"), "one two")
        .attack("power", "a-intimidate")
        .defend("one two")
    )
    assert game.play("play sacrificed-to-two-gods 1").rival.dead == ["one"]


def test_sacrificed_to_two_gods_saves_the_holy():
    assert (
        table(side("a-holy", hand="do-kill sacrificed-to-two-gods"))
        .play("play do-kill", "play sacrificed-to-two-gods 2")["a-holy"]
        .power
        == 1
    )
