"""What version 1 of the rules had wrong, and keeps for the games that were stored with it."""

import pytest

from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import card, character, position, side

BOTH = pytest.mark.parametrize("version", [1, 2])
BLANKS = 'effects = { do = "modify", blank = true }'
MILK = make("milk", "attachment", BLANKS)
FROST = make("frost", "attachment", BLANKS, attach_to={"type": ["location", "attachment"]})


@BOTH
def test_a_steps_condition_is_tested_for_each_of_its_players(version):
    envy = spell(
        '{ do = "gain_gold", player = "opponents", if = '
        '{ of = "hand", player = "them", at_least = 2 } }'
    )
    sides = side(hand="spell one two"), side(hand="one"), side(hand="one two")
    game = position(*sides, cards=[envy], version=version).play("play spell")
    assert [game.player(seat).gold for seat in (1, 2)] == {1: [1, 1], 2: [0, 1]}[version]


@BOTH
def test_a_blank_card_blanks_nothing(version):
    game = position(
        side("one+milk", hand="frost"),
        side(),
        phase="marshalling",
        cards=[MILK, FROST],
        version=version,
    )
    assert game.play("marshal frost")["one"].blank == (version == 1)


@BOTH
def test_a_blank_attachment_cannot_stay_on_a_location(version):
    vat = make("vat", "attachment", attach_to="location")
    game = position(
        side("well+vat", hand="frost"),
        side(),
        phase="marshalling",
        cards=[vat, FROST],
        version=version,
    )
    assert ("vat" in game.play("marshal frost", "attach vat").me.discard) == (version == 2)


@BOTH
def test_a_blank_plot_keeps_its_initiative(version):
    fog = make("fog", "location", 'effects = { do = "modify", cards = "plot", blank = true }')
    game = position(
        side("fog", plot="quick"),
        side(),
        cards=[fog, card("quick", "plot", initiative=5)],
        version=version,
    )
    assert game.me.initiative == {1: 0, 2: 5}[version]


@pytest.mark.parametrize("order", ["mimic one+thunder-maul", "one+thunder-maul mimic"])
def test_a_bonus_that_reads_strength_is_the_same_in_any_order(order):
    mimic = hero(
        "mimic",
        0,
        'effects = { do = "modify", strength = { of = "strength", cards = { name = "One" } } }',
    )
    game = position(side(order), side(), cards=[mimic])
    assert game["mimic"].strength == game["one"].strength > 1


@BOTH
def test_used_plots_go_back_after_the_last_one_has_taken_effect(version):
    city = make(
        "city",
        "plot",
        'passive = "revealed"; effects = { do = "gain_gold", amount = "used_plots" }',
    )
    game = position(side(plots="city"), side(), phase="plot", cards=[city], version=version).play(
        "plot lull", "seat 0"
    )
    assert (game.me.gold, game.me.plots) == (version - 1, ["quiet"])


@BOTH
def test_costs_are_paid_before_targets_are_chosen(version):
    nurse = hero(
        "nurse",
        1,
        'action = "any"; costs = { do = "kneel" }; target = "character"; '
        'effects = { do = "stand" }',
    )
    game = position(side("nurse one* two*"), side(), cards=[nurse], version=version)
    assert ("choose nurse" in game.play("use nurse").moves) == (version == 2)


def test_a_cost_that_reads_the_target_waits_for_it():
    bribe = spell(
        '{ do = "kneel" }',
        'target = "character"; '
        'costs = { do = "pay_gold", amount = { of = "strength", cards = "target" } }; ',
    )
    game = position(side(hand="spell", gold=5), side("one three"), cards=[bribe])
    assert game.play("play spell", "choose three").me.gold == 2


def test_a_target_may_depend_on_what_was_paid():
    bribe = spell(
        '{ do = "kneel" }',
        'costs = { do = "pay_x_gold" }; target = { type = "character", max_strength = "x" }; ',
    )
    game = position(side(hand="spell", gold=5), side("one two three"), cards=[bribe])
    assert game.play("play spell", "pay 2").moves == ["choose one", "choose two"]


def test_a_lasting_bar_keeps_the_players_that_it_was_aimed_at():
    truce = make(
        "truce",
        "event",
        'response = "lost_challenge"; '
        'effects = { do = "bar_challenge", player = "winner", to = "loser" }',
    )
    game = position(side("one two"), side(hand="truce"), side(), cards=[truce])
    game.attack("power", "one").play("play truce").settle()
    assert game.moves == ["challenge military 2", "challenge intrigue 2", "done"]


@BOTH
def test_a_duplicates_save_can_be_cancelled(version):
    veto = make("veto", "event", 'response = "triggered"; effects = { do = "cancel" }')
    cards = [veto, character("twin", 1, unique=True)]
    game = position(side("five", hand="veto"), side("twin*+twin"), cards=cards, version=version)
    game.attack("military", "five").play("save twin")
    assert ("play veto" in game.moves) == (version == 2)
    assert game.play(game.moves[0]).rival.dead == ["twin"] * (version == 2)


