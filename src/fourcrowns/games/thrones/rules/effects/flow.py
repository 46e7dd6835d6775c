"""Effects that steer an ability: runs of steps, choices between them, and things named."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.effects.base import CardEffect, step_amount
from fourcrowns.games.thrones.rules.model.ability import Effect, Step, amount_of
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.moves import ASK_OPTION, CARD_MOVES, MAX_NUMBER
from fourcrowns.games.thrones.rules.queries.rulings import use_key


class Steps(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return False  # it is possible only if its block is, which is asked first

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        board.push_steps(frame, frame.them, step.blocks[0])


class ChooseOne(Steps):
    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_OPTION

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        ctx.announce("option", frame.them, step.number, frame.answer - CARD_MOVES)
        block = step.blocks[frame.answer - CARD_MOVES]
        if block.limit:
            board.uses.append(use_key(block, frame.source))
        board.push_steps(frame, frame.them, block)


class Repeat(Steps):
    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        for _ in range(min(step_amount(board, frame, step), MAX_NUMBER)):
            board.push_steps(frame, frame.them, step.blocks[0])


class ForEach(CardEffect):
    """Each card in turn is "that" for the block."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return True

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        for ref in refs[::-1]:
            board.push_steps(frame, frame.them, step.blocks[0]).that = ref


class Remember(Effect):
    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.x = amount_of(board, frame, step.amount)


class ChooseX(Effect):
    """X becomes the number that the player picks. An option's number is that, less 1."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_OPTION

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.x = frame.answer - CARD_MOVES + 1
        ctx.announce("option", frame.them, step.number, frame.x - 1)


class ChooseNumber(ChooseX):
    """The player picks X, from 1 up to the step's amount."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return step_amount(board, scope, step) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return [CARD_MOVES + n for n in range(min(step_amount(board, scope, step), MAX_NUMBER))]


class NameTrait(Effect):
    """The player names any trait that a card of the deck lists has."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_OPTION

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.box.nameable_traits) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return [CARD_MOVES + trait for trait in range(i64(len(board.box.nameable_traits)))]

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.trait = board.box.nameable_traits[frame.answer - CARD_MOVES]
        ctx.announce("option", frame.them, step.number, frame.answer - CARD_MOVES)
