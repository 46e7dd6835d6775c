"""Every lesson, played through the rules."""

import re

import pytest

import fourcrowns
from fourcrowns.coach.hints import hint_for
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.lesson import LEARNER, Step, find_lesson
from fourcrowns.errors import BadInput
from fourcrowns.packs.content import check
from fourcrowns.registry import all_games, find_game
from fourcrowns.table.commands import lessons, play, seats
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.snapshot import decision_of
from fourcrowns.table.table import Table, restore
from tests.support.lessons import LESSONS, name_of

every_lesson = pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=name_of)
MOST_LETTERS = 200  # four lines on a phone


class Taking:
    """A lesson's table with no server, which keeps what would be stored."""

    def __init__(self, game, lesson):
        opened = lessons.opening(game, lesson)
        self.table, self.stored = Table("t", opened), [opened.body()]
        self.add(seats.join(self.table, "Learner", "token", None))
        self.add(lessons.begin(self.table))

    def add(self, entries):
        self.stored += [entry.body() for entry in entries]
        self.table.apply_all(entries)
        assert not self.table.damaged

    def play(self, seat, move):
        by = "person" if seat == LEARNER else "bot"
        self.add(play.move(self.table, seat, self.table.match.decision_ids[seat], move, by))

    def follow(self, pick=lambda offered: offered[0]):
        guide = self.table.guide
        while guide.stage != "free":
            assert self.table.status == "playing"
            decision = decision_of(self.table, LEARNER)
            assert bool(decision) == (guide.stage == "moving"), guide.step
            if decision:
                self.play(LEARNER, pick(decision["moves"]))
            elif guide.scripted:
                self.play(*guide.scripted)
            else:
                self.add(lessons.read_step(self.table, guide.step))
        return self.table.match


def test_every_game_has_a_lesson_and_thrones_two():
    counts = {game.name: sum(each is game for each, _ in LESSONS) for game in all_games()}
    assert counts == {"for-a-crown": 1, "call-of-the-cards": 1, "old-kings-crown": 1, "thrones": 2}


@every_lesson
def test_the_steps_lead_to_a_free_stretch_that_is_short_and_usually_won(game, lesson):
    match = Taking(game, lesson).follow()
    own = [move for step in lesson.steps for move in step.moves]
    record = match.record()
    assert sorted(each["move"] for each in record["moves"] if each["seat"] == LEARNER) == sorted(
        own
    )
    wins, decisions, tries = 0, 0, 40
    for number in range(tries):
        rest = fourcrowns.replay(record)
        learner, rival = fourcrowns.bot("normal", number), fourcrowns.bot(lesson.bot, number)
        while rest.to_act:
            seat = rest.to_act[0]
            decisions += seat == LEARNER
            rest.play(seat, (learner if seat == LEARNER else rival).choose(rest, seat))
        wins += LEARNER in rest.outcome.winners
    assert wins > tries / 2
    assert 4 <= decisions / tries <= 45


@every_lesson
def test_a_steps_moves_may_come_in_any_order_that_is_offered(game, lesson):
    def standing(pick):
        match = Taking(game, lesson).follow(pick)
        return [match.state.score(seat) for seat in range(lesson.deal.seats)], match.to_act

    assert standing(min) == standing(max)


@every_lesson
def test_each_step_is_short_and_names_what_to_press(game, lesson):
    assert 5 <= lesson.minutes <= 10
    assert not lesson.steps[-1].moves  # it hands over to the free play
    for step in lesson.steps:
        assert len(f"{step.say} {step.do or ''}".replace("**", "")) <= MOST_LETTERS, step.say
        assert step.say.count("**") % 2 == 0
        assert not step.do or re.search(r"\*\*.+\*\*", step.do)


@every_lesson
def test_the_record_is_marked_and_replays(game, lesson):
    record = Taking(game, lesson).follow().record()
    assert record["lesson"] == lesson.id
    assert fourcrowns.replay(record).record() == record
    assert "lesson" not in fourcrowns.new_match(game.name).record()


@every_lesson
def test_the_free_stretch_has_the_hints_that_the_last_step_promises(game, lesson):
    assert "**Hint**" in lesson.steps[-1].say
    match, bot = Taking(game, lesson).follow(), fourcrowns.bot("normal", 1)
    while LEARNER not in match.to_act:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    hint = hint_for(match.ruleset, match.state, match.who(LEARNER), seeded_rng("lesson"))
    assert hint.move in match.moves(LEARNER)


def test_undo_goes_back_as_far_as_the_last_step_and_no_further():
    game = find_game("old-kings-crown")
    taking = Taking(game, find_lesson(game, "first-barrow"))
    match = taking.follow()
    taking.play(LEARNER, "pass archer")
    taking.add(play.undo(taking.table, LEARNER, match.decision_ids[LEARNER]))
    assert match.can_undo(LEARNER)  # the rules would allow it
    with pytest.raises(Conflict, match="steps cannot be undone"):
        play.undo(taking.table, LEARNER, match.decision_ids[LEARNER])


def test_a_stored_table_keeps_the_lesson_that_it_began():
    game, lesson = LESSONS[0]
    first = lesson.steps[0].model_copy(update={"say": "As an earlier release put it."})
    earlier = lesson.model_copy(update={"id": "withdrawn", "steps": [first, *lesson.steps[1:3]]})
    taking = Taking(game, earlier)
    taking.follow()
    progress = restore("t", taking.stored).guide.progress(LEARNER)
    assert (progress["id"], progress["stage"], progress["step_count"]) == ("withdrawn", "free", 3)
    assert progress["steps"][0]["say"] == "As an earlier release put it."


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"moves": ["end"]}, "`do` and `moves` together"),
        ({"then": ["0: end"]}, "the learner makes their own moves"),
        ({"then": ["end"]}, "then"),
    ],
)
def test_a_faulty_step_is_refused(step, complaint):
    with pytest.raises(BadInput, match=complaint):
        check(Step, {"say": "Hello.", **step}, "lesson")
