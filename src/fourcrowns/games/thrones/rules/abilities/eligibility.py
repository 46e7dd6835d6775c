"""Which cards a step can touch, and whether it or its ability would do anything."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.actions.piles import KEEPS_PILES, MILLS_EMPTY_DECK, is_sealed
from fourcrowns.games.thrones.rules.effects.base import is_event_in_hand
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    PASSIVE,
    REPLACEMENT,
    RESPONSE,
    Ability,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    FITS_ANY_SEARCH,
    NOTHING,
    PILED,
    Piece,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import GROUPED, Scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.moves import ASK_PLAYER
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CANNOT_BE_TARGETED,
    CHARACTER,
    DECK,
    DISCARD,
    EVENT,
    LIFTED,
    NONE,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.rulings import (
    is_immune,
    is_ruled,
    is_ruled_of,
    ruled_number,
    use_key,
)
from fourcrowns.games.thrones.rules.queries.selectors import holders, matches, select_from

CANNOT_BE_CHOSEN: Final = Topic()
MAY_SEARCH_DISCARDS: Final = Topic()
SEARCH_DEPTH: Final = Topic()


def is_eligible(board: Board, scope: Scope, step: Step, ref: i64) -> bool:
    piece = board.piece(ref)
    scope.it = ref
    if not step.effect.affects(board, scope, step, ref, piece):
        return False
    if board.topics & KEEPS_PILES.bit and _is_stuck_in_pile(board, scope, step, ref):
        return False
    if step.is_cost:
        return ref >= PILED or piece.controller == scope.them
    if step.peripheral:
        return True
    if is_immune(board, scope, piece):
        return False
    chosen = step.count is not None and not board.box.abilities[scope.ability].untargeted
    if chosen and _is_shielded(board, scope, piece):
        return False
    for purpose in step.purposes:
        if purpose.effect.affects(board, scope, purpose, ref, piece):
            return True
    return not step.purposes


def _is_stuck_in_pile(board: Board, scope: Scope, step: Step, ref: i64) -> bool:
    """Whether the step would move a card out of a sealed pile. A card that a replacement is
    redirecting has not truly arrived there, so it is free."""
    moves = step.moves or len([each for each in step.purposes if each.moves]) > 0
    arriving = board.box.abilities[scope.ability].kind == REPLACEMENT and ref == scope.that
    return moves and not arriving and is_sealed(board, ref)


def search_depth(board: Board, seat: i64, cards: Selector) -> i64:
    """How many cards from the top are searched, or 0 for all."""
    if cards.zone == DECK and cards.top:
        return ruled_number(board, SEARCH_DEPTH, seat, cards.top)
    return cards.top


def _wild_cards_found(board: Board, player: Player, depth: i64, found: list[i64]) -> list[i64]:
    """The cards in the top `depth` of the deck that fit any search, less those in `found`."""
    cards = player.deck[::-1][: max(depth, 0)]
    refs = [
        pile_ref(DECK, player.seat, c) for c in cards if board.box.cards[c].quirks & FITS_ANY_SEARCH
    ]
    return [ref for ref in refs if ref not in found]


def empty_decks(board: Board, scope: Scope, step: Step) -> i64:
    """The seats whose empty deck the step would discard from, if any card answers that."""
    if step.is_cost or not board.passive_timing & board.box.timing_of(MILLS_EMPTY_DECK):
        return 0
    cards = step.cards
    seats = 1 << scope.them if cards is None else holders(board, scope, cards)
    for player in board.players:
        if player.deck:
            seats &= ~(1 << player.seat)
    return seats


def _is_shielded(board: Board, scope: Scope, piece: Piece) -> bool:
    if piece.slot != NONE and is_ruled_of(board, CANNOT_BE_CHOSEN, piece, scope.source):
        return True
    if not piece.marks & CANNOT_BE_TARGETED or piece.controller == scope.seat:
        return False
    source = board.box.cards[board.box.abilities[scope.ability].card]
    return source.kind & (EVENT | CHARACTER) != 0


def eligible_cards(board: Board, scope: Scope, step: Step, selector: Selector) -> list[i64]:
    refs = step.effect.candidates(board, scope, selector)
    return [ref for ref in refs if is_eligible(board, scope, step, ref)]


def is_secret(selector: Selector) -> bool:
    return selector.pronoun is None and is_hidden(selector.zone)


def secret_choices(
    board: Board, scope: Scope, step: Step, selector: Selector, picked: i64
) -> list[i64]:
    """A player chooses among their own hidden cards, and those of others that have been shown."""
    refs: list[i64] = []
    seats = holders(board, scope, selector)
    for player in board.players:
        if seats >> player.seat & 1:
            searches = selector.zone == DECK and step.count is not None
            top = (search_depth(board, scope.them, selector) if searches else selector.top) - picked
            found = select_from(board, scope, selector, player, top)
            if searches and board.box.wild_cards:
                found += _wild_cards_found(board, player, top if selector.top else PILED, found)
            for ref in found:
                if _is_visible(player, ref, scope.them) and is_eligible(board, scope, step, ref):
                    refs.append(ref)
    return sorted(refs)


def discards_to_search(board: Board, scope: Scope, step: Step, cards: Selector) -> list[i64]:
    """The discards that fit a search, if `them` may look there instead of in the deck."""
    searches = cards.zone == DECK and not cards.top and step.count is not None
    if not (searches and is_ruled(board, MAY_SEARCH_DISCARDS, scope.them)):
        return NOTHING
    refs = [pile_ref(DISCARD, scope.them, card) for card in board.players[scope.them].discard]
    return [
        ref
        for ref in refs
        if matches(board, scope, cards, ref, board.piece(ref))
        and is_eligible(board, scope, step, ref)
    ]


def _is_visible(player: Player, ref: i64, viewer: i64) -> bool:
    if zone_of(ref) == LIFTED:
        return player.lifted_seen >> viewer & 1 != 0
    return player.seat == viewer or not is_hidden(zone_of(ref)) or ref in player.known_to(viewer)


def pile_size(player: Player, cards: Selector) -> i64:
    size: i64 = len(player.pile(cards.zone))
    for zone in cards.more_zones:
        size += len(player.pile(zone))
    return size


def block_might_work(board: Board, scope: Scope, block: Ability) -> bool:
    """Whether a nested run of steps would do anything. Inside it, `them` is "you"."""
    if block.limit and board.uses.count(use_key(block, scope.source)) >= block.limit:
        return False
    inner = Scope(scope.them, scope.source, block.number)
    inner.adopt(scope)
    return is_worth_starting(board, inner, block)


def might_do(board: Board, scope: Scope, step: Step) -> bool:
    """Whether `them` can carry out the step, as far as everyone knows."""
    effect, cards = step.effect, step.cards
    if step.mills and empty_decks(board, scope, step):
        return True
    if cards is None or not effect.on_cards:
        for block in step.blocks:
            if block_might_work(board, scope, block):
                return True
        return effect.possible(board, scope, step)
    wanted = _cards_needed(board, scope, step)
    if discards_to_search(board, scope, step, cards):
        return True
    if not is_secret(cards):
        for ref in effect.candidates(board, scope, cards):
            wanted -= i64(is_eligible(board, scope, step, ref))
            if not wanted:
                return True
        return False
    seats = holders(board, scope, cards)
    for player in board.players:
        if seats >> player.seat & 1 and pile_size(player, cards) >= wanted:
            return True
    return False


def can_do(board: Board, scope: Scope, step: Step) -> bool:
    """As `might_do`, but using what the ability's controller knows. No other seat may learn the
    answer."""
    cards = step.cards
    if cards is not None and is_secret(cards) and step.effect.on_cards and not cards.top:
        own = scope.them == scope.seat and holders(board, scope, cards) == 1 << scope.seat
        if own:
            refs = secret_choices(board, scope, step, cards, 0)
            found: i64 = len(refs) + len(discards_to_search(board, scope, step, cards))
            if is_event_in_hand(board, scope) and scope.source in refs:
                found -= 1
            return found >= _cards_needed(board, scope, step)
    return might_do(board, scope, step)


def _cards_needed(board: Board, scope: Scope, step: Step) -> i64:
    count = step.count
    if count is None or step.up_to or not (step.is_cost or step.all_or_none):
        return 1
    return max(amount_of(board, scope, count), 1)


def _anyone_can_do(board: Board, scope: Scope, step: Step) -> bool:
    seats, alternative = step.who.seats(board, scope), step.alternative
    can = False
    for seat in range(board.seats):
        if seats >> seat & 1 and not can:
            scope.them = seat
            if board.box.version > 1 and not all_hold(board, scope, step.conditions):
                continue
            can = _looks_possible(board, scope, step)
            can = can or (alternative is not None and _looks_possible(board, scope, alternative))
    scope.them = scope.seat
    return can


def _looks_possible(board: Board, scope: Scope, step: Step) -> bool:
    """A passive ability is judged on public facts, since everyone sees it go unused. What a window
    offers is a secret, so that may be judged on the player's own cards."""
    ability = board.box.abilities[scope.ability]
    if ability.kind == PASSIVE or ability.nested:
        return might_do(board, scope, step)
    return can_do(board, scope, step)


