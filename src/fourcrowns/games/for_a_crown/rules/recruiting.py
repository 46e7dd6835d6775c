"""Taking a Mercenary from the Square into the shared deck."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import NOTHING
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import sleeve
from fourcrowns.games.for_a_crown.rules.square import stream_of


def choose_recruit(court: Court, move: i64, ctx: Context) -> None:
    court.picked = move
    if court.price(move) > 0:
        court.question = m.ASK_PAY
    else:
        recruit(court, ctx)


def recruit(court: Court, ctx: Context) -> None:
    seat, level = court.active, court.level(court.picked)
    if court.picked >= m.RECRUIT:
        kind = court.picked - m.RECRUIT
        ctx.announce("recruit", seat, kind, court.square.take_face_up(kind))
        court.deck.cards.append(sleeve(kind, seat))
    else:
        pile = court.square.piles[level]
        kind = pile.pop()
        ctx.confide("recruit-blind", seat, kind, level)
        ctx.cite_card(stream_of(level), kind, len(pile))
        court.deck.add_unseen(sleeve(kind, seat))
    court.picked = NOTHING
