"""What playtesters said, kept with the game that they said it about."""

import time
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import Field, StringConstraints
from sqlalchemy.dialects import postgresql, sqlite

from fourcrowns.errors import unknown
from fourcrowns.packs.content import Body
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.storage.schema import feedback
from fourcrowns.table.table import Table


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


def fill_in(table: Table, seat: int, opinion: Opinion) -> Slip:
    match, setup = table.match, table.setup
    if match is None or match.outcome is None:
        raise Conflict("feedback is taken once the game is over")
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
        pack=setup.pack if isinstance(setup.pack, str) else setup.pack["name"],
        seats=setup.seats,
        bots=sum(bool(player.bot) for player in table.players),
        length=match.state.length(),
        length_unit=table.game.length_unit,
        ending=match.outcome.reason,
        won=seat in match.outcome.winners and not match.left_to_a_bot(seat),
        scores=[match.state.score(each) for each in range(setup.seats)],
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
