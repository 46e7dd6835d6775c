import random
import re
from importlib import import_module

import pytest

import fourcrowns
from fourcrowns.coach.hints import hint_for
from fourcrowns.coach.judging import Judge
from fourcrowns.coach.reasons import Explainer, gerund
from fourcrowns.coach.trials import expert_for
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.registry import NAMES


def choices(game, every, most):
    """The match, at some of seat 0's choices in a game between `normal` bots."""
    match, bot, seen = fourcrowns.new_match(game, seed="coach"), fourcrowns.bot("normal", 1), 0
    while match.to_act and seen < every * most:
        seat = match.to_act[0]
        if seat == 0 and len(match.moves(0)) > 1:
            seen += 1
            if seen % every == 0:
                yield match
        match.play(seat, bot.choose(match, seat))


@pytest.mark.parametrize("game", NAMES)
def test_cards_that_the_seat_never_saw_change_neither_a_hint_nor_a_verdict(game):
    probe, differed = import_module(f"tests.games.{game.replace('-', '_')}.probe"), 0
    for match in choices(game, every=4, most=1):
        ruleset, who, twin = match.ruleset, match.who(0), match.state.clone()
        probe.swap_secrets(twin, 0, random.Random(1))
        differed += twin.encode() != match.state.encode()
        hints = [hint_for(ruleset, each, who, seeded_rng("a")) for each in (match.state, twin)]
        assert hints[0] == hints[1]
        assert hints[0].move in match.moves(0)
        assert hints[0].reason.lower().startswith(gerund(hints[0].words.lower()))
        assert 0 <= hints[0].chance <= 1
        judge, last = Judge(ruleset, who), match.actions(0)[-1]
        verdicts = [judge.verdict(each, last, seeded_rng("b")) for each in (match.state, twin)]
        assert verdicts[0] == verdicts[1]
    assert differed


@pytest.mark.parametrize("game", NAMES)
def test_every_move_on_offer_has_words(game):
    seats = max(fourcrowns.new_match(game).game.seat_counts)
    match, rng = fourcrowns.new_match(game, seats=seats, seed="words"), random.Random(1)
    commentator = match.ruleset.commentator()
    for _ in range(400):
        for seat in match.to_act[:1]:
            for move in match.actions(seat):
                order = commentator.say(match.state, seat, move, match.who(seat))
                assert re.fullmatch(r"[a-z]+( [^ #{}]+)*", order)
            match.play(seat, rng.choice(match.moves(seat)))


def test_a_reason_gives_what_the_trials_found_and_nothing_for_the_worse_move():
    match = next(
        each
        for each in choices("call-of-the-cards", every=1, most=40)
        if any(move.startswith("quest") for move in each.moves(0))
    )
    spelt = next(move for move in match.moves(0) if move.startswith("quest"))
    quest, end = (match.check(0, move)[1] for move in (spelt, "end"))
    face, ruleset = match.ruleset.catalogue()["quests"][spelt.split()[1]], match.ruleset
    words = Explainer(ruleset, expert_for(ruleset), match.state, 0, match.who(0), seeded_rng("c"))
    reason = words.contrast([quest], [[end]])
    assert reason.startswith(f"Completing {face['name']} ")
    assert re.search(r"scores \d+ more VP", reason)
    assert reason.endswith("this turn, compared with ending your turn.")
    assert words.contrast([quest], [[quest]]) is None


def test_an_order_becomes_a_subject():
    orders = ["end your turn", "step to b2", "use the Rope", "pass", "go first", "marshal Bran"]
    subjects = ["ending", "stepping", "using", "passing", "going", "marshalling"]
    assert [gerund(order).split()[0] for order in orders] == subjects
