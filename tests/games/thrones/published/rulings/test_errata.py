"""The card entries of the publisher's FAQ 4.0, where the card's own tests leave the point open."""

import pytest

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import comes_up, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, offered, opening, price, published_cards

BEGIN = ("done", "done", "plot lull", "plot lull", "seat 0")
LIBRARY = make("library", "location", 'action = "any"; limit = 1; effects = { do = "draw" }')


def school(trait):
    """A location that gives every character the trait."""
    gives = f'effects = {{ do = "modify", cards = "character", traits = "{trait}" }}'
    return make("school", "location", gives)


@pytest.mark.parametrize(
    ("card_id", "traits"),
    [
        ("jhogo", {"Dothraki", "Queensguard"}),
        ("doubting-septa", {"Septon"}),
        ("free-man", {"Wildling", "Refugee"}),
        ("cotter-pyke", {"Ironborn", "Night's Watch"}),
        ("house-of-shadow", {"The East"}),
    ],
)
def test_misprinted_traits_are_corrected(card_id, traits):
    assert set(published_cards()[card_id].traits) == traits


@pytest.mark.parametrize("title", ["Maester Cressen", "Thundering Cavalry"])
def test_misprinted_titles_are_corrected(title):
    assert published_cards()[title.lower().replace(" ", "-")].name == title


@pytest.mark.parametrize("location", ["lannisport-brothel", "khal-drogos-tent"])
def test_a_second_copy_of_a_location_made_unique_is_a_duplicate(location):
    game = marshalling(side(location, hand=location)).play(f"marshal {location}")
    assert (game.me.play, game[location].duplicates) == ([location], 1)


@pytest.mark.parametrize(("answer", "dead"), [("no", ["two"]), ("yes", ["one", "two"])])
def test_narrow_escape_is_played_once_a_phase_even_if_it_is_cancelled(answer, dead):
    mine = side("one two", hand="do-kill do-kill narrow-escape narrow-escape")
    game = table(mine, side(hand="hut")).play("play do-kill", "choose one")
    game.play("play narrow-escape", answer, "play do-kill")
    if answer == "no":
        game.play("choose two")
    assert not offered(game, "play narrow-escape")
    assert game.me.dead == dead


def test_narrow_escape_returns_a_discard_from_play_but_none_from_a_hand_or_deck():
    rival = side("one", hand="two", deck="three four")
    game = table(side(hand="do-rob do-mill do-discard narrow-escape"), rival)
    game.play("play do-rob", "play do-mill")
    assert "play narrow-escape" not in game.moves
    game.play("play do-discard", "play narrow-escape")
    if game.asked[1] == "may":
        game.play("no")
    assert (game.rival.play, sorted(game.rival.discard)) == (["one"], ["four", "three", "two"])


def test_killer_of_the_wounded_stands_three_times_a_round():
    killer = "killer-of-the-wounded"
    sap = spell(
        '[{ do = "kneel", cards = "character" }, '
        '{ do = "modify", strength = -1, cards = { name = "Five" } }]'
    )
    game = marshalling(side(killer, hand="spell " * 4), "five", cards=[sap])
    game.play(*["play spell", f"use {killer}"] * 3).until("challenge")
    assert not game[killer].kneeling
    assert not offered(game.play("done", "play spell"), f"use {killer}")
    assert (game[killer].kneeling, game["five"].strength) == (True, 4)


def test_alliance_lifts_the_penalty_when_marshalling_too():
    spy = character("spy", 1, cost=1, house="greyjoy")
    mine = side(deck="spy " * 50, house="lannister", agenda="alliance-qod", plots="rich calm")
    game = opening(mine, cards=[spy]).play("option 5", "done", "done", "plot rich", "plot lull")
    assert price(game.play("seat 0").until("marshal"), "spy") == 1


def test_threat_from_the_east_takes_nothing_from_a_player_whom_the_draw_cap_stopped():
    game = table(side(hand="do-draw", plots="threat-from-the-east calm"), phase="plot")
    game.play("play do-draw", "plot threat-from-the-east", "plot lull", "seat 0", "option 1")
    assert (game.me.discard, len(game.rival.discard)) == (["do-draw"], 3)


def test_shield_islands_dromon_and_the_location_both_go_under_their_decks():
    game = marshalling(side(hand="well", power=2), "shield-islands-dromon")
    game.play("marshal well", "use shield-islands-dromon", "option 1")
    bottoms = [game.rules.compiled.cards[each.deck[0]].id for each in game.table.players]
    assert (bottoms, game.me.power) == (["well", "shield-islands-dromon"], 2)


def test_a_mulligan_leaves_the_hold_of_black_sails_alone():
    mine = side(deck="one two three four five " * 10, agenda="black-sails")
    game = opening(mine, mulligan=True).play("option 30")
    hold = game.me.stowed
    assert (game.play("mulligan").me.stowed, game.me.deck_size, len(hold)) == (hold, 23, 30)


@pytest.mark.parametrize(
    ("guard", "host"), [("castle-battlements", "hut"), ("outfitted-for-war", "a-warship")]
)
def test_a_fortified_location_is_immune_to_its_own_players_events_too(guard, host):
    raze = spell('{ do = "discard", cards = "location" }')
    game = table(side(f"{host}+{guard} well", hand="spell"), cards=[raze]).play("play spell")
    assert game.me.play == [host, guard]


