"""Whether a review finds a planted blunder, and how many mistakes it finds in each bot's play.

python -m benchmarks.reviews [GAMES [GAME ...]]
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import fourcrowns
from fourcrowns.bots.search import Challenger
from fourcrowns.coach.review import Review, Reviewer
from fourcrowns.coach.trials import expert_for, try_once
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import parse_record
from fourcrowns.engine.state import TO_THE_END
from fourcrowns.registry import NAMES, find_game

View = dict[str, Any]
LEAST_LOSS = 0.1


def waste_rubies(view: View, moves: list[str]) -> str | None:
    """Late in the game, pay with all the Rubies that one can, though they are the score."""
    return moves[-1] if view["round"] > 2 and view["question"] == "pay" and moves[1:] else None


def skip_a_quest(view: View, moves: list[str]) -> str | None:
    """End the turn with a quest there for the taking."""
    return "end" if any(move.startswith("quest") for move in moves) else None


def stand_still(view: View, moves: list[str]) -> str | None:
    """Carry the crown, and spend no die."""
    carries = view["crown"] and view["crown"]["carrier"] == view["active"]
    fresh = not any(die["spent"] for die in view["dice"])
    return "end" if carries and fresh and any(move.startswith("step") for move in moves) else None


def marshal_nothing(view: View, moves: list[str]) -> str | None:
    """Keep the first round's gold, with cards to spend it on."""
    can_spend = sum(move.startswith("marshal") for move in moves) > 1
    return "done" if view["round"] == 1 and can_spend and "done" in moves else None


BLUNDERS: dict[str, Callable[[View, list[str]], str | None]] = {
    "for-a-crown": waste_rubies,
    "call-of-the-cards": skip_a_quest,
    "old-kings-crown": stand_still,
    "thrones": marshal_nothing,
}


def is_costly(match: Match, blunder: str) -> bool:
    """Whether it loses 10 points or more in games played to the end, where no value is guessed."""
    expert, rng, state = expert_for(match.ruleset, TO_THE_END), seeded_rng("plant"), match.state
    sound = expert.learned.choose(state.resample(0, rng), 0, state.moves(0), rng)
    loss, lines = Challenger([sound]), [[sound], [match.check(0, blunder)[1]]]
    for _ in range(10):
        for _ in range(20):
            good, bad = try_once(expert, state, 0, lines, rng)
            loss.note(good - bad)
        if loss.gain(-1.0) > LEAST_LOSS or loss.gain(1.0) < LEAST_LOSS:
            break
    return loss.gain(-1.0) > LEAST_LOSS


def played(
    game: str, seed: str, level: str, rest: str = "learned", *, plant: bool = False
) -> tuple[Match, int | None]:
    """A game with `level` in seat 0 and `rest` elsewhere, and the number of its blunder."""
    match, planted, number = fourcrowns.new_match(game, seed=seed), None, 0
    own, others = fourcrowns.bot(level, seed), fourcrowns.bot(rest, seed)
    while match.to_act:
        seat, number = match.to_act[0], number + 1
        due = plant and seat == 0 and planted is None
        move = BLUNDERS[game](match.view(0), match.moves(0)) if due else None
        if move and is_costly(match, move):
            planted = number
        else:
            move = (others if seat else own).choose(match, seat)
        match.play(seat, move, by="bot")
    return match, planted


def with_a_blunder(game: str, level: str = "learned") -> Iterator[tuple[Match, int]]:
    for number in range(1000):
        match, planted = played(game, f"review {number}", level, level, plant=True)
        if planted:
            yield match, planted


def reviewer_of(match: Match) -> Reviewer:
    return Reviewer(match.game, parse_record(match.record()), 0)


def reviewed(match: Match) -> Review:
    reviewer = reviewer_of(match)
    return reviewer.review(list(reviewer.findings()))


def measure(game: str, games: int) -> str:
    cells, seconds = [], []
    for level in ("expert", "random"):
        mistakes = decisions = 0
        for number in range(games):
            match = played(game, f"review {number}", level)[0]
            started = time.process_time()
            review = reviewed(match)
            seconds.append(time.process_time() - started)
            mistakes += len(review["mistakes"])
            decisions += len(review["chances"]) - 1
        cells.append(f"{mistakes} in {decisions}")
    found = blunders = 0
    for match, planted in islice(with_a_blunder(game), games):
        blunders += 1
        found += planted in [each["number"] for each in reviewed(match)["mistakes"][:3]]
    timing = f"{sum(seconds) / len(seconds):.1f}, {max(seconds):.1f}"
    title = find_game(game).title
    return f"| {title} | {games} | {' | '.join(cells)} | {found} of {blunders} | {timing} |"


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 10
    print("| Game | Games | expert | random | Blunders found | Seconds: mean, longest |")
    for game in sys.argv[2:] or NAMES:
        print(measure(game, games), flush=True)


if __name__ == "__main__":
    main()
