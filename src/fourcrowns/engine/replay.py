"""Playing a record again, and checking that it is the game it claims to be."""

from collections import defaultdict
from collections.abc import Iterator

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import Handover, Player, Record
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import FailedCheck, IllegalMove


def steps(game: AnyGame, record: Record) -> Iterator[Match]:
    """One match, yielded after the deal and again after each move."""
    setup = Setup.from_json(dict(record))
    players, newcomers = list(record.players), defaultdict[int, list[Handover]](list)
    for handover in reversed(record.handovers):
        players[handover.seat] = Player(name=handover.left)
    for handover in record.handovers:
        newcomers[handover.after].append(handover)
    match = Match(
        game, setup, record.seed, players, record.contributions, record.generator, record.lesson
    )
    yield match
    for number, entry in enumerate(record.moves, start=1):
        for handover in newcomers[number - 1]:
            match.seat_newcomer(handover.seat, handover.came)
        try:
            match.enter(entry.seat, entry.move, entry.by)
        except IllegalMove as error:
            raise FailedCheck(f"move {number} is illegal: {error}") from None
        yield match


def replay(game: AnyGame, record: Record) -> Match:
    *_, match = steps(game, record)
    return match


def verify(game: AnyGame, record: Record) -> Match:
    """Replay a record, and raise FailedCheck at the first thing in it that does not hold."""
    setup = Setup.from_json(dict(record))
    game.ruleset(setup)  # what we cannot read is bad input, not a forgery
    if fingerprint(record.seed) != record.fingerprint:
        raise FailedCheck("the seed does not match the fingerprint")
    for part in record.contributions:
        if part.value is not None and fingerprint(part.value) != part.hash:
            raise FailedCheck(f"seat {part.seat}'s contribution does not match its hash")
    if setup.hash != record.setup_hash:
        raise FailedCheck("the setup does not match its hash")
    match = replay(game, record)
    replayed = match.record()
    if replayed["transcript"] != record.transcript:
        raise FailedCheck("the shuffles and dice are not those that the seed gives")
    if replayed["outcome"] != record.outcome:
        raise FailedCheck("the result is not the one that the moves lead to")
    return match
