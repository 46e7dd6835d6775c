"""Copying abilities and cards, and playing cards in unusual ways, with invented cards."""

import random

import pytest

from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones import probe
from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import character, position, side

COIN = make("coin", "event", 'action = "any"; effects = { do = "gain_gold" }')
SEEK = spell(
    '{ do = "to_hand", choose = { zone = "deck", type = "character" } }',
    'costs = { do = "pay_gold" }; ',
)


def test_a_copied_card_brings_all_but_the_abilities_that_name_it():
    model = hero(
        "model",
        3,
        'action = "any"; limit = 1; effects = { do = "gain_gold" }',
        'effects = { do = "reduce_cost", cards = "location", amount = 5 }',
        'effects = { do = "modify", strength = 5 }',
        keywords=["deadly"],
        crests="war",
        income=2,
    )
    mask = spell('{ do = "copy_card", cards = "character", of = { zone = "dead" } }')
    mine = side("zero", hand="spell filler", dead="model", gold=15)
    game = position(mine, side(), cards=[model, mask], phase="marshalling").play("play spell")
    assert (game["zero"].strength, game["zero"].keywords, game["zero"].crests) == (
        3,
        ["deadly"],
        ["war"],
    )
    assert (game.play("marshal filler", "use zero 4").me.gold, game.me.income) == (1, 2)


def test_a_copied_search_is_not_paid_for_again():
    echo = hero("echo", 1, 'response = "searched"; limit = 1; effects = { do = "copy_search" }')
    game = position(side("echo", hand="spell", deck="one two", gold=2), side(), cards=[echo, SEEK])
    game.play("play spell", "choose one", "use echo", "choose two")
    assert (game.me.hand, game.me.gold) == (["one", "two"], 1)


def test_a_plot_that_copies_can_be_copied_for_the_rest_of_what_it_does():
    flow = (
        'passive = "revealed"; effects = [{ do = "gain_power" }, '
        '{ do = "copy_plot", choose = { zone = "used_plots", topmost = true } }]'
    )
    cards = [make("brook", "plot", flow), make("creek", "plot", flow)]
    game = position(side(plot="brook", plots="creek lull"), side(), cards=cards, phase="plot")
    assert game.play("plot creek", "plot lull", "seat 0").me.power == 2


def test_the_discard_pile_may_be_searched_in_place_of_the_deck():
    guide = hero("scout", 1, 'effects = { do = "restrict", rule = "may_search_discards" }')
    game = position(side("scout", hand="spell", discard="two", gold=1), side(), cards=[guide, SEEK])
    assert game.play("play spell", "yes", "choose two").me.hand == ["two"]


def test_an_event_can_be_played_from_a_pile_by_an_effect():
    again = spell('{ do = "play_event", choose = { zone = "discard" } }')
    late = make("late", "event", 'action = "dominance"; effects = { do = "gain_gold" }')
    game = position(side(hand="spell", discard="coin late one"), side(), cards=[again, COIN, late])
    assert game.play("play spell").me.gold == 1


def test_a_card_drawn_to_be_played_is_forced_or_discarded():
    cards = [spell('{ do = "draw_to_play" }'), COIN]
    game = position(side(hand="spell spell", deck="one coin"), side(), cards=cards)
    assert game.play("play spell").me.discard == ["spell", "one"]
    assert game.play("play spell").moves == ["play coin"]
    assert game.view(0)["prompt"]["text"] == "You must play the card that you revealed."


def test_influence_may_pay_for_some_cards():
    host = character("host", 3, "paid_with_influence", cost=3)
    game = position(side("well", hand="host", gold=1), side(), cards=[host], phase="marshalling")
    assert (game.play("marshal host").me.play, game.me.gold) == (["well", "host"], 0)
    assert game["well"].kneeling


def test_one_card_from_hand_counts_every_way_in():
    frost = make(
        "frost",
        "location",
        'effects = { do = "restrict", player = "each", rule = "one_from_hand" }',
    )
    cards = [frost, COIN, character("lurker", 1, "ambush")]
    for move in ("marshal one", "play coin", "ambush lurker"):
        game = position(
            side("frost", hand="one coin lurker"), side(), cards=cards, phase="marshalling"
        )
        assert game.play(move).until("marshal").moves == ["done"]


def guided_game():
    lure = spell('{ do = "guide", choose = { zone = "hand" } }')
    purge = make(
        "purge",
        "event",
        'action = "any"; effects = { do = "discard_from_shadows", player = "opponents" }',
    )
    sides = side(hand="spell two coin", deck="one three"), side(hand="purge")
    return position(*sides, cards=[lure, purge, COIN]).play("play spell", "choose two")


def test_a_guided_card_is_a_secret():
    table = guided_game().table
    twin = table.clone()
    probe.swap_secrets(twin, 1, random.Random(1))
    twin.players[0].deck[-1], twin.players[0].shadows[0] = (
        twin.players[0].shadows[0],
        twin.players[0].deck[-1],
    )
    twin.players[0].guided = twin.players[0].shadows.copy()
    deals = [each.resample(1, seeded_rng("same")) for each in (table, twin)]
    assert deals[0].encode() == deals[1].encode()
    assert deals[0].players[0].guided == deals[0].players[0].shadows


def test_a_guide_is_discarded_with_its_card():
    assert guided_game().play("play purge").me.discard == ["two", "spell"]


def test_a_card_goes_into_shadows_unseen():
    cards = [
        spell('{ do = "to_shadows", choose = { zone = "hand" }, secretly = true }'),
        character("spy", 1, crests="shadow"),
    ]
    game = position(side(hand="spell spy"), side(), cards=cards).play("play spell", "choose spy")
    assert (game.me.shadows, game.view(1)["players"][0]["known_shadows"]) == (["spy"], [])
    assert not any("Spy" in line for line in game.log(1))


def test_a_card_may_lower_its_own_penalty_or_its_price_out_of_shadows():
    guest = hero(
        "guest",
        1,
        'zone = "hand"; effects = { do = "change", number = "penalty", amount = -1 }',
        house="martell",
    )
    spy = hero(
        "spy",
        1,
        'zone = "shadows"; effects = { do = "change", number = "shadows_price", amount = -2 }',
        crests="shadow",
        cost=3,
    )
    mine = side(hand="guest", shadows="spy", gold=5, house="stark")
    game = position(mine, side(), cards=[guest, spy], phase="marshalling")
    assert (game.play("reveal spy").me.gold, game.play("marshal guest").me.gold) == (4, 3)


@pytest.mark.parametrize(
    ("rule", "kneeling"), [("plays_kneeling", False), ("cards_enter_kneeling", True)]
)
def test_cards_may_have_to_enter_kneeling(rule, kneeling):
    gate = make(
        "gate", "location", f'effects = {{ do = "restrict", rule = "{rule}", what = "character" }}'
    )
    cards = [gate, character("lurker", 1, "ambush")]
    game = position(side("gate", hand="one lurker well"), side(), cards=cards, phase="marshalling")
    game.play("marshal one", "marshal well", "ambush lurker")
    assert [game[name].kneeling for name in ("one", "well", "lurker")] == [True, False, kneeling]