def holds_for_all(board: Board, scope: Scope, step: Step) -> bool:
    """The test of a step's conditions that version 1 of the rules made once, before any player.
    Later versions test them for each player instead."""
    return board.box.version > 1 or all_hold(board, scope, step.conditions)


def _can_begin(board: Board, scope: Scope, ability: Ability, start: i64) -> bool:
    """Whether the ability's costs can be paid and its targets found, from step `start` on."""
    for index in range(start, ability.first_effect):
        step, modern = ability.steps[index], board.box.version > 1
        cards = step.cards
        if step.narrows and cards is not None:
            return _some_choice_will_do(board, scope, ability, index, cards)
        excused = _may_go_unpaid(ability, index) if step.is_cost else step.awaits_costs
        if not ((modern and excused) or _anyone_can_do(board, scope, step)):
            return False
    return True


def _may_go_unpaid(ability: Ability, index: i64) -> bool:
    """A cost of "up to" some cards may be paid with none, unless a later step depends on them."""
    for later in ability.steps[index + 1 :]:
        if later.awaits_costs:
            return False
    return ability.steps[index].up_to


def _some_choice_will_do(
    board: Board, scope: Scope, ability: Ability, index: i64, cards: Selector
) -> bool:
    """Whether some card chosen at this step leaves the later costs and targets possible."""
    step, paid, targets, groups = ability.steps[index], scope.paid, scope.targets, scope.groups
    found = False
    for ref in eligible_cards(board, scope, step, cards):
        if not found:
            scope.paid = [*paid, ref] if step.is_cost else paid
            scope.targets = targets if step.is_cost else [*targets, ref]
            scope.groups = groups if step.group == NONE else [*groups, step.group * GROUPED + ref]
            found = _can_begin(board, scope, ability, index + 1)
    scope.paid, scope.targets, scope.groups = paid, targets, groups
    return found


def is_worth_starting(board: Board, scope: Scope, ability: Ability) -> bool:
    """It has its targets, its costs can be paid, and it would do something."""
    if not _can_begin(board, scope, ability, 0):
        return False
    for index in range(ability.first_effect):
        if not ability.steps[index].is_cost:
            return True
    if board.box.options.idle_moves and ability.kind in (ACTION, RESPONSE) and not ability.nested:
        return True
    steered = False  # by a choice of player, which a "then" may follow though it does nothing
    for index in range(ability.first_effect, i64(len(ability.steps))):
        step = ability.steps[index]
        if step.awaits_costs and (steered or not step.then or board.box.version == 1):
            return True
        steered = steered or step.effect.question == ASK_PLAYER
        if step.then or step.effect.question == ASK_PLAYER:
            continue
        if holds_for_all(board, scope, step) and _anyone_can_do(board, scope, step):
            return True
    return False
