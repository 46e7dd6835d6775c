"""The `normal` bot uses each kind of ability when it pays, and keeps it when it does not."""

import pytest

from tests.games.thrones.position import card, character, position, side
from tests.games.thrones.test_heuristic import normal_moves

KNEEL = {"do": "kneel"}
DISCARD = {"do": "discard", "choose": {"zone": "hand"}}
ICONS = [{"do": "modify", "gains": icon} for icon in ("military", "intrigue", "power")]
MUTE = character("mute", 3, icons=[], cost=2)


def tool(effects, *, card_type="location", action="challenges", **more):
    return card("tool", card_type, {"action": action, "effects": effects, **more})


def next_moves(game, count):
    """Those of the first seat, while the other passes."""
    made = []
    while len(made) < count:
        if game.table.actor() == 0:
            made += normal_moves(game)
        else:
            game.play(game.moves[-1])
    return made


def test_it_pays_the_least_x_that_turns_the_challenge():
    boost = {"do": "modify", "cards": {"state": "attacking"}, "strength": "x"}
    cards = [tool(boost, costs={"do": "pay_x_gold"})]
    game = position(side("two tool", gold=5), side("four"), cards=cards).attack("power", "two")
    normal_moves(game.defend("four"), 2)
    assert (game.me.gold, game["two"].strength) == (3, 4)


def test_it_pays_with_as_many_cards_as_have_a_use():
    costs = {"do": "kneel", "choose": "character", "count": 3, "up_to": True}
    targets = {"do": "choose", "choose": "character", "count": {"cards": "paid"}}
    cards = [tool(KNEEL, card_type="event", costs=costs, targets=targets)]
    game = position(side("zero one two", hand="tool"), side("four five"), cards=cards)
    normal_moves(game, 6)
    knelt = [name for name in ("zero", "one", "two", "four", "five") if game[name].kneeling]
    assert knelt == ["zero", "one", "four", "five"]


def test_it_chooses_the_icon_that_opens_a_challenge():
    guard = character("guard", 5, icons=["military", "power"])
    gain = {"do": "choose_one", "options": ICONS}
    cards = [MUTE, guard, tool(gain, costs=DISCARD, target="character")]
    game = position(side("mute tool", hand="filler filler"), side("guard"), cards=cards)
    assert "challenge intrigue 1" in next_moves(game, 6)
    assert game.me.hand == ["filler"]


def test_it_spends_nothing_on_a_keyword_that_a_character_has():
    sly = character("sly", 5, "stealth")
    cards = [sly, tool({"do": "modify", "gains": "stealth"}, costs=KNEEL, target="character")]
    for mine, move in (("five", "use tool"), ("sly", "pass")):
        assert normal_moves(position(side(f"{mine} tool"), side(), cards=cards)) == [move]


def test_it_gives_a_trait_that_a_card_in_play_rewards():
    reward = {"do": "modify", "cards": {"type": "character", "trait": "Sworn"}, "strength": 2}
    swear = tool({"do": "modify", "traits": "Sworn"}, costs=KNEEL, target="character")
    cards = [swear, card("hall", "location", {"effects": reward})]
    for mine, move in (("two tool hall", "use tool"), ("two tool", "pass")):
        assert normal_moves(position(side(mine), side(), cards=cards)) == [move]


@pytest.mark.parametrize(("rival", "move"), [("four", "use tool"), ("five", "pass"), ("", "pass")])
def test_it_adds_strength_beforehand_if_that_lets_it_attack(rival, move):
    boost = {"do": "modify", "cards": {"type": "character", "controller": "you"}, "strength": 1}
    game = position(side("zero two tool"), side(rival), cards=[tool(boost, costs=KNEEL)])
    assert normal_moves(game) == [move]


def test_it_takes_an_icon_from_the_defender_that_stands_in_its_way():
    cards = [tool({"do": "modify", "loses": "power"}, costs=KNEEL, target="character")]
    game = position(side("two tool"), side("five one", power=1), cards=cards)
    assert "challenge power 1" in next_moves(game, 3)
    for rival in (side("five four", power=1), side("five one")):
        assert normal_moves(position(side("two tool"), rival, cards=cards)) == ["pass"]


def test_it_weighs_what_happens_otherwise():
    effects = [{"do": "gain_power", "if": "winter"}, {"do": "draw", "otherwise": True}]
    game = position(side("tool"), side(), cards=[tool(effects, costs=KNEEL)])
    assert normal_moves(game) == ["use tool"]


def test_it_weighs_the_way_of_paying_that_it_has():
    costs = {"do": "pay_influence", "or": DISCARD}
    cards = [tool({"do": "gain_gold"}, costs=costs)]
    for mine, move in (("tool well", "use tool"), ("tool", "pass")):
        assert normal_moves(position(side(mine, hand="one"), side(), cards=cards)) == [move]


