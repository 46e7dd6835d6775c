"""Effects that copy an ability, or a whole card."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.plots import REVEALED
from fourcrowns.games.thrones.rules.effects.base import CardEffect, tell
from fourcrowns.games.thrones.rules.effects.lasting import LastingOnCards, keep, settle_icons
from fourcrowns.games.thrones.rules.model.ability import (
    COPY_LAYER,
    ICON_LAYER,
    STRENGTH_LAYER,
    Ability,
    Effect,
    Selector,
    Step,
    all_hold,
)
from fourcrowns.games.thrones.rules.model.board import MOVED, Board
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, zone_of
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    FIRST_STEP,
    Frame,
    Lasting,
    Scope,
)
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_CREST,
    ANY_NAVAL,
    CHARACTER,
    NONE,
    OUTSIDE_TEXT_BOX,
    PLAY,
    USED_PLOTS,
    tally_of,
)
from fourcrowns.games.thrones.rules.queries.selectors import select

SEARCHED: Final = Happening()


def _push_copy(board: Board, seat: i64, source: i64, ability: Ability) -> None:
    copy = board.push(ABILITY_FRAME, seat)
    copy.source, copy.ability, copy.stage, copy.is_copy = source, ability.number, FIRST_STEP, True


def _copy_whole(board: Board, seat: i64, source: i64, number: i64, ctx: Context) -> None:
    """Copy the ability with this number, or the one that it is nested in."""
    ability = board.box.abilities[number]
    ctx.announce("copy", seat, ability.card, NONE)
    _push_copy(board, seat, source, board.box.abilities[ability.root])


class CopyPlot(CardEffect):
    """Carries out a plot's when-revealed ability as this card's own. A copy copies nothing."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        for frame in board.stack:
            if frame.is_copy and frame.source == scope.source:
                return False
        known = ref < PILED or zone_of(ref) == USED_PLOTS
        return known and len(_when_revealed(board, piece)) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        tell("copy", frame.seat, piece, ctx)
        for ability in _when_revealed(board, piece)[::-1]:
            if all_hold(board, frame, ability.conditions):
                _push_copy(board, frame.seat, frame.source, ability)

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        """All were eligible before the first copy began."""
        for ref in refs:
            self.act_on(board, frame, step, ref, ctx)


def _when_revealed(board: Board, piece: Piece) -> list[Ability]:
    return [
        ability
        for ability in piece.card.passives
        if REVEALED in ability.happenings and not (piece.blank or _only_copies(board, ability))
    ]


def _only_copies(board: Board, ability: Ability) -> bool:
    """Whether every effect of the ability copies a plot. In version 1 of the rules, one was
    enough."""
    copying: i64 = 0
    for step in ability.steps:
        other = step.alternative
        either = other is not None and isinstance(other.effect, CopyPlot)
        copying += i64(either or isinstance(step.effect, CopyPlot))
    effects = len(ability.steps) - ability.first_effect
    return copying >= (effects if board.box.version > 1 else 1)


class CopySearch(Effect):
    """Copies the whole ability that made the search which this one answers."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return _searcher(board, scope) != NONE

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        _copy_whole(board, frame.them, frame.that, _searcher(board, frame), ctx)


def _searcher(board: Board, scope: Scope) -> i64:
    for opportunity in board.opportunities[::-1]:
        if opportunity.happening is SEARCHED and opportunity.ref == scope.that:
            return opportunity.ability
    return NONE


class CopyMove(Effect):
    """Copies the whole ability that moved the card which this one answers for."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return _mover(board, scope) != NONE

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        _copy_whole(board, frame.them, frame.that_source, _mover(board, frame), ctx)


def _mover(board: Board, scope: Scope) -> i64:
    for each in board.opportunities[::-1]:
        if each.happening is MOVED and each.ref == scope.that and each.source == scope.that_source:
            return each.ability
    return NONE


class CopyCard(LastingOnCards):
    """Makes a character a copy of another. The lasting effect's amount is that card's number."""

    def __init__(self, box: Box, original: Selector) -> None:
        super().__init__()
        self.box = box
        self.original = original

    def layers(self) -> i64:
        return COPY_LAYER | ICON_LAYER | STRENGTH_LAYER

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        found = len(select(board, scope, self.original)) > 0
        return found and piece.kind == CHARACTER and super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        card = board.piece(select(board, frame, self.original)[0]).card
        keep(board, Lasting(frame, step, ref, card.number), ctx)

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        card = self.box.cards[amount]
        if layer == COPY_LAYER:
            piece.copied = card
            piece.granted = piece.granted + [
                ability
                for ability in card.triggered + card.passives + card.constants
                if ability.zone == PLAY and not ability.names_itself
            ]
        elif layer == ICON_LAYER:
            piece.change_traits(card.traits, 0)
            piece.marks |= card.marks & (ANY_NAVAL | ANY_CREST) & ~piece.lost
            piece.icon_tally += tally_of(card.marks)
            settle_icons(piece)
        elif layer == STRENGTH_LAYER:
            piece.strength += card.strength
            piece.marks |= card.marks & ~OUTSIDE_TEXT_BOX & ~piece.lost
            piece.income += card.income
            piece.initiative += card.initiative
            piece.more_influence += card.influence
