import math
from collections import Counter

import pytest

import fourcrowns
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.expert import Expert
from fourcrowns.bots.learned import draw, odds_of
from fourcrowns.bots.policy import decide
from fourcrowns.bots.weights import StoredLayer, built_in_weights, ready_to_play
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.state import Budget
from tests.games.call_of_the_cards.position import Position
from tests.support.playing import decisions

GAME = "call-of-the-cards"


def knowing_nothing(ruleset):
    """Its policy ends every turn at once, and its value calls every position even."""
    stored, shape = built_in_weights(GAME).stored, ruleset.feature_shape
    rows = [[0] for _ in range(shape.position + shape.move)]
    rows[shape.position + 1] = [100_000]  # the flag of the verb `end`
    even = StoredLayer(bias=[0], weights=[[0]] * shape.position)
    policy = StoredLayer(bias=[0], weights=rows)
    idle = stored.model_copy(update={"policy": [policy], "value": [even]})
    return ready_to_play(idle, "idle").judge(ruleset)


def test_it_finds_a_combination_that_its_policy_would_never_play():
    """Only the Captain and then both quests win."""
    game = Position(
        hand="captain gold gold", in_play="rogue", centre="patrol village coronation", vp=(3, 4)
    )
    learned, moves = knowing_nothing(game.rules), game.race.moves(0)
    assert learned.choose(game.race, 0, moves, seeded_rng("b")) == game.rules.numbers["end"]
    expert, rng = Expert(learned, Budget(40, 4, 1.0), [learned]), seeded_rng("b")
    lines = expert.candidates(game.race.resample(0, rng), 0, moves, rng)
    assert 3 in map(len, lines)
    for _ in range(4):
        if 0 in game.match.to_act:
            game.play(game.rules.spell(game.race, 0, decide(expert, game.race, 0, rng)))
    assert game.match.outcome.winners == (0,)


def test_it_keeps_to_its_budget():
    spent = []
    for match, seat in decisions("for-a-crown", every=9, most=6):
        expert = policy_for("expert:30", match.ruleset)
        decide(expert, match.state, seat, seeded_rng("b"))
        spent.append(expert.simulations)
    assert 15 < max(spent) <= 30


def test_it_guesses_that_a_rival_has_spent_most_of_their_gold():
    match = fourcrowns.new_match(GAME, seed=1, options={"first_player": 0})
    match.play(0, "end")
    expert, rng = policy_for("expert", match.ruleset), seeded_rng("b")
    blind = sum(match.state.resample(1, rng).players[0].hand[0] for _ in range(200))
    shrewd = sum(expert.deal(match.state, 1, rng).players[0].hand[0] for _ in range(200))
    assert 0 < shrewd < 0.7 * blind


def test_a_budget_in_its_name_changes_only_the_simulations():
    ruleset = fourcrowns.new_match("thrones", seed=1).ruleset
    usual, named = ruleset.expert_budget, policy_for("expert:7", ruleset).budget
    assert named.simulations == 7
    for field in ("horizon", "caution", "breadth", "rounds", "varied"):
        assert getattr(named, field) == getattr(usual, field)


def test_a_simulation_plays_on_until_its_rounds_have_begun():
    match, seat = next(each for each in decisions("thrones", 9, 9) if each[0].state.length())
    learned, now = built_in_weights("thrones").judge(match.ruleset), match.state.length()
    for rounds in (1, 2):
        state = match.state.resample(seat, seeded_rng("a"))
        expert = Expert(learned, Budget(1, 1, 0.0, rounds=rounds), [learned])
        expert.simulate(state, seat, state.moves(seat)[-1:], seeded_rng("b"))
        assert state.length() == now + rounds


def test_each_simulation_draws_a_style_for_each_seat():
    match, seat = next(each for each in decisions("thrones", 9, 9) if each[0].state.length())
    expert = policy_for("expert", match.ruleset)
    jousts = {tuple(expert.cast(seeded_rng(f"{n}"))[:2]) for n in range(100)}
    assert len(jousts) == len(expert.styles) ** 2 == 9

    deal = match.state.resample(seat, seeded_rng("a"))
    line = deal.moves(seat)[-1:]

    def chances(bot):
        return [bot.simulate(deal.clone(), seat, line, seeded_rng(f"{n}")) for n in range(30)]

    alone = Expert(expert.learned, expert.budget, [expert.learned])
    assert chances(expert) == chances(expert)
    assert len(set(chances(expert))) > len(set(chances(alone)))


def test_a_loose_player_draws_moves_by_their_softened_scores():
    odds, rng = odds_of([0.0, 4 * math.log(3), -1000.0], 4.0), seeded_rng("b")
    drawn = Counter(draw(odds, rng) for _ in range(4000))
    assert set(drawn) == {0, 1}
    assert drawn[1] == pytest.approx(3000, abs=100)
