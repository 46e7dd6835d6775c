"""A question that public facts settle is skipped. Hidden cards never decide who is asked."""

import pytest

from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones.position import card, character, position, side

SNEAK = character("sneak", 1, "stealth")
SAILOR = character("sailor", 1, naval="power")
FROM_HAND = {"do": "discard", "choose": {"zone": "hand", "type": "character"}}
FROM_DECK = {"do": "to_hand", "choose": {"zone": "deck", "type": "character"}}
FROM_TOP = {"do": "to_hand", "choose": {"zone": "deck", "type": "character", "top": 2}}


def at_dawn(name, *effects):
    ability = {"passive": "phase_begins", "if": "challenges", "effects": effects}
    return card(name, "location", ability)


@pytest.mark.parametrize(
    ("rival", "moves"),
    [
        ("one two*", ["bypass one", "done"]),
        ("sailor*", ["bypass sailor", "done"]),
        ("two*", ["done"]),
    ],
)
def test_stealth_is_offered_only_against_those_who_might_defend(rival, moves):
    game = position(side("sneak"), side(rival), cards=[SNEAK, SAILOR]).attack("power", "sneak")
    assert (game.moves, game.asked[1] == "stealth") == (moves, len(moves) > 1)


@pytest.mark.parametrize("verb", ["join_challenge", "join_defence"])
def test_stealth_also_stops_an_effect_from_bringing_a_defender_in(verb):
    joins = {"action": "challenges", "effects": {"do": verb, "cards": {"name": "Two"}}}
    cards = [SNEAK, card("rally", "event", joins)]
    for pile in ("hand", "deck"):  # the deck list decides, not the hand
        game = position(side("sneak"), side("two*", **{pile: "rally"}), cards=cards)
        assert game.attack("power", "sneak").settle().moves == ["bypass two", "done"]
    for answer, may_join in (("bypass two", False), ("done", True)):
        game = position(side("sneak"), side("two*", hand="rally"), cards=cards)
        assert ("play rally" in game.attack("power", "sneak").play(answer).moves) == may_join


def test_survivors_are_chosen_only_by_one_who_has_too_many_in_danger():
    safe = character(
        "safe", 1, abilities=[{"effects": {"do": "modify", "gains": "cannot_be_discarded"}}]
    )
    sides = (
        side("safe one two three four", plots="lean-years lull"),
        side("zero one two three four"),
    )
    game = position(*sides, phase="plot", cards=[safe]).play(
        "plot lean-years", "plot lull", "seat 0"
    )
    assert game.asked == (1, "cards")
    game.play("choose one", "choose two", "choose three", "choose four")
    assert (game.me.discard, game.rival.discard) == ([], ["zero"])


def test_copies_in_an_open_pile_are_no_choice():
    cards = [at_dawn("crypt", {"do": "to_hand", "choose": {"zone": "discard"}})]
    game = position(side("crypt", discard="one one"), side(), cards=cards)
    assert (game.asked, game.me.hand) == ((0, "challenge"), ["one"])


@pytest.mark.parametrize(("verb", "kind"), [("draw", "challenge"), ("gain_power", "order")])
def test_passives_are_ordered_only_if_the_order_could_matter(verb, kind):
    cards = [at_dawn("mint", {"do": "gain_gold"}), at_dawn("tower", {"do": verb})]
    assert position(side("mint"), side("tower"), cards=cards).asked == (0, kind)


def test_a_last_plot_is_not_asked_for_and_stays_face_down_until_the_others_are_chosen():
    game = position(side(plots="war"), side(), phase="plot")
    assert (game.table.to_act(), game.me.plot) == ([1], "quiet")
    assert game.play("plot lull").me.plot == "war"


def test_a_last_plot_is_revealed_unasked_by_an_effect():
    cards = [at_dawn("bell", {"do": "reveal_new_plot"})]
    game = position(side("bell", plots="war"), side(), cards=cards)
    assert (game.asked, game.me.plot, game.me.plots) == ((0, "challenge"), "war", ["quiet"])


def with_and_without_a_character(step, *cards):
    """Seat 1 has one character, in its hand or on its deck, and seat 0 cannot tell which."""
    cards = [at_dawn("tower", step), *cards]
    mine = " ".join(each.id for each in cards[1:])
    return [
        position(side(mine), side("tower", hand=hand, deck=deck), cards=cards)
        for hand, deck in (("one", "well"), ("well", "one"))
    ]


def seen_by_the_rival(game):
    guess = game.table.resample(0, seeded_rng("same"))
    return game.view(0), game.log(0), game.rules.waiting_for(game.table), guess.encode()


@pytest.mark.parametrize(
    "step",
    [
        FROM_HAND | {"may": True},
        FROM_HAND | {"up_to": True},
        FROM_HAND | {"or": {"do": "discard_from_deck"}},
        FROM_DECK | {"up_to": True},
        FROM_TOP | {"up_to": True},
    ],
)
def test_an_optional_choice_of_hidden_cards_is_asked_even_with_nothing_to_choose(step):
    one, other = with_and_without_a_character(step)
    assert one.asked[0] == 1
    assert seen_by_the_rival(one) == seen_by_the_rival(other)


def test_the_ordering_of_passives_does_not_show_whether_one_will_find_a_card():
    one, other = with_and_without_a_character(FROM_HAND, at_dawn("mint", {"do": "gain_gold"}))
    assert one.asked == (0, "order")
    assert seen_by_the_rival(one) == seen_by_the_rival(other)


def test_a_way_that_the_hand_rules_out_is_not_offered():
    games = with_and_without_a_character(FROM_HAND | {"or": {"do": "discard_from_deck"}})
    assert [game.moves for game in games] == [["option 1", "option 2"], ["option 2"]]


def test_a_hidden_cost_is_paid_in_full_or_not_at_all():
    ability = {"passive": "phase_begins", "costs": FROM_HAND | {"count": 2}}
    cards = [card("altar", "location", ability | {"effects": {"do": "gain_power"}})]
    game = position(side("altar", hand="one well"), side(), cards=cards)
    assert (game.asked, game.me.hand_size, game.me.power) == ((0, "challenge"), 2, 0)