def test_it_hides_a_spent_character_in_shadows():
    hide = {"action": "challenges", "effects": {"do": "to_shadows"}}
    cards = [character("spy", 3, abilities=[hide], crests=["shadow"], cost=0)]
    for mine, move in (("spy*", "use spy"), ("spy", "pass")):
        assert normal_moves(position(side(mine), side(), cards=cards)) == [move]


def test_it_hides_a_location_that_does_something_as_it_comes_out():
    hide = {"action": "challenges", "effects": {"do": "to_shadows"}}
    entrance = {"response": "out_of_shadows", "effects": {"do": "draw"}}
    for abilities, move in (([hide, entrance], "use den 1"), ([hide], "pass")):
        cards = [card("den", "location", *abilities, crests=["shadow"], cost=0)]
        assert normal_moves(position(side("den"), side(), cards=cards)) == [move]


def test_it_pays_more_for_a_search_than_for_a_draw():
    search = {"do": "to_hand", "choose": {"zone": "deck", "type": "character"}}
    costs = {"do": "kneel", "choose": "character"}
    for effect, move in ((search, "use tool"), ({"do": "draw"}, "pass")):
        me = side("five tool", hand="filler " * 4, deck="one")
        assert normal_moves(position(me, side(), cards=[tool(effect, costs=costs)])) == [move]


def test_it_takes_a_character_back_to_be_rid_of_a_curse():
    curse = card("curse", "attachment", {"effects": {"do": "modify", "strength": -5}})
    back = {"do": "to_hand", "choose": {"type": "character", "controller": "you"}}
    cards = [curse, tool(back, costs=KNEEL)]
    for mine, move in (("five+curse tool", "use tool"), ("five tool", "pass")):
        assert normal_moves(position(side(mine), side(), cards=cards)) == [move]


def test_it_discards_from_its_deck_only_while_there_is_plenty():
    for amount, move in ((2, "use tool"), (6, "pass")):
        cards = [tool({"do": "draw"}, costs={"do": "discard_from_deck", "amount": amount})]
        assert normal_moves(position(side("tool"), side(), cards=cards)) == [move]


def test_it_plays_an_event_that_attaches_if_the_right_side_has_a_host():
    attach = {"action": "challenges", "effects": {"do": "attach", "host": "character"}}
    boost = {"effects": {"do": "modify", "cards": "host", "strength": 2}}
    cards = [card("flag", "event", attach, boost)]
    game = position(side("two", hand="flag"), side("five"), cards=cards)
    normal_moves(game, 2)
    assert game["two"].strength == 4
    assert normal_moves(position(side(hand="flag"), side("five"), cards=cards)) == ["pass"]


def test_it_kneels_a_character_for_a_discount_only_when_short_of_gold():
    lower = {"do": "reduce_cost", "cards": "character"}
    ability = {"action": "marshalling", "costs": KNEEL, "effects": lower}
    cards = [MUTE, character("clerk", 2, abilities=[ability])]
    for gold, move in ((1, "use clerk"), (2, "marshal mute")):
        me = side("clerk", hand="mute", gold=gold)
        assert normal_moves(position(me, side(), phase="marshalling", cards=cards)) == [move]


def test_it_lets_both_draw_when_its_own_hand_is_the_emptier():
    cards = [tool({"do": "draw", "player": "each", "amount": 2}, card_type="event")]
    full = "filler " * 5
    for mine, theirs, move in (("tool", full, "play tool"), (full + "tool", "", "pass")):
        game = position(side(hand=mine), side(hand=theirs), cards=cards)
        assert normal_moves(game) == [move]


def test_it_counts_the_cards_that_it_would_take_off_its_deck():
    effects = [{"do": "reveal_top", "amount": 3}, {"do": "to_hand", "cards": {"zone": "lifted"}}]
    cards = [tool(effects, costs=DISCARD)]
    assert normal_moves(position(side("tool", hand="one"), side(), cards=cards)) == ["use tool"]


def test_it_aims_harm_at_an_opponent_when_any_player_may_be_chosen():
    effects = [{"do": "choose_player", "to": "each"}, {"do": "lose_power", "player": "chosen"}]
    game = position(side("tool", power=1), side(power=1), cards=[tool(effects, costs=KNEEL)])
    normal_moves(game, 2)
    assert (game.me.power, game.rival.power) == (1, 0)


def test_it_does_not_repeat_a_free_ability_that_is_already_in_force():
    later = {"do": "later", "ability": {"passive": "killed", "effects": {"do": "shuffle"}}}
    assert next_moves(position(side("tool"), side(), cards=[tool(later)]), 2) == [
        "use tool",
        "pass",
    ]


def test_the_search_may_try_an_ability_that_the_heuristic_passes_over():
    game = position(side("tool"), side(), cards=[tool({"do": "reveal_new_plot"}, costs=KNEEL)])
    moves = game.table.moves(0)
    assert game.moves == ["use tool", "pass"]
    assert game.rules.heuristic("normal").shortlist(game.table, 0, moves) == moves
    assert normal_moves(game) == ["pass"]
