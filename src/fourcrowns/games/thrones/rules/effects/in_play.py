"""Effects on cards that stay where they are."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.effects.base import (
    CardEffect,
    needed,
    recipient,
    step_amount,
    tell,
)
from fourcrowns.games.thrones.rules.entering import find_host, may_take_control, other_hosts
from fourcrowns.games.thrones.rules.frames import Frame, Scope
from fourcrowns.games.thrones.rules.language import Step
from fourcrowns.games.thrones.rules.leaving import save
from fourcrowns.games.thrones.rules.power import BY_EFFECT, empower, note_power
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACHMENT,
    ATTACKING,
    CANNOT_BE_SAVED,
    CANNOT_STAND,
    CHALLENGE_CHANGED,
    CHARACTER,
    COUNTS_CHANGED,
    DEFENDING,
    DISCARD,
    EVENT,
    LOCATION,
    NONE,
    PERMANENT,
    PLAY,
    PLAYED,
)


class Choose(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return True

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        frame.targets = [*frame.targets, ref]
        tell("choose", frame.them, table.piece(ref), ctx)


class Kneel(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and not piece.kneeling

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        table.kneel(piece)
        tell("kneel", piece.controller, piece, ctx)


class Stand(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.kneeling and not piece.marks & CANNOT_STAND

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        table.stand(piece)
        tell("stand", piece.controller, piece, ctx)


class Save(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.doom != PLAY and not piece.marks & CANNOT_BE_SAVED

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        save(table, piece)
        tell("save", piece.controller, piece, ctx)


class ClaimPower(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.kind & PERMANENT != 0 and step_amount(table, scope, step) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        empower(table, table.piece(ref), step_amount(table, frame, step), BY_EFFECT, ctx)


class DiscardPower(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.power >= needed(table, scope, step)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        empower(table, piece, -min(piece.power, step_amount(table, frame, step)), BY_EFFECT, ctx)


class TakeControl(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        in_play = ref < PILED and piece.kind & PERMANENT != 0
        return in_play and may_take_control(table, recipient(table, scope, step), piece)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.controller = recipient(table, frame, step)
        piece.role = 0
        table.stale = True
        note_power(table)
        tell("control", piece.controller, piece, ctx)


class MoveAttachment(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.host != NONE and piece.fate == PLAY and len(other_hosts(table, piece)) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        find_host(table, frame.them, table.piece(ref))


class BecomeAttachment(CardEffect):
    """An event with `attach_to` takes a host. A location goes on its player's House card."""

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref >= PILED or piece.kind != EVENT:
            return ref < PILED and piece.kind == LOCATION and piece.fate == PLAY
        return len(other_hosts(table, piece)) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        if piece.kind == EVENT:  # which is what it was played as
            table.retract(PLAYED, ref)
            table.happen(PLAYED, frame.seat, pile_ref(DISCARD, frame.seat, piece.card.number))
            find_host(table, frame.them, piece)
        else:
            tell("attach-to-house", piece.controller, piece, ctx)
        piece.kind = ATTACHMENT
        piece.fate = PLAY
        table.stale = True


class Hoard(CardEffect):
    """Gold on a card can be spent, but is in no pool: it is not taxed, taken or counted."""

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.kind & PERMANENT != 0 and step_amount(table, scope, step) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece, amount = table.piece(ref), step_amount(table, frame, step)
        piece.gold += amount
        table.changed(COUNTS_CHANGED)
        ctx.announce("hoard", piece.controller, piece.card.number, ref, amount)


class JoinChallenge(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        challenge = table.challenge
        free = ref < PILED and piece.kind == CHARACTER and not (piece.role or challenge.decided)
        defends = piece.controller == challenge.defender and not piece.bypassed
        return free and (defends or piece.controller == challenge.attacker)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.role = ATTACKING if piece.controller == table.challenge.attacker else DEFENDING
        table.changed(CHALLENGE_CHANGED)
        tell("join", piece.controller, piece, ctx)


class JoinSide(CardEffect):
    """Whoever controls it."""

    def __init__(self, name: str, phrase: str, worth: i64, role: i64) -> None:
        super().__init__(name, phrase, worth)
        self.role = role

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        under_way = table.challenge.icon != 0 and not table.challenge.decided
        barred = piece.role != 0 or (piece.bypassed and self.role == DEFENDING)
        return under_way and ref < PILED and piece.kind == CHARACTER and not barred

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.role = self.role
        table.changed(CHALLENGE_CHANGED)
        kind = "join-attack" if self.role == ATTACKING else "join-defence"
        tell(kind, piece.controller, piece, ctx)


class RemoveFromChallenge(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.role != 0 and not table.challenge.decided

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.role = 0
        table.changed(CHALLENGE_CHANGED)
        tell("withdraw", piece.controller, piece, ctx)
