"""What one effect is worth, done to a card or to a player."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.heuristic.changes import (
    defence_is_declared,
    swing,
    worth_of_modifying,
)
from fourcrowns.games.thrones.heuristic.worth import (
    CARD_WORTH,
    POWER_WORTH,
    card_worth,
    constants_worth,
    for_me,
    has_good_host,
    is_curse,
    piece_worth,
)
from fourcrowns.games.thrones.rules.abilities.playing import DrawToPlay, PlayEvent
from fourcrowns.games.thrones.rules.abilities.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.actions.combat import side_strength
from fourcrowns.games.thrones.rules.actions.entering import (
    ENTERS_PLAY,
    OUT_OF_SHADOWS,
    PLAYED,
    hosts_for,
)
from fourcrowns.games.thrones.rules.actions.leaving import KILLED
from fourcrowns.games.thrones.rules.actions.marshalling import PRICE, price_of
from fourcrowns.games.thrones.rules.actions.piles import extra_draws_left
from fourcrowns.games.thrones.rules.effects.base import is_event_in_hand, recipient
from fourcrowns.games.thrones.rules.effects.copying import CopyPlot
from fourcrowns.games.thrones.rules.effects.flow import ForEach
from fourcrowns.games.thrones.rules.effects.hold import Earmark
from fourcrowns.games.thrones.rules.effects.in_play import (
    Attach,
    Become,
    BecomeAttachment,
    Choose,
    JoinChallenge,
    JoinSide,
    Kneel,
    RemoveFromChallenge,
    Save,
    Stand,
    TakeControl,
)
from fourcrowns.games.thrones.rules.effects.lasting import ChangeClaim, Grant, Modify, ReduceCost
from fourcrowns.games.thrones.rules.effects.moving import (
    Divert,
    IntoDeck,
    PlaceOn,
    PutIntoPlay,
    Send,
    SetAside,
    ToDeadPile,
)
from fourcrowns.games.thrones.rules.effects.odd import NameCard, SwapHouseGold
from fourcrowns.games.thrones.rules.effects.players import (
    Cancel,
    DiscardFromDeck,
    DiscardHand,
    Draw,
    DrawUncapped,
    GainGold,
    PayGold,
)
from fourcrowns.games.thrones.rules.effects.rulings import ChangeNumber
from fourcrowns.games.thrones.rules.model.ability import (
    MAX_AMOUNT,
    REPLACEMENT,
    WARD_LAYER,
    Effect,
    Selector,
    Step,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED, Card, Piece, zone_of
from fourcrowns.games.thrones.rules.model.frames import CLAIM_FRAME, Scope
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    ATTACKING,
    CHALLENGES_PHASE,
    CHARACTER,
    DEFENDING,
    DOMINANCE_PHASE,
    EVENT,
    HAND,
    LOCATION,
    MARSHALLING_PHASE,
    NONE,
    PERMANENT,
    PLAY,
    SHADOWS,
    THIS_CHALLENGE,
)
from fourcrowns.games.thrones.rules.queries.pronouns import THIS
from fourcrowns.games.thrones.rules.queries.rulings import ADDING
from fourcrowns.games.thrones.rules.queries.selectors import matches
from fourcrowns.games.thrones.rules.queries.totals import spendable_gold

NEEDED_GOLD_WORTH: Final = 8
"""More, for gold that lets a card be played."""


def worth_on_card(board: Board, scope: Scope, step: Step, ref: i64) -> i64:
    """To `them`, of the step's being done to this card."""
    effect, piece, seat = step.effect, board.piece(ref), scope.them
    if step.purposes:
        total: i64 = 0
        for purpose in step.purposes:
            if purpose.effect.affects(board, scope, purpose, ref, piece):
                total += worth_on_card(board, scope, purpose, ref)
        return -total if step.spares else total
    if isinstance(effect, (ForEach, CopyPlot)):
        return 5
    if isinstance(effect, PlayEvent):
        return step.worth
    if isinstance(effect, NameCard):
        return step.worth + board.players[piece.card.owner].plots.count(piece.card.number)
    if isinstance(effect, (Attach, BecomeAttachment)) and (ref >= PILED or piece.kind == EVENT):
        return _worth_of_attaching(board, scope, effect, piece)
    if ref >= PILED:
        if ref == scope.source and piece.kind == EVENT and isinstance(effect, (Become, PlaceOn)):
            return step.worth
        return for_me(_worth_of_moving(effect, ref, piece), piece.card.owner, seat)
    if isinstance(effect, Modify):
        return worth_of_modifying(board, scope, step, effect, [ref])
    if step.layers and is_in_force(board, scope, step, ref):
        return 0
    if step.layers & WARD_LAYER or (isinstance(effect, Choose) and wards(board, scope)):
        worth = piece_worth(piece) // 4 if board.piece(scope.source).kneeling and piece.role else 0
    elif isinstance(effect, (IntoDeck, ToDeadPile)):
        worth = -piece_worth(piece) * 2 // 3
    elif isinstance(effect, Send):
        worth = _worth_of_sending(board, step, effect, piece)
    elif isinstance(effect, (Kneel, Stand)):
        worth = step.worth * (_readiness(board, piece) + _uses(board, scope, step, piece)) // 12
    elif isinstance(effect, JoinSide):
        side = board.challenge.attacker if effect.role == ATTACKING else board.challenge.defender
        worth = swing(board, piece, piece.strength) if side == piece.controller else 0
        worth -= i64(side != piece.controller)
    elif isinstance(effect, (JoinChallenge, RemoveFromChallenge)):
        sign: i64 = 1 if step.worth > 0 else -1
        worth = sign * swing(board, piece, sign * piece.strength)
    elif isinstance(effect, (Choose, Save, TakeControl, Divert)):
        worth = (step.worth or 20) * piece_worth(piece) // 35
    elif isinstance(effect, Grant):
        worth = step.worth + _readiness(board, piece) // 3
    else:
        worth = step.worth * max(amount_of(board, scope, step.amount), 1)
    return for_me(worth, piece.controller, seat)


