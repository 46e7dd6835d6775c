"""The examples in the publisher's rulebook."""

from tests.games.for_a_crown.position import Position, by_influence, new_game


def test_the_rightmost_player_starts_with_3_coins_and_buys_a_card_of_cost_5():
    match = new_game()
    first = by_influence(match.view(None))[0]
    assert match.view(first)["chest"] == {"coins": 3, "rubies": 10}
    match.play(first, f"recruit {match.view(None)['square'][2]['spaces'][0]['card']}")
    match.play(first, "pay 3 coins 2 rubies")
    assert match.view(first)["chest"] == {"coins": 0, "rubies": 8}


def test_a_two_move_card_moves_a_rival_left_and_then_its_owner_right():
    game = (
        Position(spaces=(9, 5, 7)).reveal("lion herald").play("move stag left", "move lion right")
    )
    assert game.spaces == [10, 4, 7]


def test_scandal_costs_2_2_1_0_0_by_zone():
    game = Position(spaces=(1, 4, 5, 9, 12)).reveal("scandal")
    assert game.each("rubies") == [8, 8, 9, 10, 10]


def test_owing_a_ruby_with_none_sells_the_heirloom():
    game = Position(spaces=(8, 9, 10), rubies=(0, 5, 5)).reveal("scandal")
    assert (game.each("rubies"), game.each("heirloom")) == ([9, 5, 5], [0, 10, 10])
