import pytest

from tests.games.for_a_crown.position import (
    LION,
    Position,
)


@pytest.mark.parametrize(
    ("card", "safe"),
    [
        ("swan herald", "move swan right"),
        ("swan cutpurse", "gain coin"),
        ("swan duellist", "rob stag"),
        ("stag herald", "move lion left"),
        ("bribery", "pass"),
        ("mercenary-mages", "pass"),
    ],
)
def test_the_safe_move_helps_oneself_or_hits_the_most_influential_rival(card, safe):
    game = Position(spaces=(9, 12, 7), coins=(1, 1, 1), bandits=(1, 1, 1)).reveal(card)
    assert game.match.safe_move(game.actor) == safe


def test_the_safe_recruit_is_the_cheapest_face_up_one_paid_in_coins_first():
    game = Position(coins=(2, 0, 0))
    game.court.square.piles[1].clear()
    cheapest = game.recruiting().view["square"][1]["spaces"][0]["card"]
    assert game.match.safe_move(LION) == f"recruit {cheapest}"
    assert game.play(f"recruit {cheapest}").match.safe_move(LION) == "pay 2 coins 1 ruby"
