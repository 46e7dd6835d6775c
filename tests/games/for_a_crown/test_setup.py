from collections import Counter

import pytest

from tests.games.for_a_crown.position import (
    by_influence,
    new_game,
)


@pytest.mark.parametrize("coins", [[3, 5], [3, 4, 5], [3, 4, 4, 5], [3, 4, 4, 4, 5]])
def test_portraits_start_from_space_9_and_the_last_has_most_coins(coins):
    match = new_game(len(coins))
    view = match.view(None)
    order = by_influence(view)
    assert [view["families"][seat]["space"] + 1 for seat in order] == [9, 8, 7, 6, 5][: len(coins)]
    assert [match.view(seat)["chest"]["coins"] for seat in order] == coins
    assert [sleeve["card"] for sleeve in view["deck"]] == ["burglary", "scandal"]


def test_the_box_holds_55_mercenaries_and_7_events():
    levels = Counter()
    for face in new_game().ruleset.catalogue()["cards"].values():
        levels[face["level"]] += face["copies"]
        assert bool(face["or_else"]) == (face["level"] == 1)
    assert levels == {0: 7, 1: 15, 2: 10, 3: 10, 4: 10, 5: 10}


def test_a_seat_chooses_its_family_and_the_rest_get_free_ones():
    view = new_game(3, setup=[None, " Lion", "fox"]).view(None)
    assert [family["family"] for family in view["families"]] == ["stag", "lion", "fox"]


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [(["fox", "fox"], "chosen twice"), (["loin"], "did you mean 'lion'"), ([[1]], "one family")],
)
def test_a_bad_choice_of_family_is_named(setup, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game(setup=setup)


def test_the_square_opens_with_three_stacks_and_two_cards_of_each_higher_level():
    stacks, *columns = new_game().view(None)["square"]
    assert [space["copies"] for space in stacks["spaces"]] == [5, 5, 5]
    for column in columns:
        assert ([space["copies"] for space in column["spaces"]], column["deck_size"]) == ([1, 1], 8)
