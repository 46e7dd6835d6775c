"""What a cancel can see and stop, with invented cards."""

import pytest

from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import card, character, position, side


def veto(condition, answers="triggered"):
    return make(
        "veto", "event", f'response = "{answers}"; if = {condition}; effects = {{ do = "cancel" }}'
    )


def is_cancellable(effects, condition, mine="one"):
    cards = [spell(effects), veto(condition)]
    game = position(side(mine, hand="spell", deck="two"), side(hand="veto"), cards=cards)
    return "play veto" in game.play("play spell").moves


@pytest.mark.parametrize(
    ("effects", "deed"),
    [
        ('{ do = "draw" }', "draw"),
        ('{ do = "steps", steps = { do = "draw" } }', "draw"),
        ('{ do = "to_hand", choose = { zone = "deck" } }', "search"),
        ('{ do = "to_hand", choose = { zone = "deck", top = 2 } }', "search_top"),
        ('{ do = "reveal_top" }', "reveal"),
        ('{ do = "kill", cards = "character" }', "kill"),
        ('{ do = "reduce_cost" }', "reduce_cost"),
        ('{ do = "later", ability = { passive = "phase_ends", effects = { do = "draw" } } }', None),
    ],
)
def test_a_cancel_sees_what_an_effect_would_do_at_once(effects, deed):
    for asked in ("draw", "search", deed or "save"):
        assert is_cancellable(effects, f'{{ effect_does = "{asked}" }}') == (asked == deed)


def test_a_cancel_sees_who_would_do_it():
    condition = '{ effect_does = "draw", effect_for = "opponents" }'
    assert is_cancellable('{ do = "draw" }', condition)
    assert not is_cancellable('{ do = "draw", player = "opponents" }', condition)


def test_a_cancel_sees_the_cards_that_a_first_effect_has_chosen():
    cards = [
        spell('{ do = "kill", choose = "character" }'),
        veto('{ effect_chooses = { controller = "you" } }'),
    ]
    sides = side("one", hand="spell"), side("two", hand="veto")
    assert position(*sides, cards=cards).play("play spell", "choose one").me.dead == ["one"]
    game = position(*sides, cards=cards).play("play spell", "choose two")
    assert game.asked == (1, "cancel")
    assert game.play("pass").rival.dead == ["two"]


def test_a_cancel_sees_the_words_of_an_effect():
    assert is_cancellable('{ do = "reveal_new_plot" }', '{ effect_mentions = "Plot" }')
    assert not is_cancellable('{ do = "draw" }', '{ effect_mentions = "Plot" }')


def test_a_cancel_tells_a_when_revealed_ability_from_other_passives():
    cards = [veto('{ effect_is = "when_revealed" }', "passive_begins")]
    for answers in ("revealed", "won_initiative"):
        boom = make(
            "boom",
            "plot",
            f'passive = "{answers}"; effects = {{ do = "gain_power" }}',
            initiative=5,
        )
        game = position(
            side(plots="boom lull"), side(hand="veto"), cards=[*cards, boom], phase="plot"
        )
        game.play("plot boom", "plot lull", "seat 0")
        assert ("play veto" in game.moves) == (answers == "revealed")


def test_a_duplicate_is_a_save_and_can_be_forbidden():
    twin = character("twin", 1, unique=True)
    game = position(
        side("five", hand="veto"),
        side("twin*+twin"),
        cards=[twin, veto('{ effect_does = "save" }')],
    )
    assert game.attack("military", "five").play("save twin", "play veto").rival.dead == ["twin"]
    snow = make(
        "snow",
        "location",
        'effects = { do = "restrict", player = "each", rule = "cannot_use_duplicates" }',
    )
    game = position(side("five snow"), side("twin*+twin"), cards=[twin, snow])
    assert game.attack("military", "five").rival.dead == ["twin"]


def test_a_triggered_ability_can_be_answered_afterwards():
    spy = hero("spy", 1, 'passive = "was_triggered"; effects = { do = "gain_gold" }')
    game = position(side(hand="spell"), side("spy"), cards=[spy, spell('{ do = "draw" }')])
    assert game.play("play spell").rival.gold == 1


def test_a_plot_whose_revealing_is_cancelled_gives_way_to_another():
    boom = make("boom", "plot", 'passive = "revealed"; effects = { do = "gain_power" }')
    cards = [boom, veto('"plot"', "plot_shown")]
    game = position(side(plots="boom war lull"), side(hand="veto"), cards=cards, phase="plot")
    game.play("plot boom", "plot lull", "play veto", "plot war", "seat 0")
    assert (game.me.plot, game.me.used_plots, game.me.power) == ("war", ["quiet", "boom"], 0)


def usurper(happening, effect):
    return make("coup", "event", f'response = "{happening}"; effects = {{ do = "{effect}" }}')


def test_initiative_can_be_won_instead():
    cards = [usurper("would_win_initiative", "win_instead"), card("swift", "plot", initiative=9)]
    game = position(side(plots="swift lull"), side(hand="coup"), cards=cards, phase="plot")
    assert game.play("plot swift", "plot lull", "play coup").asked == (1, "first-player")


def test_dominance_can_be_won_instead_and_won_back():
    cards, sides = (
        [usurper("would_win_dominance", "win_instead")],
        (side("five", hand="coup"), side(hand="coup")),
    )
    for plays, powers in ((1, (0, 1)), (2, (1, 0))):
        game = (
            position(*sides, cards=cards, phase="dominance").play(*["play coup"] * plays).settle()
        )
        assert (game.me.power, game.rival.power) == powers


def test_dominance_that_a_ruling_gives_cannot_be_cancelled():
    throne = make("throne", "location", 'effects = { do = "restrict", rule = "wins_dominance" }')
    cards = [throne, usurper("would_win_dominance", "win_instead")]
    game = position(side("throne"), side("five", hand="coup"), cards=cards, phase="dominance")
    assert (game.asked[1], game.me.power) == ("plot", 1)


def test_a_challenge_can_be_left_with_no_winner():
    cards = [usurper("would_win_challenge", "void_challenge")]
    game = position(side("five"), side(hand="coup", power=2), cards=cards).attack("power", "five")
    assert (game.play("play coup").results, game.rival.power) == ([(-1, 5, 0)], 2)
