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
from fourcrowns.engine.log import Who
from fourcrowns.registry import NAMES, find_game
from tests.games.call_of_the_cards.position import Position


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


def first_chance_to(verb):
    """In Call of the Cards: the match, the move, and why it beats ending the turn."""
    for match in choices("call-of-the-cards", every=1, most=40):
        for spelt in match.moves(0):
            if spelt.startswith(verb):
                ruleset, who, rng = match.ruleset, match.who(0), seeded_rng("c")
                explainer = Explainer(ruleset, expert_for(ruleset), match.state, 0, who, rng)
                move, end = (match.check(0, each)[1] for each in (spelt, "end"))
                assert explainer.contrast([move], [move]) is None
                return match, spelt, explainer.contrast([move], [end])
    raise AssertionError(f"no chance to {verb}")


def test_a_reason_counts_what_the_move_brings():
    match, move, reason = first_chance_to("recruit")
    face = match.ruleset.catalogue()["cards"][move.split()[1]]
    assert reason.startswith(f"Recruiting the {face['name']} ")
    before = match.view(0)["players"][0]["power"]
    match.play(0, move)
    assert f"gives you {match.view(0)['players'][0]['power'] - before} more Power" in reason
    assert reason.endswith("this turn, compared with ending your turn.")


def test_a_promised_win_comes_true():
    match, move, reason = first_chance_to("quest")
    assert reason.endswith(" wins the game this turn, unlike ending your turn.")
    match.play(0, move)
    while match.to_act == (0,):
        match.play(0, fourcrowns.bot("learned", 1).choose(match, 0))
    assert list(match.outcome.winners) == [0]


def test_a_gain_that_takes_a_later_move_is_credited_to_that_move():
    match = Position(
        hand="gold gold captain sword",
        centre="throne assassin coronation",
        quests="starfall dragon",
    ).match
    ruleset = match.ruleset
    explainer = Explainer(
        ruleset, expert_for(ruleset), match.state, 0, match.who(0), seeded_rng("d")
    )
    discard, recruit, end = (
        match.check(0, move)[1] for move in ("discard sword", "recruit captain", "end")
    )
    assert explainer.contrast([recruit], [end], name_other=False) == (
        "Recruiting the Captain gives you 3 more Power this turn."
    )
    assert explainer.contrast([discard, recruit], [end]) == (
        "Discarding the Sword, and then recruiting the Captain, gives you 3 more Power this turn, "
        "compared with ending your turn."
    )


def test_a_hint_is_not_compared_with_a_move_that_nobody_would_make():
    match = Position(hand="gold amulet", in_play="captain").match
    assert "discard gold" in match.moves(0)
    for seed in "abc":
        hint = hint_for(match.ruleset, match.state, match.who(0), seeded_rng(seed))
        assert hint.reason.startswith("Discarding the Amulet")
        assert "discarding the Gold" not in hint.reason


def test_an_order_becomes_a_subject():
    orders = ["end your turn", "step to b2", "use the Rope", "pass", "go first", "marshal Bran"]
    subjects = ["ending", "stepping", "using", "passing", "going", "marshalling"]
    assert [gerund(order).split()[0] for order in orders] == subjects


def test_the_terminal_gives_a_hint_with_its_reason(cli, monkeypatch):
    answers = iter(["hint", "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    told = " ".join(cli("play", "for-a-crown", "--seed", "hint")[1].split())
    assert re.search(r"recruit [a-z0-9 -]+ Recruiting the .*\. Your chance of winning: \d+%", told)


def test_a_move_that_wins_at_once_is_said_to():
    match = Position(hand="rogue", in_play="captain", vp=(4, 0)).match
    hint = hint_for(match.ruleset, match.state, match.who(0), seeded_rng("a"))
    assert (hint.reason, hint.chance) == ("Completing Patrol wins the game.", 1.0)


def test_a_name_that_ends_in_a_bang_takes_no_full_stop():
    pack = find_game("call-of-the-cards").load_pack(None)[1].model_dump(mode="json", by_alias=True)
    for card in (*pack["companions"], *pack["artifacts"], *pack["quests"]):
        card["name"] += "!"
    match, said = fourcrowns.new_match("call-of-the-cards", seed=1, pack=pack), []
    while match.to_act and len(said) < 12:
        seat = match.to_act[0]
        hint = hint_for(match.ruleset, match.state, Who(["A", "B"], seat), seeded_rng("h"))
        said.append(hint.reason)
        match.play(seat, hint.move)
    told = [entry["text"] for entry in match.log(0)]
    assert any(text.endswith("!") for text in told)
    assert [text for text in (*said, *told) if "!." in text] == []