def is_in_force(board: Board, scope: Scope, step: Step, slot: i64) -> bool:
    """This card has already done it, so to do it again would mostly add nothing."""
    for lasting in board.lasting:
        same = lasting.step is step and lasting.source == scope.source
        if same and lasting.slot == slot and lasting.them == scope.them:
            return True
    return False


def wards(board: Board, scope: Scope) -> bool:
    """The ability leaves something waiting to replace a kill."""
    for step in board.box.abilities[scope.ability].steps:
        waiting = step.waiting
        if waiting is not None and waiting.kind == REPLACEMENT and KILLED in waiting.happenings:
            return True
    return False


def _worth_of_attaching(board: Board, scope: Scope, effect: Effect, piece: Piece) -> i64:
    card, seat = piece.card, scope.them
    if isinstance(effect, Attach):
        hosts = effect.hosts(board, scope, piece)
    else:
        hosts = hosts_for(board, seat, card)
    if not has_good_host(board, seat, card, hosts):
        return -CARD_WORTH
    return CARD_WORTH + abs(constants_worth(card))


def _worth_of_moving(effect: Effect, ref: i64, piece: Piece) -> i64:
    worth = CARD_WORTH // 2 + piece_worth(piece) // 3
    if isinstance(effect, PutIntoPlay):
        return worth * 2
    if isinstance(effect, (SetAside, Earmark)) or (
        isinstance(effect, Send) and effect.zone in (HAND, SHADOWS)
    ):
        return worth
    return -worth if zone_of(ref) == HAND or isinstance(effect, ToDeadPile) else 2


def _worth_of_sending(board: Board, step: Step, effect: Send, piece: Piece) -> i64:
    """To its controller, of its leaving play."""
    if piece.kind == ATTACHMENT and is_curse(piece.card):
        return -15
    if piece.duplicates and not (effect.unsaveable or step.is_cost):
        return step.worth * 5 // 35
    worth = step.worth * piece_worth(piece) // 35
    if effect.zone not in (HAND, SHADOWS) or piece.card.owner != piece.controller:
        return worth
    if effect.zone == SHADOWS:
        worth = -1 - price_to_emerge(board, piece.card) * 8 - piece.power * POWER_WORTH
        worth -= 0 if piece.kneeling else _readiness(board, piece)
        if piece.kind != CHARACTER:
            return worth + (CARD_WORTH if _makes_an_entrance(piece.card) else 0)
    # It will come back standing and rid of its attachments, and make its entrance again.
    for other in board.pieces:
        if other.host == piece.slot:
            worth -= constants_worth(other.card)
            worth += 8 if other.controller != piece.controller else -8
    if piece.kneeling and board.phase == CHALLENGES_PHASE and piece.fate == PLAY:
        if piece.role and not board.challenge.decided:
            return worth - swing(board, piece, -piece.strength)
        worth += 2 + piece.strength + (10 if _makes_an_entrance(piece.card) else 0)
    return worth


def _makes_an_entrance(card: Card) -> bool:
    for ability in card.triggered:
        subject = ability.trigger_card
        if subject is not None and subject.pronoun is THIS:
            for happening in ability.happenings:
                if happening is PLAYED or happening is ENTERS_PLAY or happening is OUT_OF_SHADOWS:
                    return True
    return False


def _readiness(board: Board, piece: Piece) -> i64:
    """What it is worth that the piece be standing."""
    if piece.kind != CHARACTER or piece.fate != PLAY or board.phase > DOMINANCE_PHASE:
        return 1
    return 1 + piece.strength if board.phase == DOMINANCE_PHASE else 3 + piece.strength * 3


