import pytest

import fourcrowns
from fourcrowns.lab.run.samples import play_again
from fourcrowns.lab.simulate import simulate


def study(game="call-of-the-cards", games=300, **how):
    summary = fourcrowns.simulate(game, games, seed="s", findings=True, **how)
    return summary, " ".join(summary["findings"])


def test_sudden_wins_are_those_that_the_records_show(plan):
    sudden, run = 0, plan(("normal",), in_depth=True)
    for number in range(40):
        match = play_again(run, number)
        events = match.events(None)
        last_turn = max(place for place, event in enumerate(events) if event.kind == "turn")
        scorers = {event.seat for event in events[:last_turn] if event.kind == "quest"}
        sudden += match.outcome.winners[0] not in scorers
    assert 0 < simulate(run, 40, 1).ways_won["one_turn_wins"] == sudden


def test_sudden_wins_are_said_only_where_they_happen():
    assert "of winners go from 0 VP to the win in one turn" in study()[1]
    summary, said = study(preset="steady")
    assert (summary["one_turn_wins"]["rate"], "from 0 VP" in said) == (0, False)


def test_a_leader_that_cannot_be_caught_is_said(pack):
    assert "runs away" not in study()[1]
    quest = {"id": "gift", "name": "Gift", "power": 0, "vp": 1, "copies": 1}
    summary, said = study(games=40, pack=pack | {"quests": [quest], "turn_limit": 8})
    assert summary["runaway_wins"]["rate"] == 1
    assert "An early leader runs away with the game." in said


def test_tie_breaks_are_the_games_that_influence_decides():
    summary, said = study("for-a-crown", 100)
    (by_influence,) = (row for row in summary["endings"] if row["reason"] == "influence")
    assert summary["tie_break_wins"]["games"] == by_influence["games"]
    assert f"A tie-break decides {by_influence['rate']:.0%} of wins." in said
    assert "tie-break" not in study()[1]


def test_a_game_with_nothing_to_get_wrong_is_luck(pack):
    # Nothing can be bought or cycled, and whoever starts takes the only quest.
    pack["companions"] = [{"id": "a", "name": "A", "copies": 5, "cost": 20, "power": 1}]
    pack |= {"artifacts": [], "quests": [{"id": "q", "name": "Q", "power": 0, "vp": 5}]}
    summary, said = study(pack=pack)
    assert {row["name"]: row["same_result"] for row in summary["skill"]}["easy"] == 1
    assert "Luck counts for more than skill" in said


@pytest.mark.parametrize("game", ["call-of-the-cards", "old-kings-crown"])
def test_random_play_does_far_worse_on_the_same_deals(game):
    summary, said = study(game, 200)
    random, easy = summary["skill"]
    assert random["win_rate"] < easy["win_rate"] < easy["usual_win_rate"]
    assert "Luck counts for more" not in said
