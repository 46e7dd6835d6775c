"""Effects that have a card played: at once, or as its player's next move."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities.eligibility import is_worth_starting
from fourcrowns.games.thrones.rules.abilities.offers import may_play_event, may_trigger
from fourcrowns.games.thrones.rules.actions.entering import may_play
from fourcrowns.games.thrones.rules.actions.piles import (
    draw_cards,
    extra_draws_left,
    next_draw_index,
)
from fourcrowns.games.thrones.rules.effects.base import CardEffect, note_revealing, tell
from fourcrowns.games.thrones.rules.effects.lasting import keep
from fourcrowns.games.thrones.rules.effects.moving import CARD_SHOWN, move_card
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    TOPIC_LAYER,
    Effect,
    Filter,
    Step,
    all_hold,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_OPTION,
    CARD_MOVES,
    MARSHAL,
    USE,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.player import EVERYONE
from fourcrowns.games.thrones.rules.model.vocabulary import DISCARD, EVENT, HAND, NONE, SHADOW

MUST_PLAY: Final = Topic()


class PlayEvent(CardEffect):
    """Plays an event from an open pile as if from hand, using its first action that can be used
    now."""

    def __init__(self, phases: i64) -> None:
        super().__init__()
        self.phases = phases  # the action must be for all of these

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED or piece.kind != EVENT or board.asking:  # one play is weighed at a time
            return False
        return self.action(board, scope.them, ref) != NONE

    def action(self, board: Board, seat: i64, ref: i64) -> i64:
        card, found = board.piece(ref).card, i64(NONE)
        phases = self.phases | 1 << board.phase
        if may_play_event(board, board.players[seat], card) and may_play(board, seat, ref):
            board.asking += 1
            for ability in card.triggered[::-1]:
                timely = ability.kind == ACTION and ability.timing & phases == phases
                if timely and ability.zone == HAND and may_trigger(board, ability, seat, ref, 0):
                    found = ability.number
            board.asking -= 1
        return found

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        """Only the first, since playing it may change what the others could do."""
        ability = self.action(board, frame.them, refs[0])
        if ability != NONE:
            played = board.push(ABILITY_FRAME, frame.them)
            played.ability, played.source = ability, refs[0]


class DrawToPlay(Effect):
    """Draws a card that must be played next. The lasting effect's amount is that card's number."""

    def layers(self) -> i64:
        return TOPIC_LAYER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return extra_draws_left(board, board.players[scope.them]) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        card = player.deck[next_draw_index(board, player)]
        player.seen[next_draw_index(board, player)] = EVERYONE
        player.extra_draws += 1
        ctx.announce("reveal", player.seat, card)
        draw_cards(board, player, 1, ctx)
        note_revealing(board, frame)
        board.happen(CARD_SHOWN, player.seat, pile_ref(HAND, player.seat, card))
        keep(board, Lasting(frame, step, NONE, card), ctx)


def _duty_to_play(board: Board, seat: i64) -> Lasting | None:
    for lasting in board.lasting:
        if lasting.step.topic is MUST_PLAY and lasting.them == seat:
            return lasting
    return None


def forced_plays(board: Board, seat: i64, menu: list[i64]) -> list[i64]:
    """Those of a window's moves that play the card which the seat must play, if there is one."""
    duty = _duty_to_play(board, seat)
    if duty is None or pile_ref(HAND, seat, duty.amount) not in board.players[seat].shown:
        return NOTHING
    is_event = board.box.cards[duty.amount].kind == EVENT
    return [
        move
        for move in menu
        if move >= CARD_MOVES
        and subject_of(move) == duty.amount
        and (verb_of(move) == MARSHAL or (is_event and verb_of(move) >= USE))
    ]


def note_forced_play(board: Board, seat: i64, move: i64) -> None:
    """Call before a move is carried out. If it plays the card that the seat must play, that duty
    ends."""
    duty = _duty_to_play(board, seat)
    if duty is not None and forced_plays(board, seat, [move]):
        board.lasting.remove(duty)
        board.stale = True


def discard_unplayed(board: Board, seat: i64, ctx: Context) -> bool:
    """Discard the card that the seat had to play and did not. True if it had such a duty."""
    duty = _duty_to_play(board, seat)
    if duty is None:
        return False
    board.lasting.remove(duty)
    board.stale = True
    ref = pile_ref(HAND, seat, duty.amount)
    if ref in board.players[seat].shown:
        board.begin_action(board.first)
        move_card(board, ref, DISCARD, ctx)
    return True


def discard_unplayed_response(board: Board, ctx: Context) -> bool:
    """An event that has only responses gets no chance beyond the action that drew it."""
    for seat in range(board.seats):
        duty = _duty_to_play(board, seat)
        if duty is not None:
            card = board.box.cards[duty.amount]
            actions = [ability for ability in card.triggered if ability.kind == ACTION]
            if card.kind == EVENT and not (actions or card.marks & SHADOW):
                return discard_unplayed(board, seat, ctx)
    return False


def unkneeling_actions(board: Board, seat: i64, piece: Piece) -> list[i64]:
    """The indexes of the piece's actions that kneel it, and that the seat could copy now."""
    places: list[i64] = []
    for place in range(i64(0 if piece.blank else len(piece.card.triggered))):
        copy = piece.card.triggered[place].unkneeling
        if copy is not None and copy.timing >> board.phase & 1:
            scope = Scope(seat, piece.slot, copy.number)
            if all_hold(board, scope, copy.conditions) and is_worth_starting(board, scope, copy):
                places.append(place)
    return places


class KneelsToAct(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return len(unkneeling_actions(board, scope.seat, piece)) > 0


class CopyAction(Effect):
    """Copies an action of the first target. An option's number is the action's index on that
    card."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_OPTION

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(self.offer(board, scope, step)) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        piece = board.piece(scope.targets[0] if scope.targets else NONE)
        return [CARD_MOVES + place for place in unkneeling_actions(board, scope.them, piece)]

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        piece = board.piece(frame.targets[0])
        copy = piece.card.triggered[frame.answer - CARD_MOVES].unkneeling
        assert copy is not None
        tell("copy", frame.them, piece, ctx)
        board.push_steps(Scope(frame.them, piece.slot, copy.number), frame.them, copy)
