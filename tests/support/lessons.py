"""The built-in lessons, and taking one over HTTP."""

from fourcrowns.engine.lesson import Lesson, lessons_of
from fourcrowns.registry import all_games
from tests.support.server import Seat, eventually

LESSONS = [(game, lesson) for game in all_games() for lesson in lessons_of(game).values()]


def name_of(part):
    """For a test's id."""
    return part.id if isinstance(part, Lesson) else part.name


def start_lesson(server, game="call-of-the-cards", lesson="first-race"):
    body = {"game": game, "lesson": lesson, "name": "Learner"}
    answer = server.http.post("/api/lessons", json=body).raise_for_status().json()
    return Seat(server, answer["table"], answer["token"])


def follow(seat, until_step=None):
    """Does what the lesson asks, up to a step or to the free play. Gives the snapshot there."""
    while True:
        seen = eventually(lambda: (now := seat.look())["lesson"]["stage"] != "watching" and now)
        stage, step = seen["lesson"]["stage"], len(seen["lesson"]["steps"]) - 1
        if stage == "free" or step == until_step:
            return seen
        if stage == "reading":
            seat.post("next", step=step).raise_for_status()
        else:
            seat.play(seen["decision"]["moves"][0]).raise_for_status()
