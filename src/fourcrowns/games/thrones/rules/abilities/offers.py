"""Whether an ability may be used now."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.abilities.eligibility import block_might_work, is_worth_starting
from fourcrowns.games.thrones.rules.actions.entering import may_play
from fourcrowns.games.thrones.rules.actions.gold import fee_for
from fourcrowns.games.thrones.rules.actions.leaving import can_rescue
from fourcrowns.games.thrones.rules.actions.marshalling import (
    MAY_PLAY,
    playable_elsewhere,
    where_to_play_from,
)
from fourcrowns.games.thrones.rules.model.ability import RESPONSE, Ability, all_hold
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    PILED,
    Card,
    Piece,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, Opportunity, Scope
from fourcrowns.games.thrones.rules.model.happening import TO_SAVE, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    MAX_TRIGGERED,
    USE,
    add_once,
    card_move,
    granted_move,
    is_granted,
    piece_move,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    DEAD,
    DISCARD,
    EVENT,
    HAND,
    LIMITED,
    NO_EVENTS,
    NONE,
    PLAY,
    SHADOWS,
)
from fourcrowns.games.thrones.rules.queries.history import is_awaited
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, rulings_on, scope_of, use_key
from fourcrowns.games.thrones.rules.queries.selectors import matches
from fourcrowns.games.thrones.rules.queries.totals import spendable_gold

CANNOT_TRIGGER: Final = Topic()
CANNOT_TRIGGER_PRINTED: Final = Topic()
CANNOT_RESPOND: Final = Topic()
EVENT_PRICE: Final = Topic()

WINDOW_CAP: Final = 20


def is_within_limits(board: Board, ability: Ability, seat: i64, source: i64) -> bool:
    if ability.limited and board.players[seat].used_limited_response:
        return False
    if ability.limit and board.uses.count(use_key(ability, source)) >= ability.limit:
        return False
    uses = board.window_uses
    return len(uses) < WINDOW_CAP or uses.count(ability.number) < WINDOW_CAP


def answers(board: Board, scope: Scope, ability: Ability, opportunity: Opportunity) -> bool:
    """Whether this is what the ability waits for. If so, it becomes the scope's "that"."""
    saving = opportunity.happening.window == TO_SAVE
    if saving and not can_rescue(board, ability, board.piece(opportunity.ref)):
        return False
    if ability.cancels and _is_uncancellable(board, scope):
        return False
    return is_awaited(board, scope, ability, opportunity)


def _is_uncancellable(board: Board, scope: Scope) -> bool:
    """Whether the ability that could now be cancelled is safe from the scope's card."""
    frame = board.cancellable()
    if frame is None or frame.kind != ABILITY_FRAME:
        return False
    cards = board.box.abilities[frame.ability].proof_against
    return cards is not None and matches(
        board, scope, cards, scope.source, board.piece(scope.source)
    )


def can_pay_for_event(board: Board, seat: i64) -> bool:
    for ruling in rulings_on(board, EVENT_PRICE, seat):
        if not block_might_work(board, scope_of(ruling, seat, NONE), ruling.step.blocks[0]):
            return False
    return True


def pay_for_event(board: Board, seat: i64) -> None:
    for ruling in rulings_on(board, EVENT_PRICE, seat):
        board.push_steps(ruling, seat, ruling.step.blocks[0])


def answer_key(ability: Ability, source: i64, opportunity: i64) -> i64:
    return (opportunity << 40) + (ability.number << 16) + source


def _has_answered(board: Board, ability: Ability, source: i64, opportunity: i64) -> bool:
    """Whether the card has used up its answers to this opportunity. Copies in a pile share a ref,
    but each may answer. In version 1 of the rules, only one could."""
    times: i64 = board.answered.count(answer_key(ability, source, opportunity))
    if times == 0 or source < PILED or board.box.version == 1:
        return times > 0
    return times >= board.players[holder_of(source)].pile(zone_of(source)).count(card_of(source))


def next_opportunity(board: Board, scope: Scope, ability: Ability, start: i64) -> i64:
    """The first from `start` on that the response may answer, or NONE."""
    for index in range(start, i64(len(board.opportunities))):
        if (
            answers(board, scope, ability, board.opportunities[index])
            and not _has_answered(board, ability, scope.source, index)
            and is_worth_starting(board, scope, ability)
        ):
            return index
    return NONE


