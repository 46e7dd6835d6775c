import pytest

import fourcrowns
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from tests.games.call_of_the_cards.position import Position
from tests.support.playing import random_steps


def turn_of_normal(match):
    bot, seat, turn, moves = fourcrowns.bot("normal", 1), match.to_act[0], match.state.turn, []
    while match.to_act and match.state.turn == turn:
        moves.append(bot.choose(match, seat))
        match.play(seat, moves[-1])
    return moves


def test_it_cycles_its_worst_card_and_keeps_its_gold():
    assert turn_of_normal(Position(hand="captain crown gold").match)[0] == "discard crown"


def test_it_buys_the_ring_for_a_large_party_but_not_for_none():
    hand, far = "ring crown gold gold gold gold", {"centre": "coronation", "deck": "crown crown"}
    party = "rogue rogue rogue shadow-thief shadow-thief"
    assert "acquire ring" in turn_of_normal(Position(hand, party, **far).match)
    assert "acquire ring" not in turn_of_normal(Position(hand, **far).match)


def test_it_buys_the_sword_before_the_quest_when_that_wins():
    game = Position("sword" + " gold" * 6, "captain", vp=(3, 4))
    assert turn_of_normal(game.match) == ["acquire sword", "quest patrol"]


def can_win_with_what_is_known(rules, race, seat, hand, centre):
    if race.actor() < 0:
        return True
    for move in race.moves(seat):
        verb, _, subject = rules.spellings[move].partition(" ")
        if (verb == "quest" and subject in centre) or (
            verb in ("recruit", "acquire") and subject in hand
        ):
            copy = race.clone()
            copy.apply(seat, move, Context(FastChance(seeded_rng("x"))))
            if can_win_with_what_is_known(rules, copy, seat, hand, centre):
                return True
    return False


@pytest.mark.parametrize("preset", ["standard", "steady", "designer"])
def test_it_never_misses_a_win(preset):
    wins = 0
    for seed in range(40):
        match = fourcrowns.new_match("call-of-the-cards", seed=seed, preset=preset)
        for seat in random_steps(match, seed):
            view, blind = match.view(seat), match.state.clone()
            blind.players[seat].deck = [match.ruleset.cards.index("crown")] * 9  # no lucky draws
            if can_win_with_what_is_known(match.ruleset, blind, seat, view["hand"], view["centre"]):
                turn_of_normal(match)
                assert match.outcome.winners == (seat,)
                wins += 1
                break
    assert wins > 0
