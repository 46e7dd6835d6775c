"""What playtesters said, kept with the game that they said it about."""

import time
from collections import defaultdict
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

import sqlalchemy as sa
from pydantic import Field, StringConstraints
from sqlalchemy.dialects import postgresql, sqlite

from fourcrowns.engine.setup import Setup
from fourcrowns.errors import unknown
from fourcrowns.packs.content import Body
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.storage import upkeep
from fourcrowns.table.storage.schema import feedback
from fourcrowns.table.table import Table, restore


class Opinion(Body):
    fun: int = Field(ge=1, le=5)
    balanced: bool | None = None
    would_replay: bool | None = None
    broken: list[str] = Field(default=[], max_length=20)
    change: Annotated[str, StringConstraints(max_length=2000, strip_whitespace=True)] = ""


class Slip(Opinion):
    at: float
    table: str
    seat: int
    game: str
    rules_version: int
    preset: str
    options: dict[str, Any]
    pack: str
    seats: int
    bots: int
    length: int
    length_unit: str
    ending: str
    won: bool
    scores: list[int]
    minutes: float | None = None
    """None if the game was conceded, or the slip is from before games were timed."""


class Rules(NamedTuple):
    """What feedback is summed up by."""

    game: str
    pack: str
    preset: str


def rules_of(setup: Setup) -> Rules:
    pack = setup.pack if isinstance(setup.pack, str) else setup.pack["name"]
    return Rules(setup.game, pack, setup.preset)


def minutes_taken(table: Table) -> float | None:
    """From the deal to the last move, for a game that was played to its end and was no lesson."""
    match = table.match
    if match is None or match.outcome is None or match.conceded or match.lesson:
        return None
    return round(table.seconds_played / 60, 2)


def fill_in(table: Table, seat: int, opinion: Opinion) -> Slip:
    match, setup = table.match, table.setup
    if match is None or match.outcome is None:
        raise Conflict("feedback is taken once the game is over")
    if match.lesson:
        raise Conflict("a lesson takes no feedback, since its deal says nothing about the game")
    for complaint in opinion.broken:
        if complaint not in table.game.complaints:
            raise unknown("complaint", complaint, table.game.complaints)
    return Slip(
        **opinion.model_dump(exclude={"broken"}),
        broken=list(dict.fromkeys(opinion.broken)),
        at=time.time(),
        table=table.id,
        seat=seat,
        game=setup.game,
        rules_version=setup.rules_version,
        preset=setup.preset,
        options=setup.options,
        pack=rules_of(setup).pack,
        seats=setup.seats,
        bots=sum(bool(player.bot) for player in table.players),
        length=match.state.length(),
        length_unit=table.game.length_unit,
        ending=match.outcome.reason,
        won=seat in match.outcome.winners and not match.left_to_a_bot(seat),
        scores=[match.state.score(each) for each in range(setup.seats)],
        minutes=minutes_taken(table),
    )


def save(link: sa.Connection, slip: Slip) -> None:
    """A seat has one slip; sending another replaces it."""
    dialect = postgresql if link.dialect.name == "postgresql" else sqlite
    row = {"at": slip.at, "body": slip.model_dump_json()}
    insert = dialect.insert(feedback).values(table_id=slip.table, seat=slip.seat, **row)
    link.execute(insert.on_conflict_do_update(index_elements=["table_id", "seat"], set_=row))


def read_slips(link: sa.Connection) -> list[Slip]:
    bodies = link.scalars(sa.select(feedback.c.body).order_by(feedback.c.at))
    return [Slip.model_validate_json(body) for body in bodies]


def read_minutes(
    link: sa.Connection, slips: list[Slip], game: str | None
) -> dict[Rules, list[float]]:
    """A figure for each finished table, with a slip or without. A slip outlives its table."""
    tables = {s.table: (Rules(s.game, s.pack, s.preset), s.minutes) for s in slips if s.minutes}
    for table_id in upkeep.last_changes(link).keys() - tables.keys():
        bodies = upkeep.stored_bodies(link, table_id)
        with suppress(ValueError):  # a damaged table says nothing of the game
            rules = rules_of(restore(table_id, bodies[:1]).setup)
            if game in (None, rules.game) and (minutes := minutes_taken(restore(table_id, bodies))):
                tables[table_id] = rules, minutes
    by_rules: dict[Rules, list[float]] = defaultdict(list)
    for rules, taken in tables.values():
        by_rules[rules].append(taken)
    return by_rules
