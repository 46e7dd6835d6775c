import pytest

from tests.games.for_a_crown.position import (
    LION,
    STAG,
    SWAN,
    Position,
)


def test_scandal_goes_by_zone_and_not_by_rank():
    assert Position(spaces=(9, 10, 11)).reveal("scandal").each("rubies") == [10, 10, 10]


def test_burglary_hits_everyone_tied_and_clears_their_bandits():
    game = Position(bandits=(2, 1, 2)).reveal("burglary")
    assert (game.each("rubies"), game.each("bandits")) == ([8, 10, 8], [0, 1, 0])
    assert game.told("burglary") == [SWAN, LION]


def test_burglary_needs_a_bandit():
    assert Position().reveal("burglary").each("rubies") == [10, 10, 10]


@pytest.mark.parametrize(
    ("event", "spaces", "bandits", "harmless"),
    [
        ("scandal", (9, 10), (1, 1), True),
        ("scandal", (9, 8), (0, 0), False),
        ("burglary", (1, 2), (0, 0), True),
        ("burglary", (9, 10), (0, 1), False),
        ("bribery", (1, 2), (0, 0), True),
        ("bribery", (9, 10), (1, 0), False),
        ("mercenary-mages", (9, 10), (0, 0), False),
    ],
)
def test_the_log_says_when_an_event_touches_nobody(event, spaces, bandits, harmless):
    assert bool(Position(spaces, bandits=bandits).reveal(event).told("harmless")) == harmless


def test_bribery_goes_in_influence_order_at_a_coin_or_ruby_for_each_bandit():
    game = Position(spaces=(7, 8, 9), coins=(0, 0, 1), bandits=(1, 0, 3)).reveal("bribery")
    assert game.actor == SWAN
    game.play("spend coin", "spend ruby", "pass")
    assert (game.actor, game.moves) == (LION, ["pass", "spend ruby"])
    game.play("spend ruby")
    assert (game.each("bandits"), game.each("rubies")) == ([0, 0, 1], [9, 10, 9])
    assert game.view["round"] == 2


@pytest.mark.parametrize("event", ["bribery", "mercenary-mages"])
def test_an_empty_chest_is_asked_all_the_same_and_cannot_ruin_itself(event):
    game = Position(rubies=(0, 9, 9), heirloom=(0, 0, 0), bandits=(1, 0, 0)).reveal(event)
    assert (game.actor, game.moves) == (LION, ["pass"])


def test_the_mages_read_the_influence_order_once():
    game = Position(coins=(1, 0, 0), dice=("move", "ruby")).reveal("mercenary-mages")
    game.play("spend coin", "move swan right")
    assert game.actor == STAG
    assert game.play("pass").actor == SWAN
    game.play("spend ruby")
    assert (game.each("rubies"), game.each("coins")) == ([10, 10, 10], [0, 0, 0])


def test_a_family_that_the_mages_eliminate_is_not_asked():
    game = Position(rubies=(9, 0, 9), heirloom=(0, 0, 0), dice=("rob",)).reveal("mercenary-mages")
    assert game.play("spend ruby", "rob stag").actor == SWAN


def test_the_helping_hand_rolls_for_the_least_influential():
    assert Position(dice=("ruby",)).reveal("helping-hand").each("rubies") == [10, 10, 11]


def test_every_event_fires_again_each_round():
    game = Position(spaces=(9, 10, 1), round=2)
    game.court.square.piles[0].clear()
    game.reveal("scandal").play(*["recruit page"] * 3, *["gain coin"] * 3)
    assert game.told("scandal") == [SWAN, SWAN]