@BOTH
def test_the_first_player_orders_deadly_among_passives(version):
    flight = 'passive = "lost_challenge"; effects = { do = "to_hand" }'
    cards = [character("killer", 3, "deadly"), hero("coward", 1, flight)]
    for first, dead in (("killer", ["coward"]), ("coward", [])):
        game = position(side("killer"), side("coward"), cards=cards, version=version)
        game.attack("power", "killer").defend("coward")
        if version == 2:
            assert game.asked == (0, "order")
            game.play(f"resolve {first}")
        assert game.rival.dead == (dead if version == 2 else ["coward"])


def test_the_first_player_orders_vigilant_among_passives():
    weary = 'passive = "won_challenge"; effects = { do = "kneel", cards = "character" }'
    cards = [character("sentry", 1, "vigilant"), make("drum", "location", weary)]
    for first in ("sentry", "drum"):
        game = position(side("sentry drum one"), side(), cards=cards, preset="casual")
        game.attack("power", "sentry").play(f"resolve {first}")
        assert game["sentry"].kneeling == (first == "sentry")


@BOTH
def test_an_event_is_not_a_card_that_its_own_cost_could_discard(version):
    for cost in ('do = "discard", choose = { zone = "hand" }', 'do = "discard_at_random"'):
        cards = [spell('{ do = "gain_gold" }', f"costs = {{ {cost} }}; ")]
        game = position(side(hand="spell"), side(), cards=cards, version=version)
        assert ("play spell" in game.moves) == (version == 1)


@BOTH
def test_each_copy_in_a_pile_may_respond(version):
    ghost = hero(
        "ghost",
        1,
        'response = "won_challenge"; zone = "discard"; effects = { do = "put_into_play" }',
    )
    game = position(side("one", discard="ghost ghost"), side(), cards=[ghost], version=version)
    game.attack("power", "one").play("use ghost")
    assert ("use ghost" in game.moves) == (version == 2)


@BOTH
def test_a_constant_that_reads_icons_sees_those_that_a_younger_card_gives(version):
    drill = 'effects = { do = "modify", cards = { has = "military" }, gains = "intrigue" }'
    arms = 'effects = { do = "modify", cards = "character", gains = "military" }'
    cards = [
        make("yard", "location", drill),
        make("forge", "location", arms),
        character("serf", 1, icons=[]),
    ]
    game = position(side("yard forge serf"), side(), cards=cards, version=version)
    assert ("intrigue" in game["serf"].icons) == (version == 2)


@BOTH
def test_an_attachment_that_cannot_be_discarded_stays_on_a_host_that_refuses_it(version):
    stuck = make(
        "burr",
        "attachment",
        'effects = { do = "modify", cards = "this", gains = "cannot_be_discarded" }',
    )
    cards = [stuck, character("bare", 1, "no_attachments")]
    game = position(side("bare+burr"), side(), cards=cards, version=version)
    assert game.me.discard == ["burr"] * (version == 1)


@BOTH
def test_a_limit_for_the_game_outlasts_its_card(version):
    once = (
        'action = "any"; limit = 1; per = "game"; '
        'costs = { do = "discard" }; effects = { do = "draw" }'
    )
    game = position(
        side("relic relic"), side(), cards=[make("relic", "location", once)], version=version
    )
    assert ("use relic" in game.play("use relic").moves) == (version == 1)


@BOTH
def test_an_ability_needs_all_of_its_targets(version):
    pair = 'targets = { do = "choose", choose = "character", count = 2 }; '
    apart = (
        'target = "character"; targets = { do = "choose", '
        'choose = { type = "character", but = "target" } }; '
    )
    for targets in (pair, apart)[:version]:
        cards = [spell('{ do = "kneel" }', targets)]
        game = position(side("one", hand="spell"), side(), cards=cards, version=version)
        assert ("play spell" in game.moves) == (version == 1)
        assert "play spell" in position(side("one two", hand="spell"), side(), cards=cards).moves


@BOTH
def test_an_ability_can_be_cancelled_after_a_save_against_it(version):
    veto = make("veto", "event", 'response = "triggered"; player = "you"; effects.do = "cancel"')
    cull = spell('[{ do = "kill", cards = "character" }, { do = "gain_gold" }]')
    cards = [veto, cull, character("twin", 1, unique=True)]
    game = position(
        side("five", hand="spell veto"), side("twin+twin"), cards=cards, version=version
    )
    game.play("play spell", "pass", "save twin")
    assert ("play veto" in game.moves) == (version == 2)
    if version == 2:
        game.play("play veto")
    assert (game.me.dead, game.me.gold) == (([], 0) if version == 2 else (["five"], 1))
    assert game.rival.discard == ["twin"]
