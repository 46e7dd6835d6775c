"""Works out every piece's and player's present numbers, and what follows from them at once."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import EVEN_ICONS, Piece
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.effects.lasting import tally_of
from fourcrowns.games.thrones.rules.eligibility import is_immune
from fourcrowns.games.thrones.rules.entering import may_attach
from fourcrowns.games.thrones.rules.frames import RESCUE_FRAME, Scope
from fourcrowns.games.thrones.rules.language import (
    BLANK_LAYER,
    HOST,
    ICON_LAYER,
    PLAYER_LAYER,
    RULE_LAYER,
    STRENGTH_LAYER,
    THIS,
    Ability,
    Step,
)
from fourcrowns.games.thrones.rules.leaving import can_leave, doom, make_moribund
from fourcrowns.games.thrones.rules.queries import all_hold, amount_of, matches
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ANY_ICON,
    ATTACKING,
    CANNOT_ATTACK,
    CHALLENGE_CHANGED,
    COUNTS_NO_POWER,
    DEAD,
    DEFENDING,
    DIES_AT_ZERO,
    DISCARD,
    MELEE,
    MILITARY,
    MINDS_STRENGTH,
    NONE,
    OUTSIDE_TEXT_BOX,
    PLAY,
    tallied,
)
from fourcrowns.games.thrones.rules.totals import participants


def refresh(table: Table) -> None:
    table.stale = False
    layers: i64 = 0
    depends: i64 = 0
    for piece in table.pieces:
        piece.as_printed()
        layers |= piece.card.layers
        depends |= piece.card.depends
    for player in table.players:
        player.unmodified()
    table.passive_timing = 0
    for lasting in table.lasting:
        layers |= lasting.step.layers
        if lasting.step.ability != NONE:
            table.passive_timing |= table.box.abilities[lasting.step.ability].timing
    if layers & BLANK_LAYER:
        _apply_layer(table, BLANK_LAYER)
    if layers & ICON_LAYER:
        _apply_layer(table, ICON_LAYER)
    if layers & STRENGTH_LAYER:
        _apply_layer(table, STRENGTH_LAYER)
    for piece in table.pieces:
        if piece.marks & MELEE:
            depends |= CHALLENGE_CHANGED
            piece.strength += _melee_bonus(table, piece)
        piece.strength = max(piece.strength, 0)
        if not piece.blank:
            table.players[piece.controller].timing |= piece.card.timing
            table.passive_timing |= piece.card.passive_timing
    if layers & RULE_LAYER:
        _apply_layer(table, RULE_LAYER)
        table.power_moved = True  # a card's power may have begun to count
    if layers & PLAYER_LAYER:
        _apply_layer(table, PLAYER_LAYER)
    if table.layers & RULE_LAYER:
        table.power_moved = True
    table.layers = layers
    table.depends = depends


def _melee_bonus(table: Table, piece: Piece) -> i64:
    if not piece.role:
        return 0
    rivals = participants(table, ATTACKING + DEFENDING - piece.role, 0)
    return 0 if rivals < 2 and table.box.readings.melee_needs_two else rivals


def _apply_layer(table: Table, layer: i64) -> None:
    for lasting in table.lasting:
        step = lasting.step
        if not step.layers & layer:
            continue
        if layer == PLAYER_LAYER:
            player = table.players[lasting.them]
            EFFECTS[step.verb].hold(table, lasting, step, player, lasting.amount)
        else:
            _modify(table.piece(lasting.slot), step, layer, lasting.amount)
    for piece in table.pieces:
        if piece.card.layers & layer and not piece.blank:
            for ability in piece.card.constants:
                _apply_constant(table, piece, ability, layer)


def _apply_constant(table: Table, source: Piece, ability: Ability, layer: i64) -> None:
    scope = Scope(source.controller, source.slot, ability.number)
    if not all_hold(table, scope, ability.conditions):
        return
    for step in ability.steps:
        if not (step.layers & layer and all_hold(table, scope, step.conditions)):
            continue
        amount, cards = amount_of(table, scope, step.amount), step.cards
        if cards is None:
            seats = seats_of(table, scope, step.who)
            for player in table.players:
                if seats >> player.seat & 1:
                    EFFECTS[step.verb].hold(table, scope, step, player, amount)
        elif cards.pronoun == THIS:
            if matches(table, scope, cards, source.slot, source):
                _modify(source, step, layer, amount)
        else:
            for piece in table.pieces:
                if cards.pronoun == HOST and piece.slot != source.host:
                    continue
                fits = matches(table, scope, cards, piece.slot, piece)
                # Immunity shields a card, but not the power on it.
                if fits and (step.gains == COUNTS_NO_POWER or not is_immune(table, scope, piece)):
                    if step.per_card:
                        scope.that = piece.slot
                        amount = amount_of(table, scope, step.amount)
                    _modify(piece, step, layer, amount)


def _modify(piece: Piece, step: Step, layer: i64, strength: i64) -> None:
    if layer == BLANK_LAYER:
        piece.blank = True
        piece.marks &= OUTSIDE_TEXT_BOX
    elif layer == ICON_LAYER:
        piece.traits |= step.traits
        piece.icon_tally += step.icon_change
        _change_marks(piece, step, OUTSIDE_TEXT_BOX ^ ANY_ICON)
        _settle_icons(piece)
    elif layer == STRENGTH_LAYER:
        piece.strength += strength
        if strength and piece.card.depends & MINDS_STRENGTH:
            piece.strength_changed = True
        _change_marks(piece, step, (CANNOT_ATTACK - 1) ^ OUTSIDE_TEXT_BOX)
    else:
        _change_marks(piece, step, -CANNOT_ATTACK)


def _change_marks(piece: Piece, step: Step, among: i64) -> None:
    piece.lost |= step.loses & among
    piece.marks = (piece.marks | step.gains & among) & ~piece.lost


def _settle_icons(piece: Piece) -> None:
    """Icons gained and lost cancel out, whatever their order."""
    tally = piece.icon_tally + tally_of(piece.card.marks)
    piece.marks &= ~ANY_ICON
    for shift in range(i64(3)):
        if tallied(tally, 1 << shift) > tallied(EVEN_ICONS, MILITARY):
            piece.marks |= 1 << shift


def enforce(table: Table, ctx: Context) -> None:
    """Discard attachments that no longer fit, and kill what dies at 0 STR."""
    for piece in table.pieces:
        if piece.host != NONE and piece.fate == PLAY:
            scope = Scope(piece.controller, piece.slot, NONE)
            if not may_attach(table, scope, piece.card, table.piece(piece.host)):
                table.begin_action(table.first)
                make_moribund(table, piece, DISCARD, ctx)
    if table.layers & RULE_LAYER:
        burnt = [piece.slot for piece in table.pieces if _is_burnt(piece)]
        if burnt and not _is_saving(table):
            table.begin_action(table.first)
            doom(table, burnt, DEAD, table.first)


def _is_burnt(piece: Piece) -> bool:
    at_zero = piece.marks & DIES_AT_ZERO != 0 and piece.strength == 0
    return at_zero and piece.doom == PLAY and can_leave(piece, DEAD)


def _is_saving(table: Table) -> bool:
    """A save gets to finish, since the rest of it may lift the character out of danger."""
    for frame in table.stack:
        if frame.kind == RESCUE_FRAME:
            return True
    return False
