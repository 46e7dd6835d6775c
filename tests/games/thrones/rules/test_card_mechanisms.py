"""Words that change, move and choose cards, with invented cards."""

import pytest

from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import character, position, side


def cast(effects, mine="", theirs="", cards=(), **more):
    mine, theirs = (side(each) if isinstance(each, str) else each for each in (mine, theirs))
    mine.hand += " spell"
    return position(mine, theirs, cards=[spell(effects), *cards], **more).play("play spell")


def gain(amount):
    return f'{{ do = "gain_gold", amount = {amount} }}'


def test_an_ongoing_ability_reaches_later_cards_while_its_condition_holds():
    step = (
        '{ do = "ongoing", ability = { if = "power", '
        'effects = { do = "modify", cards = "character", strength = 2 } } }'
    )
    game = cast(step, side("one", hand="lurker"), cards=[character("lurker", 1, "ambush")])
    assert game.play("ambush lurker")["lurker"].strength == 1
    game.attack("power", "lurker").attack("intrigue", "one")
    assert game.results == [(0, 3, 0), (0, 1, 0)]


def test_an_ongoing_ability_may_rule_and_blank_and_ends_in_time():
    steps = (
        '[{ do = "modify", cards = "location", blank = true }, '
        '{ do = "change", number = "power_to_win" }]'
    )
    game = cast(f'{{ do = "ongoing", ability = {{ effects = {steps} }} }}', "well")
    assert (game.me.influence, game.me.power_to_win) == (0, 16)
    assert (game.until("plot").me.influence, game.me.power_to_win) == (2, 15)


def test_a_seized_card_goes_back_when_its_captor_leaves_or_is_blank():
    chain = make("chain", "attachment", 'effects = { do = "seize" }')
    for step in ('do = "discard"', 'do = "modify", blank = true'):
        cards = [chain, spell(f'{{ {step}, cards = "attachment" }}')]
        game = position(side(hand="chain spell"), side("two"), cards=cards, phase="marshalling")
        assert game.play("marshal chain")["two"].controller == 0
        assert game.play("play spell")["two"].controller == 1


def test_a_triggered_seizure_lasts_while_its_card_stays():
    siren = hero("siren", 1, 'action = "any"; effects = { do = "seize", choose = "character" }')
    game = position(side("siren"), side("two five"), cards=[siren]).play("use siren", "choose two")
    assert game.until("plot")["two"].controller == 0
    game.play("plot lull", "plot lull", "seat 1").attack("military", "five").defend().play(
        "kill siren"
    )
    assert game["two"].controller == 1


def test_cards_can_be_chosen_within_a_total_cost():
    cards = [character(f"c{cost}", 1, cost=cost) for cost in (1, 2, 3, 4)]
    game = cast(
        '{ do = "kneel", choose = "character", up_to = true, total_cost = 3 }',
        "c1 c2 c3 c4",
        cards=cards,
    )
    assert game.moves == ["choose c1", "choose c2", "choose c3", "done"]
    assert game.play("choose c2").moves == ["choose c1", "done"]


def test_the_topmost_card_that_fits():
    step = '{ do = "to_hand", cards = { zone = "discard", type = "character", topmost = true } }'
    assert cast(step, side(discard="one two well")).me.hand == ["two"]


@pytest.mark.parametrize(
    ("amount", "gold"),
    [
        ('{ cards = "character", maximum = 1 }', 1),
        ('{ cards = "character", minimum = 4 }', 4),
        ('{ cards = { state = "prized" } }', 1),
        ('{ of = "prized", cards = "character" }', 3),
        ('{ of = "houses", cards = "character" }', 2),
        ('{ of = "income_bonus", cards = "character" }', 5),
        ('{ of = "printed_claim", cards = "plot" }', 2),
        ('{ of = "printed_initiative", cards = "character" }', 6),
        ('"spendable_influence"', 2),
        ('{ cards = { printed_has = "war" } }', 1),
        ('{ cards = { shares_house = { has = "war" } } }', 1),
    ],
)
def test_a_measure(amount, gold):
    star = character(
        "star", 1, prized=3, house=["stark", "martell"], income=5, initiative=6, crests="war"
    )
    assert cast(gain(amount), "star one well well*", cards=[star]).me.gold == gold


