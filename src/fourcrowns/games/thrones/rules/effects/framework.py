"""Effects on the course of a challenge or of the round."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.claim import PAY_CLAIM, begin_claim
from fourcrowns.games.thrones.rules.actions.combat import (
    may_target_ignoring_titles,
    retarget,
    side_strength,
)
from fourcrowns.games.thrones.rules.actions.piles import put, put_back_lifted, take
from fourcrowns.games.thrones.rules.actions.plots import plot_piece
from fourcrowns.games.thrones.rules.actions.titles import exchange_titles, free_titles, take_title
from fourcrowns.games.thrones.rules.effects.base import recipient
from fourcrowns.games.thrones.rules.effects.lasting import LastingOnCards, keep
from fourcrowns.games.thrones.rules.model.ability import TOPIC_LAYER, Effect, Measure, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import (
    CLOSE_PHASE,
    DOMINANCE_FRAME,
    INITIATIVE_FRAME,
    PHASE_ENDING,
    RESULT_FRAME,
    Frame,
    Lasting,
    Scope,
)
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_TITLE,
    CARD_MOVES,
    TITLE_MOVES,
    challenge_move,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CHARACTER,
    DEAD,
    DISCARD,
    DOMINANCE_PHASE,
    EPIC_PHASE,
    EVENT,
    HELD,
    NONE,
    PLAY,
    SETUP_PHASE,
)
from fourcrowns.games.thrones.rules.queries.players import PlayersWho
from fourcrowns.games.thrones.rules.queries.selectors import is_there


class SatisfyClaim(Effect):
    def __init__(self, icon: i64) -> None:
        super().__init__()
        self.icon = icon  # 0 for the challenge's own

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.challenge.winner != NOBODY

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        challenge = board.challenge
        begin_claim(board, frame.them, challenge.winner, self.icon or challenge.icon, PAY_CLAIM)


class WinChallenge(Effect):
    """The player who is about to lose the challenge wins it instead."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return not board.challenge.decided and scope.them == board.challenge.loser()

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        _overturn(board, frame.them)
        ctx.announce("overturned", frame.them)


class BecomeFirstPlayer(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.first != scope.them

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        board.first = frame.them
        board.stale = True
        ctx.announce("first-player", frame.them)


class EpicPhase(Effect):
    """Adds a phase, and stays as a lasting effect until that is over. Meanwhile its event lies on
    the plot, and the lasting effect's amount is the pile that the event will go to."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.phase <= DOMINANCE_PHASE or board.phase == EPIC_PHASE

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        piece, plot = board.piece(frame.source), plot_piece(board, frame.seat)
        waits = piece.kind == EVENT and piece.fate in (DISCARD, DEAD) and plot.slot != NONE
        keep(board, Lasting(frame, step, NONE, piece.fate if waits else NONE), ctx)
        if waits:
            piece.fate, piece.host = HELD, plot.slot

    def expire(self, board: Board, lasting: Lasting) -> None:
        ref = pile_ref(HELD, lasting.seat, board.box.abilities[lasting.ability].card)
        if lasting.amount != NONE and is_there(board, ref):
            put(board, take(board, ref), lasting.amount)


def first_epic_phase(board: Board) -> Lasting | None:
    for lasting in board.lasting:
        if isinstance(lasting.step.effect, EpicPhase):
            return lasting
    return None


def end_epic_phase(board: Board) -> None:
    if (epic := first_epic_phase(board)) is not None:
        board.lasting.remove(epic)
        epic.step.effect.expire(board, epic)


def begin_epic_phase(board: Board, epic: Lasting) -> None:
    board.epic_icons = epic.step.icons
    board.stale = True
    for block in epic.step.blocks:
        board.begin_action(board.first)
        board.push_steps(epic, epic.seat, block)


class EndRound(Effect):
    """Drops all that is under way. The phases that are left are skipped, except for their ends."""

    def __init__(self, whole: bool) -> None:
        super().__init__()
        self.whole = whole  # or else only the phase ends

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.phase != SETUP_PHASE and board.stack[0].stage < PHASE_ENDING

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        kind = "round-ended" if self.whole else "phase-ended"
        ctx.announce(kind, frame.them)
        rounds = board.stack[0]
        rounds.stage, rounds.cancelled = CLOSE_PHASE, self.whole
        board.stack, board.pending, board.in_action = [rounds], [], False
        board.opportunities.clear()
        board.answered.clear()
        board.noticed = 0
        for piece in board.pieces:
            piece.doom = PLAY
        for player in board.players:
            player.planned = []
            put_back_lifted(player)
        board.begin_action(board.first)  # whose end removes the moribund cards


class ExchangeTitles(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.players[scope.them].title != board.players[recipient(board, scope, step)].title

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        exchange_titles(
            board, board.players[frame.them], board.players[recipient(board, frame, step)], ctx
        )


class WinInstead(Effect):
    """The player wins initiative or dominance, in place of the one who would."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        frame = board.cancellable()
        return frame is not None and frame.kind in (INITIATIVE_FRAME, DOMINANCE_FRAME)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        contest = board.cancellable()
        if contest is not None:
            contest.seat, contest.cancelled = frame.them, True
            ctx.announce("wins-instead", frame.them, i64(contest.kind == DOMINANCE_FRAME))


class VoidChallenge(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return not board.challenge.decided and board.challenge.winner != NOBODY

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        _overturn(board, NOBODY)
        ctx.announce("voided", frame.them)


def _overturn(board: Board, winner: i64) -> None:
    board.challenge.winner = winner
    for each in board.stack:
        if each.kind == RESULT_FRAME:
            each.cancelled = True


class TakeTitle(Effect):
    """The player takes a second title. It is also the lasting effect's amount, for all to see."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_TITLE

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        player = board.players[scope.them]
        room = player.title != NONE and player.second_title == NONE
        return board.seats > 2 and room and len(free_titles(board)) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return free_titles(board)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        take_title(board, frame.them, frame.answer, ctx)
        if frame.answer < CARD_MOVES:
            board.lasting.append(Lasting(frame, step, NONE, frame.answer - TITLE_MOVES))


class OtherTargets(PlayersWho):
    """Your opponents whom the challenge could be turned against, whatever their titles."""

    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        challenge = board.challenge
        if not challenge.icon or player.seat in (scope.seat, challenge.target):
            return False
        return may_target_ignoring_titles(
            board, board.players[challenge.attacker], player.seat, challenge.icon
        )


class Redirect(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.challenge.icon != 0 and not board.challenge.decided

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        seat = recipient(board, frame, step)
        if seat != board.challenge.attacker:
            retarget(board, seat)
            ctx.announce("new-target", board.challenge.attacker, seat)


class SideStrength(Measure):
    def __init__(self, role: i64) -> None:
        self.role = role

    def value(self, board: Board, scope: Scope) -> i64:
        return side_strength(board, self.role)


COUNTERATTACKS: Final = Topic()


class Counterattack(LastingOnCards):
    """Leaves a challenge for `challenges.py` to begin. The lasting effect's amount is the move that
    names it."""

    def layers(self) -> i64:
        return TOPIC_LAYER

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        challenge = board.challenge
        own = piece.controller == scope.them == challenge.defender
        return own and piece.kind == CHARACTER and piece.fate == PLAY and ref < PILED

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        move = challenge_move(board.challenge.icon, board.challenge.attacker)
        keep(board, Lasting(frame, step, ref, move), ctx)