def may_trigger(board: Board, ability: Ability, seat: i64, source: i64, start: i64) -> bool:
    scope = Scope(seat, source, ability.number)
    if not is_within_limits(board, ability, seat, source):
        return False
    if is_ruled(board, CANNOT_TRIGGER, seat, source):
        return False
    if is_ruled(board, CANNOT_TRIGGER_PRINTED, seat, source) and _is_printed(
        board, ability, source
    ):
        return False
    scope.reserved = fee_for(board, source)
    if ability.zone == HAND and board.box.cards[ability.card].kind == EVENT:
        scope.reserved += board.players[seat].event_toll
        if board.topics and not can_pay_for_event(board, seat):
            return False
    if scope.reserved and scope.reserved > spendable_gold(board, seat):
        return False
    if ability.kind == RESPONSE:
        if is_ruled(board, CANNOT_RESPOND, seat, source):
            return False
        return next_opportunity(board, scope, ability, start) != NONE
    return all_hold(board, scope, ability.conditions) and is_worth_starting(board, scope, ability)


def _is_printed(board: Board, ability: Ability, source: i64) -> bool:
    return not ability.gained and ability in board.piece(source).card.triggered


def offer_abilities(board: Board, player: Player, timing: i64, start: i64, menu: list[i64]) -> None:
    """The player's actions or responses with this timing, from opportunity `start` on."""
    if player.timing & timing:
        for piece in board.pieces:
            if piece.card.timing & timing and not piece.blank:
                move = piece_move(board.box, piece.slot, USE)
                _offer_piece(board, player, piece, piece.card.triggered, timing, start, move, menu)
            if piece.granted:
                move = granted_move(board.box, piece.slot)
                _offer_piece(
                    board, player, piece, granted_triggers(piece), timing, start, move, menu
                )
    if player.decklist.hand_timing & timing:
        _offer_pile(board, player, HAND, timing, start, menu)
    if player.decklist.pile_timing & timing:
        _offer_pile(board, player, DISCARD, timing, start, menu)
        _offer_pile(board, player, DEAD, timing, start, menu)
        _offer_pile(board, player, SHADOWS, timing, start, menu)
    if board.topics & MAY_PLAY.bit:
        for ref in playable_elsewhere(board, player.seat):
            if board.piece(ref).kind == EVENT:
                _offer_card(board, player, ref, HAND, timing, start, menu)


def granted_triggers(piece: Piece) -> list[Ability]:
    """The granted abilities that a player may trigger, up to the number that a piece has moves
    for."""
    return [ability for ability in piece.granted if ability.triggered][:MAX_TRIGGERED]


def _offer_piece(
    board: Board,
    player: Player,
    piece: Piece,
    abilities: list[Ability],
    timing: i64,
    start: i64,
    move: i64,
    menu: list[i64],
) -> None:
    for ability in abilities:
        theirs = piece.controller == player.seat or ability.anyone
        ready = theirs and ability.timing & timing != 0 and ability.zone == PLAY
        if ready and may_trigger(board, ability, player.seat, piece.slot, start):
            menu.append(move)
        move += 1


def _offer_pile(
    board: Board, player: Player, zone: i64, timing: i64, start: i64, menu: list[i64]
) -> None:
    for number in player.pile(zone):
        card = board.box.cards[number]
        if card.pile_timing & timing and (card.owner == player.seat or zone == SHADOWS):
            _offer_card(
                board, player, pile_ref(zone, player.seat, number), zone, timing, start, menu
            )


def may_play_event(board: Board, player: Player, card: Card) -> bool:
    if card.unique and board.box.version > 1:
        for number in player.dead:
            if board.box.cards[number].title == card.title:
                return False
    return not (player.rules & NO_EVENTS or (card.marks & LIMITED and player.played_limited))


def _offer_card(
    board: Board, player: Player, ref: i64, zone: i64, timing: i64, start: i64, menu: list[i64]
) -> None:
    """The abilities that the card has in that zone."""
    card = board.box.cards[card_of(ref)]
    is_event = zone == HAND and card.kind == EVENT
    if is_event and not (may_play_event(board, player, card) and may_play(board, player.seat, ref)):
        return
    move = card_move(card.number, USE)
    for ability in card.triggered:
        ready = ability.timing & timing != 0 and ability.zone == zone
        if ready and may_trigger(board, ability, player.seat, ref, start):
            add_once(menu, move)
        move += 1


def ability_of(board: Board, move: i64) -> Ability:
    """The ability that a `USE` move triggers."""
    slot, index = slot_of(board.box, move), verb_of(move) - USE
    if is_granted(board.box, move):
        return granted_triggers(board.piece(slot))[index]
    card = board.piece(slot).card if slot >= 0 else board.box.cards[subject_of(move)]
    return card.triggered[index]


def source_of(board: Board, seat: i64, move: i64) -> i64:
    slot, card = slot_of(board.box, move), subject_of(move)
    if slot >= 0:
        return slot
    zone = ability_of(board, move).zone
    if zone == HAND and board.box.cards[card].kind == EVENT:
        return where_to_play_from(board, seat, card)
    return pile_ref(zone, seat, card)