def test_traits_and_keywords_can_be_lost_and_houses_gained():
    lord = character("lord", 1, "renown", "deadly", traits=["Lord", "Knight"])
    counts = [
        gain('{ cards = { trait = "Lord" } }'),
        gain('{ times = 2, cards = { trait = "Knight" } }'),
    ]
    counts.append(gain('{ times = 4, cards = { house = "stark" } }'))
    for change, gold in (
        ('loses_traits = "Lord"', 2),
        ('loses_all = "traits"', 0),
        ('houses = "stark"', 7),
    ):
        steps = ", ".join([f'{{ do = "modify", cards = "character", {change} }}', *counts])
        assert cast(f"[{steps}]", "lord", cards=[lord]).me.gold == gold
    game = cast(
        '{ do = "modify", cards = "character", loses_all = "keywords" }', "lord", cards=[lord]
    )
    assert game["lord"].keywords == []
    steps = ", ".join(
        ['{ do = "name_trait" }', '{ do = "lose_named_trait", cards = "character" }', *counts]
    )
    assert cast(f"[{steps}]", "lord", cards=[lord]).play("option 1").me.gold == 1


@pytest.mark.parametrize(
    ("mark", "strength", "icons"),
    [("cannot_be_weakened", 5, 2), ("cannot_be_strengthened", 2, 2), ("cannot_lose_icons", 4, 3)],
)
def test_a_card_can_be_safe_from_a_kind_of_change(mark, strength, icons):
    rock = hero("rock", 3, f'effects = {{ do = "modify", gains = "{mark}" }}')
    steps = (
        '[{ do = "modify", cards = "character", strength = 2 }, '
        '{ do = "modify", cards = "character", strength = -1, loses = "power" }]'
    )
    game = cast(steps, "rock", cards=[rock])
    assert (game["rock"].strength, len(game["rock"].icons)) == (strength, icons)


def test_a_card_can_go_to_the_dead_pile_without_being_killed():
    mourner = make(
        "crypt",
        "location",
        'passive = "killed"; card = "character"; effects = { do = "gain_gold" }',
    )
    steps = (
        '[{ do = "to_dead_pile", cards = "character" }, '
        '{ do = "to_dead_pile", cards = { zone = "discard" } }]'
    )
    game = cast(steps, side("one crypt", discard="two"), cards=[mourner])
    assert (game.me.dead, game.me.gold) == (["two", "one"], 0)


def test_going_to_the_dead_pile_can_be_replaced():
    cur = hero(
        "cur", 1, 'instead = "enters_dead_pile"; effects = { do = "divert", zone = "discard" }'
    )
    game = cast('{ do = "kill", cards = "character" }', "", "cur one", cards=[cur])
    assert (game.rival.discard, game.rival.dead) == (["cur"], ["one"])


def test_a_card_that_is_killed_as_a_character_but_not_printed_as_one_is_discarded():
    game = cast('[{ do = "become", type = "character" }, { do = "kill" }]')
    assert (game.me.discard, game.me.dead) == (["spell"], [])


def test_a_character_can_be_attached_from_hand():
    banner = hero(
        "banner",
        1,
        'action = "any"; zone = "hand"; effects = { do = "attach", host = "character" }',
    )
    game = position(side("one", hand="banner"), side(), cards=[banner]).play("use banner")
    assert (game["banner"].type, game["banner"].host) == ("attachment", game["one"].ref)


def test_an_attachment_may_be_held_to_a_first_host_and_moved_to_some_others():
    first = 'effects = { do = "enter_on", host = { controller = "opponents" } }'
    move = spell('{ do = "move_attachment", cards = "attachment", host = { max_strength = 1 } }')
    cards = [make("dart", "attachment", first), move]
    game = position(
        side("one three", hand="dart spell"), side("two"), cards=cards, phase="marshalling"
    )
    assert game.play("marshal dart")["dart"].host == game["two"].ref
    assert game.play("play spell")["dart"].host == game["one"].ref


def test_a_card_enters_with_tokens_and_hoarded_gold_is_tokens_too():
    chest = make("chest", "location", 'effects = { do = "enter_with_tokens", tokens = 2 }')
    steps = (
        '[{ do = "hoard", cards = "location", amount = 2 }, '
        '{ do = "take_tokens", cards = "location", amount = 3 }]'
    )
    game = position(
        side(hand="chest spell"), side(), cards=[chest, spell(steps)], phase="marshalling"
    )
    assert game.play("marshal chest")["chest"].gold == 2
    assert (game.play("play spell")["chest"].gold, game.me.gold) == (1, 3)


