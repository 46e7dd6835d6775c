import pytest

import fourcrowns
from fourcrowns.engine.state import MOVE_STEPS
from fourcrowns.games.for_a_crown.rules.box import COIN
from tests.games.for_a_crown.position import FOX, LION, RAVEN, STAG, SWAN, Position, new_game


def test_coins_never_pay_for_a_ruby():
    game = Position(spaces=(5, 6, 9), coins=(9, 9, 0), rubies=(0, 0, 0), heirloom=(10, 0, 0))
    game.reveal("scandal")
    assert (game.each("coins")[0], game.each("rubies")[0], game.spaces) == (9, 9, [5, None, 9])


def test_a_sold_heirloom_is_never_recovered():
    game = Position(spaces=(5, 9, 10), rubies=(0, 5, 5)).reveal("scandal", "lion treasurer")
    assert (game.families[LION].rubies, game.families[LION].heirloom) == (11, 0)


def test_having_no_rubies_does_nothing():
    game = Position(spaces=(1, 2, 9), rubies=(2, 2, 2), heirloom=(10, 0, 0)).reveal("scandal")
    assert (game.each("heirloom"), game.spaces) == ([10, 0, 0], [1, 2, 9])


def test_rubies_are_lost_one_at_a_time():
    game = Position(spaces=(1, 9, 10), rubies=(1, 5, 5)).reveal("scandal")
    assert (game.families[LION].rubies, game.families[LION].heirloom) == (9, 0)


def test_after_an_elimination_the_round_is_played_out_without_that_family():
    game = Position(spaces=(1, 9, 10), rubies=(1, 5, 5), heirloom=(0, 0, 0), bandits=(3, 0, 0))
    game.reveal("scandal", "lion treasurer", "stag jester", "stag treasurer")
    assert (game.spaces, game.each("bandits")) == ([None, 9, 10], [0, 0, 0])
    assert not [move for move in game.moves if "lion" in move]
    game.play("move stag left")
    assert (game.view["round"], game.each("rubies")) == (1, [0, 7, 5])
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((STAG,), "elimination")


def test_the_eliminated_take_no_bonus_and_cannot_win():
    game = Position(spaces=(12, 9), rubies=(0, 0), heirloom=(0, 0), coins=(9, 1), bandits=(2, 1))
    game.reveal("burglary")
    assert game.told("most-influence") == game.told("most-coins") == [STAG]
    assert game.match.outcome.winners == (STAG,)


def test_if_everyone_is_out_the_last_one_out_wins():
    game = Position(spaces=(2, 3, 1), rubies=(0, 0, 0), heirloom=(0, 0, 0))
    game.reveal("scandal", "helping-hand", "bribery", "mercenary-mages", "burglary", "lion page")
    assert game.told("eliminated") == [SWAN, LION, STAG]
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((STAG,), "last-out")


def test_final_scoring_rewards_and_fines_everyone_tied_and_counts_the_heirloom():
    game = Position(
        spaces=(9, 8, 7, 6, 5),
        rubies=(3, 3, 3, 3, 3),
        heirloom=(0, 0, 0, 0, 10),
        coins=(0, 2, 2, 1, 0),
        bandits=(0, 0, 2, 2, 1),
    ).score()
    assert game.totals == [4, 4, 3, 2, 13]
    assert game.told("chest") == [RAVEN, SWAN, STAG, LION, FOX]
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((FOX,), "rubies")


def test_most_coins_and_most_bandits_need_at_least_one():
    assert Position().score().totals == [21, 20, 20]


def test_the_bandit_penalty_never_eliminates_or_goes_below_0():
    game = Position(rubies=(1, 0, 0), heirloom=(0, 0, 10), bandits=(0, 1, 1)).score()
    assert (game.totals, game.spaces) == ([2, 0, 9], [9, 8, 7])


def test_influence_breaks_a_tie():
    outcome = Position(spaces=(7, 8, 9), rubies=(5, 5, 1)).score().match.outcome
    assert (outcome.winners, outcome.reason) == ((STAG,), "influence")


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_scores_are_what_a_spectator_counts_from_the_log(seats):
    match, bot = new_game(seats), fourcrowns.bot("normal", 1)
    while match.to_act:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    counted = [20] * seats
    awards = {"most-influence": 1, "most-coins": 1, "most-bandits": -1}
    for entry in match.log(None):
        if entry["kind"] in awards:
            counted[entry["seat"]] += awards[entry["kind"]]
        elif "rubies" in entry["data"] and entry["kind"] != "heirloom":
            counted[entry["data"]["target"]] += entry["data"]["rubies"]
    assert [score["total"] for score in match.view(None)["scores"]] == [max(0, n) for n in counted]


def test_a_move_that_runs_out_of_steps_ends_the_game_with_no_winner():
    match = fourcrowns.new_match("for-a-crown", seed="steps")
    (seat,) = match.to_act
    match.state.effects.extend([COIN] * MOVE_STEPS)  # no pack can do this
    while match.to_act:
        match.play(seat, match.safe_move(seat))
    assert (match.outcome.reason, match.outcome.winners) == ("endless", ())
    assert match.view(seat)["question"] is None
