"""Taking a Mercenary from the Square into the shared deck."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import NOTHING, Box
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
        kind = received(court.box, seat, kind)
        if kind != NOTHING:
            court.deck.cards.append(sleeve(kind, seat))
    else:
        pile = court.square.piles[level]
        kind = pile.pop()
        ctx.confide("recruit-blind", seat, kind, level)
        ctx.cite_card(stream_of(level), kind, len(pile))
        kind = received(court.box, seat, kind)
        if kind != NOTHING:
            court.deck.add_unseen(sleeve(kind, seat))
    court.picked = NOTHING


def received(box: Box, seat: i64, kind: i64) -> i64:
    return box.stand_in if seat == box.swap_seat and kind == box.swapped else kind


def recruits_on_offer(court: Court, seat: i64) -> list[i64]:
    box, me = court.box, court.families[seat]
    moves = court.square.offers(court.round, me.coins + me.wealth())
    if seat == box.swap_seat and box.stand_in == NOTHING:  # nobody would pay for a blank
        return [move for move in moves if move != m.RECRUIT + box.swapped] or moves
    return moves