@pytest.mark.parametrize("kind", ["passive", "response"])
def test_one_answer_may_serve_for_several_cards(kind):
    for together, gold in (("true", 1), ("false", 3)):
        trigger = f'{kind} = "discarded_from_deck"; player = "you"; together = {together}'
        cards = [make("bank", "location", f"{trigger}; effects = {gain(1)}")]
        game = cast('{ do = "discard_from_deck", amount = 3 }', "bank", cards=cards)
        while "use bank" in game.moves:
            game.play("use bank")
        assert game.me.gold == gold


def test_a_discarded_hand_discards_no_card_of_it():
    bank = make(
        "bank", "location", f'passive = "discarded_from_hand"; player = "you"; effects = {gain(1)}'
    )
    game = cast('{ do = "discard_hand" }', side("bank", hand="one two"), cards=[bank])
    assert (game.me.hand, game.me.gold) == ([], 0)


def test_a_random_card_of_a_hand_can_be_shown_and_then_meant():
    steps = '[{ do = "reveal_at_random", player = "opponents" }, { do = "discard" }]'
    game = cast(steps, "", side(hand="one one"))
    assert (game.rival.hand, game.rival.discard) == (["one"], ["one"])


def test_the_draw_cap_counts_extra_cards_of_the_draw_phase_but_not_uncapped_ones():
    library = make(
        "library", "location", 'effects = { do = "change", number = "draws", amount = 2 }'
    )
    for more, hand in (("", 5), (", uncapped = true", 7)):
        cards = [library, spell(f'{{ do = "draw", amount = 3{more} }}')]
        game = position(side("library", hand="spell"), side(), cards=cards, phase="draw")
        assert game.until("marshal").play("play spell").me.hand_size == hand


def test_a_plot_can_answer_its_own_going_to_the_used_pile():
    keep = make(
        "keep",
        "plot",
        'passive = "plot_used"; zone = "used_plots"; effects = { do = "gain_power" }',
    )
    game = position(side(plot="keep"), side(), cards=[keep], phase="plot")
    assert game.play("plot lull", "plot lull", "seat 0").me.power == 1


def test_a_plot_may_be_chosen_at_random():
    fog = make("fog", "location", 'effects = { do = "restrict", rule = "random_plot" }')
    game = position(side("fog", plots="war lull"), side(), cards=[fog], phase="plot")
    assert (game.table.to_act(), len(game.view(0)["planned"])) == ([1], 1)


def test_a_held_season_is_a_change_of_season():
    raven = make("raven", "location", 'effects = { do = "hold_season", season = "winter" }')
    bank = make("bank", "location", f'passive = "season_changed"; effects = {gain(1)}')
    game = position(side("bank", hand="raven"), side(), cards=[raven, bank], phase="marshalling")
    assert (game.me.gold, game.play("marshal raven").me.gold) == (0, 1)


def test_a_watched_condition_is_looked_at_again_once_moribund_cards_have_left():
    lonely = (
        'passive = "at_any_time"; if = { cards = "character", not = true }; '
        'effects = { do = "discard" }'
    )
    game = cast(
        '{ do = "kill", cards = "character" }',
        "one",
        "inn",
        cards=[make("inn", "location", lonely)],
    )
    assert game.rival.discard == ["inn"]


def test_paying_influence_and_beginning_a_turn_can_be_answered():
    bank = make(
        "bank",
        "location",
        f'passive = "paid_influence"; effects = {gain(1)}',
        f'passive = "turn_begins"; effects = {gain(2)}',
        influence=1,
    )
    game = cast('{ do = "pay_influence" }', "bank", cards=[bank])
    assert game.me.gold == 3


def test_an_event_in_shadows_obeys_a_ban_on_playing_events():
    ban = make(
        "ban", "location", 'effects = { do = "restrict", rule = "cannot_play", what = "event" }'
    )
    plot = make(
        "plan", "event", f'passive = "out_of_shadows"; effects = {gain(1)}', crests="shadow"
    )
    for play in ("", "ban"):
        game = position(side(play, shadows="plan"), side(), cards=[ban, plot])
        assert ("reveal plan" in game.moves) == (not play)
