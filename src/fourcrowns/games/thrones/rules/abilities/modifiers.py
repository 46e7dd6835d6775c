"""Works out every piece's and player's present numbers."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import (
    BLANK_LAYER,
    CONSTANT,
    COPY_LAYER,
    GRANT_LAYER,
    ICON_LAYER,
    PLAYER_LAYER,
    RULE_LAYER,
    SEASON_LAYER,
    STRENGTH_LAYER,
    TOPIC_LAYER,
    TYPE_LAYER,
    Ability,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NO_ABILITIES, PILED, Piece
from fourcrowns.games.thrones.rules.model.frames import Lasting, Scope, ongoing_scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ANY_SAFEGUARD,
    ATTACKING,
    CANNOT_BE_STRENGTHENED,
    CANNOT_BE_WEAKENED,
    CANNOT_LOSE_ICONS,
    CHALLENGE_CHANGED,
    DEFENDING,
    MELEE,
    NONE,
    PLAY,
    READS_STRENGTH,
)
from fourcrowns.games.thrones.rules.queries.pronouns import HOST, THIS
from fourcrowns.games.thrones.rules.queries.rulings import is_immune, is_ruled_of
from fourcrowns.games.thrones.rules.queries.selectors import matches
from fourcrowns.games.thrones.rules.queries.totals import participants

CANNOT_GAIN_TRAITS: Final = Topic()

BEFORE_RULES: Final = ICON_LAYER | STRENGTH_LAYER
BLANKING_PASSES: Final = 6
"""An even number, after which cards that blank each other are not blank."""


def refresh(board: Board) -> None:
    board.stale = False
    layers: i64 = 0
    depends: i64 = 0
    for piece in board.pieces:
        piece.as_printed()
        layers |= piece.card.layers
        depends |= piece.card.depends
    for player in board.players:
        player.unmodified()
    board.passive_timing = 0
    for lasting in board.lasting:
        layers |= lasting.step.layers
        depends |= lasting.step.depends
        if (waiting := lasting.step.waiting) is not None:
            board.passive_timing |= waiting.timing
        if lasting.step.layers & COPY_LAYER:
            lasting.step.effect.modify(board.piece(lasting.slot), COPY_LAYER, lasting.amount)
            layers |= board.box.cards[lasting.amount].layers
            depends |= board.box.cards[lasting.amount].depends
    board.held_seasons = 0
    board.barred_seasons = 0
    if layers & TOPIC_LAYER or board.topics:
        _gather_rulings(board)
    if layers & BLANK_LAYER:
        _blank(board)
        if board.topics:
            _gather_rulings(board)
    if layers & (SEASON_LAYER | TYPE_LAYER):
        _apply_layer(board, SEASON_LAYER)
        _apply_layer(board, TYPE_LAYER)
    if layers & ICON_LAYER:
        for piece in board.pieces:
            if is_ruled_of(board, CANNOT_GAIN_TRAITS, piece):
                piece.lost_traits = ~piece.card.traits
        _apply_layer(board, ICON_LAYER)
    if layers & GRANT_LAYER:
        _apply_layer(board, GRANT_LAYER)
        _gather_rulings(board)
    if layers & STRENGTH_LAYER:
        _apply_layer(board, STRENGTH_LAYER)
    for piece in board.pieces:
        if piece.marks & MELEE:
            depends |= CHALLENGE_CHANGED
            piece.strength += _melee_bonus(board, piece)
    if depends & READS_STRENGTH:
        _apply_after_strength(board)
    for piece in board.pieces:
        if piece.marks & ANY_SAFEGUARD:
            _safeguard(piece)
        piece.shortfall = max(-piece.strength, 0)
        piece.strength = max(piece.strength, 0)
        if not piece.blank:
            board.players[piece.controller].timing |= piece.card.timing
            board.passive_timing |= piece.card.passive_timing
        if piece.granted or piece.card.shared:
            _add_timings(board, piece)
    if layers & RULE_LAYER:
        _apply_layer(board, RULE_LAYER)
    if layers & PLAYER_LAYER:
        _apply_layer(board, PLAYER_LAYER)
    if (layers | board.layers) & (RULE_LAYER | TOPIC_LAYER):
        board.power_moved = True  # a card's power may have begun to count, or less may do
    board.layers = layers
    board.depends = depends


def _safeguard(piece: Piece) -> None:
    """Undo the changes that the piece is safe from."""
    if piece.marks & CANNOT_BE_STRENGTHENED:
        piece.strength = piece.card.strength - piece.weakened
    if piece.marks & CANNOT_BE_WEAKENED:
        piece.strength += piece.weakened
        piece.weakened = 0
    if piece.marks & CANNOT_LOSE_ICONS:
        piece.marks |= piece.card.marks & ANY_ICON | piece.icons_given


def _add_timings(board: Board, piece: Piece) -> None:
    """Add the timings of the piece's granted abilities, and of those that any player may
    trigger."""
    for ability in piece.granted + piece.card.triggered:
        if not ability.triggered:
            board.passive_timing |= ability.timing
        elif ability.anyone or ability in piece.granted:
            for player in board.players:
                if player.seat == piece.controller or ability.anyone:
                    player.timing |= ability.timing


def constants_of(piece: Piece) -> list[Ability]:
    own = NO_ABILITIES if piece.blank else piece.card.constants
    return own + [each for each in piece.granted if each.kind == CONSTANT] if piece.granted else own


def _gather_rulings(board: Board) -> None:
    board.rulings = [lasting for lasting in board.lasting if lasting.step.topic is not None]
    for piece in board.pieces:
        if piece.card.layers & TOPIC_LAYER or piece.granted:
            for ability in constants_of(piece):
                scope = Scope(piece.controller, piece.slot, ability.number)
                for step in ability.steps:
                    if step.topic is not None and ability.zone == PLAY:
                        board.rulings.append(Lasting(scope, step, NONE, 0))
    for lasting in board.lasting:
        if (constant := lasting.step.constant) is not None:
            for step in constant.steps:
                if step.topic is not None:
                    board.rulings.append(Lasting(ongoing_scope(lasting, constant), step, NONE, 0))
    board.topics = 0
    for ruling in board.rulings:
        if (topic := ruling.step.topic) is not None:
            board.topics |= topic.bit


def _blank(board: Board) -> None:
    """A card that is blank blanks nothing. If cards blank each other, neither does."""
    if board.box.version == 1:  # in which the older card had its way
        _apply_layer(board, BLANK_LAYER)
        return
    blanked: list[i64] = []
    for _ in range(BLANKING_PASSES):
        for piece in board.pieces:
            piece.blank, piece.marks, piece.traits = False, piece.card.marks, piece.card.traits
        _apply_lasting(board, BLANK_LAYER)
        for piece in board.pieces:
            if piece.card.layers & BLANK_LAYER:
                for ability in piece.card.constants:
                    cards = ability.steps[0].cards
                    spares_itself = cards is not None and cards.pronoun is THIS
                    if spares_itself or piece.slot not in blanked:
                        _apply_constant(board, piece, ability, BLANK_LAYER)
            for ability in piece.granted:  # which, this early, it has copied
                if ability.kind == CONSTANT:
                    _apply_constant(board, piece, ability, BLANK_LAYER)
        before, blanked = blanked, [piece.slot for piece in board.pieces if piece.blank]
        if blanked == before:
            return


def _apply_after_strength(board: Board) -> None:
    """Apply the constants that read STR. All read it before any changes it, so the order of the
    cards does not matter."""
    found: list[Lasting] = []
    for piece in board.pieces:
        for ability in constants_of(piece):
            if ability.reads_strength:
                _apply_constant(board, piece, ability, BEFORE_RULES, found)
    for lasting in board.lasting:
        constant = lasting.step.constant
        if constant is not None and constant.reads_strength:
            _apply_ongoing(board, lasting, constant, BEFORE_RULES, found)
    for each in found:
        for layer in (ICON_LAYER, STRENGTH_LAYER):
            if each.step.layers & layer:
                each.step.effect.modify(board.piece(each.slot), layer, each.amount)


def _melee_bonus(board: Board, piece: Piece) -> i64:
    if not piece.role:
        return 0
    rivals = participants(board, ATTACKING + DEFENDING - piece.role, 0)
    return 0 if rivals < 2 and board.box.options.melee_needs_two else rivals


def _apply_layer(board: Board, layer: i64) -> None:
    """Constants that read icons, traits or keywords wait for those that only give them."""
    _apply_lasting(board, layer)
    if _apply_constants(board, layer, False):
        _apply_constants(board, layer, True)


def _apply_constants(board: Board, layer: i64, readers: bool) -> bool:
    """Apply either the constants that read marks or the others. True if any of the other kind was
    passed over."""
    waiting = False
    for piece in board.pieces:
        if piece.card.layers & layer or piece.granted:
            for ability in constants_of(piece):
                if ability.reads_marks != readers:
                    waiting = True
                elif not (ability.reads_strength and layer & BEFORE_RULES):
                    _apply_constant(board, piece, ability, layer)
    for lasting in board.lasting:
        constant = lasting.step.constant
        if constant is not None and lasting.step.layers & layer:
            if constant.reads_marks != readers:
                waiting = True
            elif not (constant.reads_strength and layer & BEFORE_RULES):
                _apply_ongoing(board, lasting, constant, layer, None)
    return waiting


def _apply_lasting(board: Board, layer: i64) -> None:
    for lasting in board.lasting:
        step = lasting.step
        if not step.layers & layer:
            continue
        if (constant := step.constant) is not None:
            if layer == BLANK_LAYER:  # in the others, it goes with the cards' own constants
                _apply_ongoing(board, lasting, constant, layer, None)
        elif step.effect.on_cards:
            step.effect.modify(board.piece(lasting.slot), layer, lasting.amount)
        else:
            step.effect.hold(board, lasting, step, board.players[lasting.them], lasting.amount)


def _apply_constant(
    board: Board, source: Piece, ability: Ability, layer: i64, later: list[Lasting] | None = None
) -> None:
    if ability.layers & layer:
        scope = Scope(source.controller, source.slot, ability.number)
        _apply_steps(board, scope, source, ability, layer, later)


def _apply_ongoing(
    board: Board, lasting: Lasting, ability: Ability, layer: i64, later: list[Lasting] | None
) -> None:
    scope = ongoing_scope(lasting, ability)
    source = board.piece(lasting.source if lasting.source < PILED else NONE)
    _apply_steps(board, scope, source, ability, layer, later)


def _apply_steps(
    board: Board,
    scope: Scope,
    source: Piece,
    ability: Ability,
    layer: i64,
    later: list[Lasting] | None,
) -> None:
    """If `later` is a list, changes to cards are added to it instead of being made."""
    if not all_hold(board, scope, ability.conditions):
        return
    for step in ability.steps:
        if not step.layers & layer:
            continue
        cards = step.cards
        if cards is None:
            _hold(board, scope, step)
        elif all_hold(board, scope, step.conditions):
            amount = amount_of(board, scope, step.amount)
            if cards.pronoun is THIS or cards.pronoun is HOST:
                piece = source if cards.pronoun is THIS else board.piece(source.host)
                _apply_to(board, scope, step, cards, piece, layer, amount, later)
            else:
                for piece in board.pieces:
                    if piece.kind & cards.types:
                        _apply_to(board, scope, step, cards, piece, layer, amount, later)


def _apply_to(
    board: Board,
    scope: Scope,
    step: Step,
    cards: Selector,
    piece: Piece,
    layer: i64,
    amount: i64,
    later: list[Lasting] | None,
) -> None:
    fits = matches(board, scope, cards, piece.slot, piece)
    if fits and (step.beats_immunity or not is_immune(board, scope, piece)):
        if step.per_card and (cards.pronoun is not THIS or board.box.version > 1):
            scope.that = scope.it = piece.slot
            amount = amount_of(board, scope, step.amount)
        if later is None:
            step.effect.impose(board, scope, piece, layer, amount)
        else:
            later.append(Lasting(scope, step, piece.slot, amount))


def _hold(board: Board, scope: Scope, step: Step) -> None:
    seats = step.who.seats(board, scope)
    for player in board.players:
        if seats >> player.seat & 1:
            scope.them = player.seat if board.box.version > 1 else scope.seat
            if all_hold(board, scope, step.conditions):
                step.effect.hold(board, scope, step, player, amount_of(board, scope, step.amount))
    scope.them = scope.seat


def strength_changes(copy: Board) -> list[tuple[i64, i64, i64]]:
    """Every change to STR, as a slot, an amount, and the card that causes it (NONE for Melee). This
    spoils the board, so pass a copy."""
    changes: list[tuple[i64, i64, i64]] = []
    for piece in copy.pieces:
        piece.strength = piece.card.strength
    for lasting in copy.lasting:
        if lasting.step.layers & STRENGTH_LAYER and lasting.amount:
            was = copy.piece(lasting.slot).strength
            lasting.step.effect.modify(copy.piece(lasting.slot), STRENGTH_LAYER, lasting.amount)
            change = copy.piece(lasting.slot).strength - was
            if change:
                changes.append((lasting.slot, change, copy.box.abilities[lasting.ability].card))
    for source in copy.pieces:
        if source.card.layers & STRENGTH_LAYER and not source.blank:
            before = [piece.strength for piece in copy.pieces]
            for ability in source.card.constants:
                _apply_constant(copy, source, ability, STRENGTH_LAYER)
            for piece, was in zip(copy.pieces, before, strict=True):
                if piece.strength != was:
                    changes.append((piece.slot, piece.strength - was, source.card.number))
    for piece in copy.pieces:
        if piece.marks & MELEE and (bonus := _melee_bonus(copy, piece)):
            changes.append((piece.slot, bonus, NONE))
    return changes
