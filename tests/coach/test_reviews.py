import json
from itertools import islice

import pytest

import fourcrowns
from benchmarks.reviews import played, reviewed, reviewer_of, with_a_blunder
from fourcrowns.engine.lesson import GENERATOR, ScriptedMove, find_lesson
from fourcrowns.engine.match import Match
from fourcrowns.registry import NAMES, find_game
from tests.support.playing import play_with_bots
from tests.support.reviews import careless_game, careless_review

CALL = "call-of-the-cards"


@pytest.mark.parametrize("game", NAMES)
def test_a_planted_blunder_is_found(game):
    """In a game between `normal` bots, which no training changes."""
    match, planted = next(with_a_blunder(game, "normal"))
    reviewer = reviewer_of(match)
    place = [decision.number for decision in reviewer.decisions].index(planted)
    mistake = next(reviewer.findings(place)).mistake
    assert mistake["move"] == match.record()["moves"][planted - 1]["move"] != mistake["better"]
    assert mistake["cost"] >= max(0.03, 3 * mistake["error"])


@pytest.mark.parametrize("game", [CALL, "old-kings-crown"])
def test_expert_makes_far_fewer_mistakes_than_random(game):
    """benchmarks/reviews.py counts them in whole games of all four."""

    def mistakes(level):
        findings = reviewer_of(played(game, "review 0", level)[0]).findings()
        return sum(bool(each.mistake) for each in islice(findings, 14))

    assert 3 * mistakes("expert:40") < mistakes("random")


def test_luck_and_mistakes_add_up_to_the_result_whole_or_in_parts():
    match = careless_game()
    review, reviewer = careless_review(), reviewer_of(match)
    change = sum(moment["luck"] - moment["cost"] for moment in review["moments"])
    assert review["chances"][0] + change == pytest.approx(int(0 in match.outcome.winners), abs=1e-6)
    costs = [mistake["cost"] for mistake in review["mistakes"]]
    assert costs == sorted(filter(None, (each["cost"] for each in review["moments"])), reverse=True)
    parts = [*islice(reviewer.findings(), 3), *reviewer_of(match).findings(3)]
    assert reviewer.review(parts) == review


def test_a_move_that_was_taken_back_is_not_judged_and_conceding_is_not_luck():
    match = fourcrowns.new_match("old-kings-crown", seats=1, seed="undo")
    match.play(0, "throw")
    for _ in range(2):
        match.play(0, next(move for move in match.moves(0) if move.startswith("skill")))
        match.undo(0)
    match.play(0, "end")
    match.concede(0)
    assert [decision.number for decision in reviewer_of(match).decisions] == [6]
    assert [moment["when"] for moment in reviewed(match)["moments"]] == ["Round 1"]


def test_the_command_tells_it_and_gives_json(cli, tmp_path):
    match, file = careless_game(), tmp_path / "game.json"
    file.write_text(json.dumps(match.record()))
    review = json.loads(cli("review", file, "--seat", 0, "--json")[1])
    assert review == careless_review()
    told = cli("review", file)[1]
    assert f"Better: {review['mistakes'][0]['better_words']}" in told
    assert "Chance of winning" in told


def test_the_command_refuses_an_unfinished_game_and_a_seat_that_is_not_there(cli, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(fourcrowns.new_match(CALL).record()))
    for seat, cause in ((0, "this game is not over"), (2, "there is no seat 2")):
        code, _, errors = cli("review", file, "--seat", seat)
        assert code == 2
        assert cause in errors


def test_the_command_says_when_a_file_of_ours_is_no_record(cli, tmp_path):
    for number in (1, 2):  # packs and weights have a format too
        (file := tmp_path / "pack.json").write_text(json.dumps({"game": CALL, "format": number}))
        code, _, errors = cli("review", file)
        assert code == 2
        assert "not a Four Crowns record" in errors


def test_the_moves_that_a_lesson_dictates_are_not_judged():
    game = find_game(CALL)
    lesson = find_lesson(game, "first-race")
    match = Match(game, lesson.setup(game), lesson.deal.seed, generator=GENERATOR, lesson=lesson.id)
    for step in lesson.steps:
        for seat, move in [*((0, own) for own in step.moves), *map(ScriptedMove.read, step.then)]:
            match.play(seat, move)
    dictated = len(match.record()["moves"])
    judged = [decision.number for decision in reviewer_of(play_with_bots(match)).decisions]
    assert min(judged) == dictated + 1
