import pytest

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide, play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.game import GAME
from tests.games.thrones.position import position, side


def normal_moves(game, count=1):
    """What the normal bot does next, played out."""
    made = []
    for _ in range(count):
        seat = game.table.actor()
        move = decide(policy_for("normal", game.rules), game.table, seat, seeded_rng("bot"))
        made.append(game.moves[game.table.moves(seat).index(move)])
        game.play(made[-1])
    return made


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_each_level_beats_the_one_below(better, worse):
    rules, wins = GAME.ruleset(GAME.prepare(setup=["baratheon", "baratheon"])), 0
    for number in range(100):
        rng, seat = seeded_rng(f"ladder {number}"), number % 2
        ctx = Context(FastChance(rng))
        table = rules.start(ctx)
        policies = [policy_for(better if each == seat else worse, rules) for each in (0, 1)]
        play_out(table, policies, ctx, rng)
        wins += table.ending().winners == [seat]
    assert wins >= 71


def test_it_attacks_with_just_enough_and_not_into_a_wall():
    game = position(side("one three five"), side("two")).play("challenge power 1")
    assert normal_moves(game, 2) == ["attack three", "done"]
    assert normal_moves(position(side("one"), side("five"))) == ["done"]


def test_it_defends_to_win_and_gives_up_its_least_character():
    game = position(side("three"), side("one four five")).attack("power", "three")
    assert normal_moves(game, 2) == ["defend four", "done"]
    game = position(side("five"), side("one* four*")).attack("military", "five")
    assert normal_moves(game) == ["kill one"]


def test_it_saves_the_plague_for_when_it_is_behind():
    for mine, theirs, wanted in (("", "five five four", True), ("five five four", "", False)):
        me = side(mine, plots="the-grey-plague harvest-tithe", hand="paid-company")
        game = position(me, side(theirs), phase="plot")
        assert (normal_moves(game) == ["plot the-grey-plague"]) == wanted


def test_it_spares_its_best_characters():
    me = side("one five zero four three two", plots="lean-years lull")
    game = position(me, side(), phase="plot").play("plot lean-years", "plot lull", "seat 0")
    normal_moves(game, 4)
    assert sorted(game.me.discard) == ["one", "zero"]


def test_it_lowers_a_cost_before_paying_it_and_curses_the_right_side():
    me = side("wayside-inn one", hand="gilded-fetters paid-company", gold=5, house="lannister")
    game = position(me, side("five"), phase="marshalling")
    assert normal_moves(game, 4) == [
        "use wayside-inn",
        "marshal paid-company",
        "marshal gilded-fetters",
        "attach five",
    ]


def test_it_uses_a_trick_only_when_it_turns_the_challenge():
    for defender, move in (("three", "use raiding-longship"), ("five", "pass"), ("one", "pass")):
        game = position(side("two raiding-longship"), side(defender)).attack("power", "two")
        assert normal_moves(game.defend(defender)) == [move]


def test_its_value_rises_with_power_and_with_the_board():
    heuristic = GAME.ruleset(GAME.prepare()).heuristic("normal")
    sides = side(), side("three"), side("three", power=10)
    values = [heuristic.value(position(each, side()).table, 0) for each in sides]
    assert 0.5 == values[0] < values[1] < values[2]
