"""Effects on cards that stay where they are."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece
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
    ATTACKING,
    CANNOT_BE_SAVED,
    CHALLENGE_CHANGED,
    CHARACTER,
    DEFENDING,
    NONE,
    PERMANENT,
    PLAY,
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
        return piece.kneeling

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


class JoinChallenge(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        challenge = table.challenge
        free = ref < PILED and piece.kind == CHARACTER and not (piece.role or challenge.decided)
        return free and piece.controller in (challenge.attacker, challenge.defender)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.role = ATTACKING if piece.controller == table.challenge.attacker else DEFENDING
        table.changed(CHALLENGE_CHANGED)
        tell("join", piece.controller, piece, ctx)


class RemoveFromChallenge(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.role != 0 and not table.challenge.decided

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.role = 0
        table.changed(CHALLENGE_CHANGED)
        tell("withdraw", piece.controller, piece, ctx)
