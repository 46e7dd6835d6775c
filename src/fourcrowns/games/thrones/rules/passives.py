"""Passive abilities: noticing them, and resolving them in the first player's order."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.abilities import answers, is_within_limits
from fourcrowns.games.thrones.rules.eligibility import is_worth_starting
from fourcrowns.games.thrones.rules.frames import ABILITY_FRAME, Frame, Opportunity
from fourcrowns.games.thrones.rules.language import Ability
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import EVENT, NONE, PLOT


def notice_passives(table: Table) -> None:
    while table.noticed < len(table.opportunities):
        opportunity = table.opportunities[table.noticed]
        table.noticed += 1
        if table.passive_timing & opportunity.happening:
            _notice_waiting(table, opportunity)
            for position in range(table.seats):
                _notice_pieces(table, table.in_turn_order(position), opportunity)


def _notice_pieces(table: Table, seat: i64, opportunity: Opportunity) -> None:
    for piece in table.pieces:
        listening = piece.card.passive_timing & opportunity.happening != 0 and not piece.blank
        if listening and piece.controller == seat:
            for ability in piece.card.passives:
                frame = _passive_frame(seat, piece.slot, ability)
                if answers(table, frame, ability, opportunity):
                    table.pending.append(frame)


def _notice_waiting(table: Table, opportunity: Opportunity) -> None:
    """The abilities that a `later` step left behind."""
    for lasting in table.lasting.copy():
        if lasting.step.ability != NONE:
            ability = table.box.abilities[lasting.step.ability]
            frame = _passive_frame(lasting.seat, lasting.source, ability)
            frame.adopt(lasting)
            frame.them = frame.seat
            if answers(table, frame, ability, opportunity):
                table.pending.append(frame)
                if not lasting.step.repeats:
                    table.lasting.remove(lasting)
                    table.stale = True


def _passive_frame(seat: i64, source: i64, ability: Ability) -> Frame:
    frame = Frame(ABILITY_FRAME, seat)
    frame.source = source
    frame.ability = ability.number
    return frame


def drop_idle_passives(table: Table) -> None:
    """Nobody is asked to order abilities of which none would do anything."""
    for frame in table.pending:
        if _would_resolve(table, frame):
            return
    table.pending = []


def _would_resolve(table: Table, frame: Frame) -> bool:
    ability = table.box.abilities[frame.ability]
    return is_within_limits(table, ability, frame.seat, frame.source) and is_worth_starting(
        table, frame, ability
    )


def passive_choices(table: Table) -> list[i64]:
    """The pieces whose ability might go next. Copies of one card are not worth ordering, nor are
    abilities that cannot touch each other."""
    slots: list[i64] = []
    cards: list[i64] = []
    solitary = True
    for frame in _when_revealed(table) or table.pending:
        piece = table.piece(frame.source)
        fixed = piece.slot == NONE or (
            piece.kind == PLOT and not table.box.readings.plots_in_chosen_order
        )
        if fixed:
            return [frame.source]
        if _would_resolve(table, frame):
            solitary = solitary and table.box.abilities[frame.ability].solitary
            if piece.card.number not in cards:
                cards.append(piece.card.number)
                slots.append(piece.slot)
    return slots[:1] if solitary else slots


def _when_revealed(table: Table) -> list[Frame]:
    """A plot's own ability goes before all else that it sets off. So does an event's in Shadows."""
    return [
        frame
        for frame in table.pending
        if frame.source == frame.that
        and table.piece(frame.source).kind & (PLOT | EVENT)
        and _would_resolve(table, frame)
    ]


def resolve_passive(table: Table, source: i64) -> None:
    for frame in table.pending:
        if frame.source == source:
            table.pending.remove(frame)
            if _would_resolve(table, frame):
                table.stack.append(frame)
            return
