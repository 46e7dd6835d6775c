import pytest

import fourcrowns
from benchmarks.for_a_crown_balance import measure
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.game import GAME
from tests.games.for_a_crown.position import LION, STAG, Position


def choice(game):
    return fourcrowns.bot("normal", 1).choose(game.match, game.actor)


@pytest.mark.parametrize(("rubies", "leader"), [((5, 9, 2), "stag"), ((5, 2, 9), "swan")])
def test_normal_robs_whoever_leads(rubies, leader):
    assert choice(Position(rubies=rubies).reveal("lion duellist")) == f"rob {leader}"


def test_normal_weighs_a_price_against_the_rounds_left():
    def level_bought(rounds):
        pack = GAME.load_pack(None)[1].model_dump(mode="json")
        pack["cost_tiles"] = [0, 4, 4, 4, 4]
        pack["rounds"] = rounds
        game = Position(pack=pack).recruiting()
        return game.court.level(game.match.check(LION, choice(game))[1])

    assert (level_bought(1), level_bought(4)) == (1, 5)


def test_normal_steps_out_of_a_coming_scandal():
    game = Position(spaces=(8, 2, 1), round=4).reveal("lion page", "scandal")
    assert choice(game) == "move lion right"


def test_value_follows_the_rubies_and_sums_to_one():
    game = Position(rubies=(9, 3, 3)).recruiting()
    values = [game.rules.heuristic("normal").value(game.court, seat) for seat in range(3)]
    assert values[LION] > 0.5 > values[STAG]
    assert sum(values) == pytest.approx(1)


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_each_level_beats_three_of_the_one_below(better, worse):
    ruleset, games, wins = GAME.ruleset(GAME.prepare(4)), 200, 0
    bots = [policy_for(level, ruleset) for level in (better, worse, worse, worse)]
    for number in range(games):
        rng = seeded_rng(f"ladder {number}")
        ctx = Context(FastChance(rng))
        court = ruleset.start(ctx)
        play_out(court, bots, ctx, rng)
        wins += court.ending().winners == [0]
    assert wins / games > 0.33


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_every_level_is_recruited_and_eliminations_are_uncommon(seats):
    balance = measure(seats, 60)
    assert sorted(balance.recruits) == [1, 2, 3, 4, 5]
    assert balance.eliminations / balance.games < 0.25
    assert balance.heirlooms_sold / balance.games / seats > 0.4
