"""What every effect is. To add one, subclass here or in `odd.py`, and list it in `index.py`."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED, Piece
from fourcrowns.games.thrones.rules.frames import Frame, Scope
from fourcrowns.games.thrones.rules.language import Selector, Step
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import amount_of, is_there, select
from fourcrowns.games.thrones.rules.seats import first_seat, seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import NONE, REVEALS_CARDS


class Effect:
    """Something done by or to a player, who is the frame's `them`."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        self.name = name  # a pack's `do`
        self.phrase = phrase  # for the card's text
        self.worth = worth  # to bots: tenths of a gold, for the player or the card's controller
        self.on_cards = False
        self.layers: i64 = 0  # set if it can last, or be constant
        self.question: i64 = NONE

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        """Whether it would do anything; for a cost, all of it. It may use no secrets."""
        return True

    def offer(self, table: Table, scope: Scope, step: Step) -> list[i64]:
        """The moves for its `question`, if it has one. `perform` finds `frame.answer`."""
        return NOTHING

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        raise NotImplementedError

    def candidates(self, table: Table, scope: Scope, selector: Selector) -> list[i64]:
        """For an effect on cards: those that its selector means."""
        return select(table, scope, selector)

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        """For an effect on cards: whether it would do anything to this one."""
        return ref < PILED

    def act(self, table: Table, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        for ref in refs:
            piece = table.piece(ref)
            if is_there(table, ref) and self.affects(table, frame, step, ref, piece):
                self.act_on(table, frame, step, ref, ctx)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        raise NotImplementedError

    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        """For a lasting or constant effect on a player: change their derived numbers."""


class CardEffect(Effect):
    """Something done to the cards that a step selects or has chosen."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.on_cards = True


def step_amount(table: Table, scope: Scope, step: Step) -> i64:
    return max(amount_of(table, scope, step.amount), 0)


def needed(table: Table, scope: Scope, step: Step) -> i64:
    """How much there must be for the step to work: all of a cost, or any of an effect."""
    return step_amount(table, scope, step) if step.is_cost else 1


def recipient(table: Table, scope: Scope, step: Step) -> i64:
    """The step's `to`. If that means nobody just now, it is the ability's controller."""
    seat = first_seat(table, seats_of(table, scope, step.to), table.first)
    return scope.seat if seat == NOBODY else seat


def tell(kind: str, seat: i64, piece: Piece, ctx: Context) -> None:
    ctx.announce(kind, seat, piece.card.number, piece.slot)


def note_revealing(table: Table, scope: Scope) -> None:
    """However many cards an effect reveals, that is one chance to respond."""
    for each in table.opportunities:
        if each.happening == REVEALS_CARDS and each.ref == scope.source:
            return
    table.happen(REVEALS_CARDS, scope.seat, scope.source)