@pytest.mark.parametrize(("third", "becomes"), [("one+bauble", "character"), ("one", "agenda")])
def test_griff_returns_only_when_every_opponent_has_more_attachments(third, becomes):
    game = table(side("griff", hand="do-kill"), "two+bauble", third)
    assert game.play("play do-kill", "choose griff").settle()["griff"].type == becomes


def test_the_maesters_path_chains_no_character_that_only_gained_the_trait():
    cards = [school("Maester"), character("scholar", 1, traits=["Maester"])]
    cards.append(card("loop", "attachment", traits=["Chain"]))
    mine = side(deck="loop " + "school one scholar " * 20, agenda="the-maesters-path")

    def won(*placed):
        game = opening(mine, cards=cards).play("choose loop", "done")
        game.play(*(f"place {each}" for each in placed), *BEGIN)
        return game.attack("power", "one")

    assert not offered(won("school", "one"), "use the-maesters-path")
    game = won("school", "one", "scholar").play("use the-maesters-path")
    assert game["loop"].host == game["scholar"].ref


def test_snakeskin_veil_needs_a_printed_sand_snake():
    mine = side("school one a-sand-snake", hand="snakeskin-veil", gold=1, house="martell")
    game = marshalling(mine, cards=[school("Sand Snake")]).play("marshal snakeskin-veil")
    assert game["snakeskin-veil"].host == game["a-sand-snake"].ref


def test_ghaston_grey_cannot_choose_its_own_players_character():
    noble = character("noble", 1, cost=2, house="martell", crests=["noble"])
    game = table("ghaston-grey noble one", "two a-knight", cards=[noble]).play("use ghaston-grey")
    assert choices(game) == ["a-knight", "two"]


@pytest.mark.parametrize("late", ["darkstar-pots", "house-dayne-reserves"])
@pytest.mark.parametrize("played_one", [False, True])
def test_fear_of_winter_stops_a_replacement_once_a_card_has_been_played(late, played_one):
    rival = side(hand=f"{late} boon" if played_one else late)
    game = table(side("one", plot="fear-of-winter"), rival)
    if played_one:
        game.play("play boon")
    game.attack("intrigue", "one").settle()
    assert (late in game.rival.discard, late in game.rival.play) == (played_one, not played_one)


@pytest.mark.parametrize("late", ["darkstar-pots", "house-dayne-reserves"])
def test_fear_of_winter_allows_no_card_after_a_replacement(late):
    rival = side("library", hand=late, deck="boon")
    game = table(side("one", plot="fear-of-winter"), rival, cards=[LIBRARY])
    game.attack("intrigue", "one").until("challenge").play("done", "use library")
    assert (late in game.rival.play, game.rival.hand) == (True, ["boon"])
    assert not comes_up(game, "play boon")


def test_tarle_is_discarded_with_more_than_three_power_too():
    glory = spell('{ do = "claim_power", cards = "character", amount = 4 }')
    game = table(side("tarle-the-thrice-drowned", hand="spell"), cards=[glory]).play("play spell")
    assert "tarle-the-thrice-drowned" in game.me.discard


def test_blood_of_the_first_men_cheapens_a_wildling_again_next_round():
    chiefs = [character(name, 1, cost=2, unique=True, traits=["Wildling"]) for name in ("al", "bo")]
    mine = side(hand="al bo", gold=1, agenda="blood-of-the-first-men", plots="rich calm")
    game = marshalling(mine, cards=chiefs).play("marshal al").until("plot")
    assert price(game.play("plot rich", "plot lull", "seat 0").until("marshal"), "bo") == 1


def test_a_second_alchemists_guild_hall_cannot_respond_in_the_same_round():
    hall, den = "alchemists-guild-hall", card("den", "location", crests=["shadow"])
    game = table(f"{hall} {hall}", side("one two", shadows="den"), cards=[den])
    game.play("reveal den", f"use {hall}", "choose one")
    assert not offered(game, f"use {hall}")


def test_carrion_bird_cannot_remove_a_card_that_only_gained_the_raven_trait():
    game = table("carrion-bird school", "one* pale-rook*", cards=[school("Raven")])
    game.attack("military", "carrion-bird").play("use carrion-bird")
    assert choices(game) == ["carrion-bird", "pale-rook"]


def test_war_of_five_kings_gives_each_player_one_challenge_of_any_type():
    game = epic("one two", "", event="war-of-five-kings").until("challenge")
    assert choices(game) == ["intrigue", "military", "power"]
    game.attack("power", "one")
    assert not any(move.startswith("challenge") for move in game.settle().moves)


def test_rhaegar_ends_what_lasts_for_the_phase_and_skips_dominance_and_standing():
    game = table(side("five four", hand="do-weaken"), "rhaegar-targaryen*")
    game.play("play do-weaken", "choose five").attack("military", "five")
    game.play("use rhaegar-targaryen").settle()
    assert (game.asked[1], game.rival.dead) == ("plot", ["rhaegar-targaryen"])
    assert (game["five"].strength, game["five"].kneeling) == (5, True)
    assert game.me.power == 1  # for being unopposed


def test_at_the_gates_finds_no_maester_that_costs_more_than_three():
    dons = [character(f"don-{cost}", 1, cost=cost, traits=["Maester"]) for cost in (3, 4)]
    assert choices(revealing("at-the-gates", side(deck="don-3 don-4"), "", cards=dons)) == ["don-3"]
