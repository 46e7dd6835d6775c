import pytest

import fourcrowns
from tests.games.for_a_crown.position import LION, STAG, Position, by_influence, new_game


def play_safely(match):
    match.play(match.to_act[0], match.safe_move(match.to_act[0]))


def test_the_cost_track_slides_and_each_round_adds_a_recruit_each_and_an_event():
    match, rounds = new_game(), {}
    while match.to_act:
        view = match.view(None)
        if view["question"] == "recruit":
            prices = [column["price"] for column in view["square"]]
            rounds.setdefault(view["round"], (prices, len(view["deck"])))
        play_safely(match)
    assert rounds == {
        1: ([1, 3, 5, None, None], 2),
        2: ([0, 1, 3, 5, None], 11),
        3: ([0, 0, 1, 3, 5], 16),
        4: ([0, 0, 0, 1, 3], 21),
    }
    assert len(match.view(None)["revealed"]) == 25
    slides = [entry["text"] for entry in match.log(None) if entry["kind"] == "prices"]
    assert [text.partition(", and ")[2] for text in slides] == [
        "level 4 opened.",
        "level 5 opened.",
        "",
    ]


def test_round_1_has_two_passes_in_influence_order_with_a_refill_after_each():
    match = new_game(3)
    order, buyers, gaps = by_influence(match.view(None)), [], []
    while (view := match.view(None))["passes"] and view["round"] == 1:
        (seat,) = match.to_act
        buyers.append(seat)
        cards = [space["card"] for column in view["square"][1:3] for space in column["spaces"]]
        gaps.append(cards.count(None))
        match.play(seat, f"recruit {next(filter(None, cards))}")
        play_safely(match)
    assert (buyers, gaps) == (order * 2, [0, 1, 2] * 2)


def test_everyone_must_recruit_and_a_closed_column_sells_nothing():
    game = Position().recruiting()
    assert all(move.startswith("recruit") for move in game.moves)
    with pytest.raises(fourcrowns.IllegalMove, match="has not reached level 4"):
        game.play("recruit blind 4")
    with pytest.raises(fourcrowns.IllegalMove, match="must recruit"):
        game.play("pass")


def test_the_buyer_chooses_the_mix():
    game = Position(coins=(2, 0, 0)).recruiting().play("recruit blind 2")
    assert game.moves == ["pay 2 coins 1 ruby", "pay 1 coin 2 rubies", "pay 3 rubies"]


def test_a_payment_may_sell_the_heirloom():
    game = Position(rubies=(2, 9, 9)).recruiting().play("recruit blind 3", "pay 5 rubies")
    assert (game.families[LION].rubies, game.families[LION].heirloom) == (7, 0)
    assert [entry["text"] for entry in game.match.log(LION)[-3:-1]] == [
        "You paid 5 Rubies.",
        "You ran out of Rubies, and sold your Heirloom for 10 more.",
    ]


def test_a_payment_never_eliminates():
    game = Position(coins=(1, 0, 0), rubies=(2, 9, 9), heirloom=(0, 0, 0)).recruiting()
    with pytest.raises(fourcrowns.IllegalMove, match="more than all you own"):
        game.play("recruit blind 3")
    assert game.play("recruit blind 2").moves == ["pay 1 coin 2 rubies"]


def test_a_player_who_can_pay_for_nothing_is_skipped():
    game = Position(rubies=(0, 9, 9), heirloom=(0, 0, 0)).recruiting()
    assert (game.actor, game.told("skipped")) == (STAG, [LION])


def test_a_free_card_asks_for_no_payment():
    assert Position(round=2).recruiting().play("recruit page").actor == STAG


def test_an_empty_deck_leaves_its_spaces_empty():
    game = Position(round=3)
    game.court.square.piles[2].clear()
    game.recruiting()
    assert "recruit blind 2" not in game.moves
    first, second = (space["card"] for space in game.view["square"][1]["spaces"])
    game.play(f"recruit {first}", "recruit page", "recruit page")
    assert [space["card"] for space in game.view["square"][1]["spaces"]] == [None, second]