def _uses(board: Board, scope: Scope, step: Step, piece: Piece) -> i64:
    """What a location could kneel for. Two that stand each other would gain nothing by it."""
    if step.is_cost or piece.kind != LOCATION or board.phase > CHALLENGES_PHASE:
        return 0
    if step.worth > 0 and board.box.abilities[scope.ability].first_effect > 1:
        return 0
    for ability in piece.card.triggered:
        if ability.kneels_itself:
            return 8
    return piece.card.influence * 2


def worth_to_player(board: Board, scope: Scope, step: Step) -> i64:
    """To `them`."""
    effect, player = step.effect, board.players[scope.them]
    if not effect.possible(board, scope, step):
        return 0
    amount = amount_of(board, scope, step.amount)
    if isinstance(effect, Cancel):
        victim = board.cancellable()
        own = victim is not None and victim.kind != CLAIM_FRAME and victim.seat == scope.them
        return -step.worth if own else step.worth
    if isinstance(effect, DrawToPlay):  # in any other phase, the card is mostly lost
        return step.worth if _marshals(board, player) and player.gold >= 2 else 0
    if isinstance(effect, (Draw, DrawUncapped)):
        most = extra_draws_left(board, player) if isinstance(effect, Draw) else amount
        each = max(card_worth(player), CARD_WORTH) + 3 * i64(_marshals(board, player))
        return min(amount, most) * each
    if isinstance(effect, DiscardHand):
        return -CARD_WORTH * (i64(len(player.hand)) - i64(is_event_in_hand(board, scope)))
    if isinstance(effect, DiscardFromDeck) and len(player.deck) - amount < 6:
        return -8 * amount  # they would soon have been drawn
    if isinstance(effect, PayGold):
        return -amount * gold_price(board)
    if isinstance(effect, GainGold) and _marshals(board, player):
        needed = _saving(board, scope, None, amount) > 0 and _affords_nothing(board, player)
        return step.worth * amount + (NEEDED_GOLD_WORTH if needed else 0)
    if is_discount(step):
        return _worth_of_discount(board, scope, step, amount)
    if isinstance(effect, SwapHouseGold):
        return (board.players[recipient(board, scope, step)].gold - player.gold) * 8
    if isinstance(effect, ChangeClaim):
        challenge = board.challenge
        winning = side_strength(board, ATTACKING) >= side_strength(board, DEFENDING)
        live = challenge.attacker == scope.them and winning and not challenge.decided
        if step.until == THIS_CHALLENGE and not (live and defence_is_declared(board)):
            return 0
    elif step.topic is not None and is_in_force(board, scope, step, NONE):
        return 0
    return step.worth * amount // (3 if step.whilst else 1)


def gold_price(board: Board) -> i64:
    """Gold that is left after marshalling buys little."""
    return 5 if board.phase <= MARSHALLING_PHASE else 3


def _marshals(board: Board, player: Player) -> bool:
    return board.phase == MARSHALLING_PHASE and board.active == player.seat


def is_discount(step: Step) -> bool:
    if isinstance(step.effect, ChangeNumber) and step.topic is PRICE:
        return step.effect.turn != ADDING or step.amount.plus < 0
    return isinstance(step.effect, ReduceCost)


def _worth_of_discount(board: Board, scope: Scope, step: Step, amount: i64) -> i64:
    effect, player = step.effect, board.players[scope.them]
    if isinstance(effect, ChangeNumber):
        if not _marshals(board, player):
            return 0
        off = -amount if effect.turn == ADDING else MAX_AMOUNT
        saving = _saving(board, scope, step.what, off)
    else:
        saving = _saving(board, scope, step.cards, amount)
    wanted: i64 = 0
    for number in player.hand if saving else NOTHING:
        card = board.box.cards[number]
        wanted += card.printed_cost() if card.kind & PERMANENT else 0
    return saving * 9 + (NEEDED_GOLD_WORTH if wanted > player.gold else 0)


def _saving(board: Board, scope: Scope, cards: Selector | None, off: i64) -> i64:
    """The most of so much gold that would go on one such card in hand."""
    best: i64 = 0
    for number in board.players[scope.them].hand:
        piece = board.box.printed[number]
        if piece.kind & PERMANENT and (cards is None or matches(board, scope, cards, NONE, piece)):
            price = price_of(board, scope.them, piece.card)
            if price <= spendable_gold(board, scope.them) + off:
                best = max(best, min(price, off))
    return best


def _affords_nothing(board: Board, player: Player) -> bool:
    for number in player.hand:
        card = board.box.cards[number]
        if card.kind & PERMANENT and 0 < price_of(board, player.seat, card) <= player.gold:
            return False
    return True
