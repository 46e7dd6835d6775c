import pytest
from playwright.sync_api import expect

from benchmarks.serving import SERVE
from fourcrowns.engine.lesson import find_lesson
from fourcrowns.registry import find_game
from tests.browser.helpers import DESKTOP, PHONE, SLOW_TELLING, assert_accessible, button, seats_on
from tests.browser.learner import Learner
from tests.support.lessons import LESSONS
from tests.support.server import FreshServer

RACE = find_game("call-of-the-cards")
FIRST_RACE = find_lesson(RACE, "first-race")
TWO_MOVES = ["place toll-bridge", "done"]
# Nothing that a step points at may be scrolled away, or lie under the lesson's own text.
IN_SIGHT = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return Boolean(top) && top.closest(".coach, .bar") === part.closest(".coach");
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """On it, a lesson's free stretch is the same game every time."""
    database = tmp_path_factory.mktemp("lessons") / "tables.sqlite3"
    with FreshServer(database, program=("-m", "tests.support.quick_hints", *SERVE[2:])) as running:
        yield running


def begin(visit, game, lesson, device=PHONE, keyboard=False):
    learner = Learner(visit("/", device, SLOW_TELLING), keyboard)
    learner.start(game.title, lesson.title)
    return learner


def go_to_step(learner, last):
    for number in range(1, last):
        learner.at_step(number)
        learner.take_step()
    learner.at_step(last)


def ways_to_learn():
    """Unless the run is thorough, the lessons take turns at the phone and the keyboard."""
    for number, (game, lesson) in enumerate(LESSONS):
        for keyboard, way in enumerate(("phone", "keyboard")):
            marks = [] if keyboard == number % 2 else [pytest.mark.thorough]
            yield pytest.param(game, lesson, bool(keyboard), marks=marks, id=f"{lesson.id}-{way}")


@pytest.mark.parametrize(("game", "lesson", "keyboard"), list(ways_to_learn()))
def test_a_lesson_is_finished_by_doing_what_it_says(visit, game, lesson, keyboard):
    learner = begin(visit, game, lesson, DESKTOP if keyboard else PHONE, keyboard)
    page = learner.page
    for number, step in enumerate(lesson.steps, start=1):
        learner.at_step(number)
        spoken = page.get_by_role("status").filter(has_text=f"Step {number} of")
        expect(spoken).to_contain_text(f"{step.say} {step.do or ''}".replace("**", ""))
        if step.show:
            assert page.locator("[data-shown]").evaluate(IN_SIGHT), step.show
        assert page.locator(".board :focus").evaluate(IN_SIGHT), number
        learner.take_step()
    learner.play_by_hints()
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_visible()


def test_a_wrong_press_repeats_the_task_and_plays_nothing(visit):
    learner = begin(visit, RACE, FIRST_RACE)
    page = learner.page
    go_to_step(learner, 3)
    assert_accessible(page)
    expect(page.locator(".board .lit")).to_have_count(1)
    button(page, "Rogue").tap()
    expect(page.locator(".why-not")).to_have_text(
        "Not that one. Pick the Captain, then press Recruit for 2 Gold."
    )
    expect(page.locator(".coach .button")).to_have_count(0)
    learner.take_step()
    learner.at_step(4)


def test_a_step_strikes_out_what_is_done_until_it_is_taken_back(visit):
    thrones = find_game("thrones")
    lesson = find_lesson(thrones, "joust")
    learner = begin(visit, thrones, lesson)
    page, done = learner.page, learner.page.locator(".coach-do s")
    go_to_step(learner, [step.moves for step in lesson.steps].index(TWO_MOVES) + 1)
    page.locator(".board .lit").tap()
    expect(done).to_have_text("Pick Toll Bridge")
    button(page.locator(".coach"), "Back").tap()
    expect(done).to_have_text("")
    page.locator(".board .lit").tap()
    button(page.locator(".coach"), "Place").tap()
    expect(done).to_have_text("Pick Toll Bridge, press Place")
    page.reload()
    expect(done).to_have_text("Pick Toll Bridge, press Place")
    page.locator(".th-hand .piece").first.tap()
    expect(page.locator(".why-not")).to_have_text("Not that one. Next comes Ready.")


def test_a_lesson_can_be_reloaded_left_continued_and_begun_again(visit):
    learner = begin(visit, RACE, FIRST_RACE)
    page = learner.page
    go_to_step(learner, 5)
    page.reload()
    learner.at_step(5)
    page.get_by_role("link", name="Leave").tap()
    expect(page.get_by_role("region", name="My tables")).to_contain_text("Lesson: Your first race")
    button(page.get_by_role("region", name=RACE.title), "Learn").tap()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Continue").tap()
    learner.at_step(5)
    button(page, "Lesson").tap()
    expect(page.locator(".side li")).to_have_count(5)
    assert_accessible(page)
    button(page, "Start again").tap()
    button(page, "Yes, start again").tap()
    learner.at_step(1)
    page.get_by_role("link", name="Leave").tap()
    expect(page.get_by_text("Lesson: Your first race")).to_have_count(1)


def test_the_end_leads_to_the_next_lesson_and_to_a_real_game(visit, server):
    thrones = find_game("thrones")
    learner = begin(visit, thrones, find_lesson(thrones, "joust"))
    page = learner.page
    learner.at_step(1)
    (seat,) = seats_on(page, server)
    seat.post("concede").raise_for_status()
    button(page, "See the result").tap()
    expect(page.get_by_role("heading", name="The lesson is over")).to_be_visible()
    assert_accessible(page)
    button(page, "Next lesson: Titles and the melee").tap()
    expect(page.locator(".coach")).to_contain_text("the game is a melee")
    page.goto(f"/verify/{seat.table}")
    expect(page.get_by_text("This was a lesson, not a fair deal")).to_be_visible()
    page.goto(f"/table/{seat.table}")
    friend = page.get_by_role("link", name="Play a friend")
    expect(friend).to_have_attribute("href", "/new/thrones")
    button(page, "Play a real game").tap()
    expect(button(page, "Fingerprint")).to_be_visible()
    assert seats_on(page, server)[0].look()["lesson"] is None
