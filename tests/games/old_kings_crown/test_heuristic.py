from statistics import mean

import pytest

import fourcrowns
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.game import GAME
from fourcrowns.games.old_kings_crown.heuristic.chances import WEIGHTS, facts, stage
from tests.games.old_kings_crown.position import Position

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def rest_of_turn(game, level="normal"):
    bot, hero, moves = fourcrowns.bot(level, 1), game.view["active"], []
    while game.view["active"] == hero:
        moves.append(bot.choose(game.match, game.seat))
        game.play(moves[-1])
    return moves


@both_levels
def test_it_explores(level):
    assert rest_of_turn(Position().throw(1, 1, 1, 1), level)[0].startswith("explore")


@both_levels
def test_it_fights(level):
    game = Position().wake("skeleton", "c1").throw(1, 1, 3, 6)
    assert "fight 6 skeleton" in rest_of_turn(game, level)
    assert level == "easy" or game.monster("skeleton") is None


@both_levels
def test_it_walks_to_a_downed_hero_and_revives_it(level):
    game = Position("archer knight", rooms="c2 c3").put("knight", "c3", health=0).throw(3, 4, 5, 6)
    rest_of_turn(game, level)
    assert game.hero("knight")["health"] == 2


@both_levels
def test_it_passes_a_crown_that_it_cannot_move(level):
    game = Position("archer knight", rooms="c2 c3").put("knight", "c3").put("archer", "c3")
    assert "pass knight" in rest_of_turn(game.crown("archer", "c3").throw(1, 2, 2), level)


@both_levels
def test_it_takes_a_dropped_crown_and_runs_for_the_door(level):
    game = Position("archer knight", rooms="c2").put("archer", "c2").crown("c2", king="c2")
    rest_of_turn(game.throw(4, 4, 5, 6), level)
    assert game.match.outcome.reason == "escaped"


def test_it_gives_up_its_lowest_die_and_keeps_those_that_get_it_home():
    game = Position(rooms="c2").lay("c3", "vault").put("knight", "c3").put("archer", "c3")
    moves = rest_of_turn(game.throw(1, 4, 5, 6))
    assert moves == ["lift 5", "give-up 1", "step 4 c2", "step 6 c1"]


def test_it_keeps_dice_as_guards_rather_than_go_down():
    game = Position("archer knight").put("archer", health=1).wake("guardian", "c1")
    rest_of_turn(game.throw(4, 4, 4, 4))
    assert game.hero("archer")["health"] == 1


def games(level, count):
    """Whether each was won, and the value of each of its positions."""
    rules = GAME.ruleset(GAME.prepare(2))
    policy, judge = policy_for(level, rules), rules.heuristic("normal")
    for number in range(count):
        rng = seeded_rng(f"party {number}")
        ctx, values = Context(FastChance(rng)), []
        delve = rules.start(ctx)
        while (seat := delve.actor()) >= 0:
            assert len(facts(delve)) == len(WEIGHTS[stage(delve)])
            values.append(judge.value(delve, seat))
            delve.apply(seat, decide(policy, delve, seat, rng), ctx)
        yield bool(delve.ending().winners), values


def test_normal_beats_easy_beats_random_and_its_value_tracks_its_chances():
    played = {level: list(games(level, 150)) for level in ("normal", "easy", "random")}
    normal, easy, random = (mean(won for won, _ in each) for each in played.values())
    assert 0.4 <= normal <= 0.65
    assert normal > easy + 0.1 > random + 0.2
    positions = [(value, won) for won, values in played["normal"] for value in values]
    assert mean(won for value, won in positions if value < 0.25) < 0.25
    assert mean(won for value, won in positions if value > 0.75) > 0.75
