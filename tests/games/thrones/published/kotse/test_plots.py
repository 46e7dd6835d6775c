import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    table,
)


@pytest.mark.parametrize(
    ("plot", "kind"),
    [
        ("after-the-mummers-ford", "military"),
        ("an-empty-throne", "power"),
        ("the-breaking-of-oaths", "intrigue"),
    ],
)
def test_a_plot_gives_everyone_one_more_challenge(plot, kind):
    game = table(side("one", plot=plot), "one")
    for player in (game.me, game.rival):
        assert (player.challenges_left.count(kind), len(player.challenges_left)) == (2, 4)


def test_siege_of_riverrun_bars_your_intrigue_alone():
    game = table(side("one", plot="siege-of-riverrun"), "one").until("challenge")
    assert choices(game) == ["military", "power"]
    assert "intrigue" in choices(game.play("done").until("challenge"))


def test_stay_of_execution_sends_a_king_home():
    for victim, hand in (("robb-stark-low", ["robb-stark-low"]), ("one", [])):
        game = table(side("five", plot="stay-of-execution"), f"{victim}*").attack(
            "military", "five"
        )
        assert (game.settle().rival.hand, game.rival.play) == (hand, [])


def test_rise_of_the_kraken_doubles_the_unopposed_bonus():
    assert table(side("one", plot="rise-of-the-kraken")).attack("intrigue", "one").me.power == 2


def test_the_promise_of_victory_trades_your_hand_after_an_intrigue_win():
    mine = side("five", hand="one two", deck="three four", plot="the-promise-of-victory")
    assert sorted(table(mine).attack("intrigue", "five").play("yes").me.hand) == ["four", "three"]
    assert table(mine).attack("power", "five").asked[1] != "may"
