"""What cards, abilities and positions are worth, in tenths of a gold."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.cards import PILED, Card, Piece, zone_of
from fourcrowns.games.thrones.rules.challenges import AFTER_DEFENCE
from fourcrowns.games.thrones.rules.combat import side_strength
from fourcrowns.games.thrones.rules.effects.base import Effect, recipient
from fourcrowns.games.thrones.rules.effects.in_play import (
    Choose,
    JoinChallenge,
    JoinSide,
    Kneel,
    RemoveFromChallenge,
    Save,
    Stand,
    TakeControl,
)
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.effects.lasting import ChangeClaim, ReduceCost
from fourcrowns.games.thrones.rules.effects.moving import Divert, PutIntoPlay, Send
from fourcrowns.games.thrones.rules.effects.odd import NameCard, SwapHouseGold
from fourcrowns.games.thrones.rules.eligibility import can_do, eligible_cards, is_secret
from fourcrowns.games.thrones.rules.frames import CHALLENGES_FRAME, Scope
from fourcrowns.games.thrones.rules.gold import spendable_gold
from fourcrowns.games.thrones.rules.language import BLANK_LAYER, WARD_LAYER, Ability, Step
from fourcrowns.games.thrones.rules.marshalling import price_of
from fourcrowns.games.thrones.rules.queries import all_hold, amount_of, matches
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ANY_ICON,
    ANY_IMMUNITY,
    ATTACHMENT,
    ATTACKING,
    ATTACKS_STANDING,
    CANNOT_ATTACK,
    CANNOT_BE_KILLED,
    CANNOT_BE_SAVED,
    CANNOT_DEFEND,
    CANNOT_STAND,
    CHALLENGES_PHASE,
    CHARACTER,
    COUNTS_NO_POWER,
    COUNTS_NO_STRENGTH,
    DEADLY,
    DEFENDING,
    DEFENDS_STANDING,
    DIES_AT_ZERO,
    DOES_NOT_STAND,
    DOMINANCE_PHASE,
    GIVES_NO_INCOME,
    HAND,
    INTIMIDATE,
    JOUST,
    MARSHALLING_PHASE,
    MELEE,
    NONE,
    PERMANENT,
    PLAY,
    RENOWN,
    SHADOWS,
    STEALTH,
    TAXES_ITS_HOST,
    THIS_CHALLENGE,
    THIS_PHASE,
    VENGEFUL,
    VIGILANT,
)
from fourcrowns.games.thrones.rules.totals import total_income, total_power

POWER_WORTH: Final = 25
CARD_WORTH: Final = 15
GOOD_KEYWORDS: Final = (
    STEALTH | DEADLY | VIGILANT | VENGEFUL | INTIMIDATE | MELEE | JOUST | ANY_IMMUNITY
    | CANNOT_BE_KILLED | ATTACKS_STANDING | DEFENDS_STANDING | RENOWN | ANY_ICON
)  # fmt: skip
BAD_RULES: Final = (
    CANNOT_ATTACK | CANNOT_DEFEND | CANNOT_BE_SAVED | DOES_NOT_STAND | COUNTS_NO_STRENGTH
    | COUNTS_NO_POWER | DIES_AT_ZERO | GIVES_NO_INCOME | CANNOT_STAND | TAXES_ITS_HOST
)  # fmt: skip


def bit_count(marks: i64) -> i64:
    count: i64 = 0
    while marks:
        marks &= marks - 1
        count += 1
    return count


def piece_worth(piece: Piece) -> i64:
    card = piece.card
    worth = piece.power * POWER_WORTH + card.income * 16 + card.influence * 5 - card.prized * 8
    if card.triggered or card.passives or card.constants:
        worth += 8 + card.printed_cost() * 2
    if piece.kind == CHARACTER:
        worth += 5 + piece.strength * 6 + bit_count(piece.marks & GOOD_KEYWORDS) * 4
        worth += 8 if piece.marks & RENOWN else 0
    return worth


def change_worth(step: Step, strength: i64) -> i64:
    """Of a `modify` step, to the card's controller."""
    worth = strength * 5 + bit_count(step.gains & GOOD_KEYWORDS) * 5
    worth -= (bit_count(step.gains & BAD_RULES) * 2 + bit_count(step.loses)) * 5
    return worth - 10 if step.layers & BLANK_LAYER else worth


def is_curse(card: Card) -> bool:
    """An attachment that belongs on an opponent's card."""
    worth: i64 = 0
    for ability in card.constants:
        for step in ability.steps:
            worth += change_worth(step, step.amount.plus)
    return worth < 0


def for_me(worth: i64, beneficiary: i64, seat: i64) -> i64:
    return worth if beneficiary == seat else -worth


def worth_on_card(table: Table, scope: Scope, step: Step, ref: i64) -> i64:
    """To `them`, of the step's being done to this card."""
    effect, piece, seat = EFFECTS[step.verb], table.piece(ref), scope.them
    if step.purposes:
        total: i64 = 0
        for purpose in step.purposes:
            if EFFECTS[purpose.verb].affects(table, scope, purpose, ref, piece):
                total += worth_on_card(table, scope, purpose, ref)
        return -total if step.spares else total
    if isinstance(effect, NameCard):
        return effect.worth + table.players[piece.card.owner].plots.count(piece.card.number)
    if ref >= PILED:
        return for_me(_worth_of_moving(effect, ref, piece), piece.card.owner, seat)
    if step.layers & WARD_LAYER:
        worth = piece_worth(piece) // 4 if table.piece(scope.source).kneeling and piece.role else 0
    elif step.layers:
        worth = _worth_of_modifying(table, step, piece, amount_of(table, scope, step.amount))
    elif isinstance(effect, Send):
        saved = len(piece.duplicates) > 0 and not (step.unsaveable or step.is_cost)
        worth = effect.worth * (5 if saved else piece_worth(piece)) // 35
        if piece.kind == ATTACHMENT and is_curse(piece.card):
            worth = -15
    elif isinstance(effect, (Kneel, Stand)):
        worth = effect.worth * _readiness(table, piece) // 12
    elif isinstance(effect, JoinSide):
        side = table.challenge.attacker if effect.role == ATTACKING else table.challenge.defender
        worth = _swing(table, piece, piece.strength) if side == piece.controller else 0
        worth -= i64(side != piece.controller)
    elif isinstance(effect, (JoinChallenge, RemoveFromChallenge)):
        sign: i64 = 1 if effect.worth > 0 else -1
        worth = sign * _swing(table, piece, sign * piece.strength)
    elif isinstance(effect, (Choose, Save, TakeControl, Divert)):
        worth = (effect.worth or 20) * piece_worth(piece) // 35
    else:
        worth = effect.worth * max(amount_of(table, scope, step.amount), 1)
    return for_me(worth, piece.controller, seat)


def _worth_of_moving(effect: Effect, ref: i64, piece: Piece) -> i64:
    worth = CARD_WORTH // 2 + piece_worth(piece) // 3
    if isinstance(effect, PutIntoPlay):
        return worth * 2
    if isinstance(effect, Send) and effect.zone in (HAND, SHADOWS):
        return worth
    return -worth if zone_of(ref) == HAND else 2


def _readiness(table: Table, piece: Piece) -> i64:
    """What it is worth that the piece be standing."""
    if piece.kind != CHARACTER or piece.fate != PLAY or table.phase > DOMINANCE_PHASE:
        return 1
    return 1 + piece.strength if table.phase == DOMINANCE_PHASE else 3 + piece.strength * 3


def _worth_of_modifying(table: Table, step: Step, piece: Piece, strength: i64) -> i64:
    burns = (step.gains | piece.marks) & DIES_AT_ZERO != 0 and piece.strength + strength <= 0
    if burns and piece.fate == PLAY:
        return -piece_worth(piece)
    if step.until > THIS_PHASE:
        return change_worth(step, strength)
    if step.gains & COUNTS_NO_STRENGTH:
        strength = -piece.strength
    if strength:
        swing = _swing(table, piece, max(strength, -piece.strength)) if piece.role else 0
        return swing if strength > 0 else -swing
    useful = table.phase == CHALLENGES_PHASE and (piece.role != 0 or not piece.kneeling)
    return change_worth(step, 0) * (2 + piece.strength) // 3 if useful else 0


def _swing(table: Table, piece: Piece, strength: i64) -> i64:
    """A good deal if so much STR on the piece's side would turn the challenge, else nothing."""
    challenge = table.challenge
    if not challenge.icon or challenge.decided:
        return 0
    lead = side_strength(table, ATTACKING) - side_strength(table, DEFENDING)
    after = lead + (strength if piece.controller == challenge.attacker else -strength)
    return 35 if (lead >= 0) != (after >= 0) else 0


def step_worth(table: Table, scope: Scope, step: Step, seat: i64) -> i64:
    """To the seat, with each player choosing what suits them."""
    total: i64 = 0
    seats = seats_of(table, scope, step.who)
    for doer in range(table.seats):
        if seats >> doer & 1:
            scope.them = doer
            worth = deed_worth(table, scope, step)
            if doer == seat:
                total += max(worth, 0) if step.may else worth
            else:
                total -= worth // (table.seats - 1)
    return total


def deed_worth(table: Table, scope: Scope, step: Step) -> i64:
    """To `them`, of carrying out the step."""
    effect, cards, count = EFFECTS[step.verb], step.cards, step.count
    if cards is None or not effect.on_cards:
        return _worth_to_player(table, scope, step, effect)
    if count is None and not is_secret(cards):
        total: i64 = 0
        for ref in eligible_cards(table, scope, step, cards):
            total += worth_on_card(table, scope, step, ref)
        return total
    if count is None or is_secret(cards):
        if not can_do(table, scope, step):
            return 0
        own = seats_of(table, scope, cards.controller) >> scope.them & 1 != 0
        return -CARD_WORTH if own and cards.zone == HAND and effect.worth < 0 else CARD_WORTH
    refs = eligible_cards(table, scope, step, cards)
    worths = sorted([worth_on_card(table, scope, step, ref) for ref in refs], reverse=True)
    total = 0
    for worth in worths[: max(amount_of(table, scope, count), 0)]:
        total += max(worth, 0) if step.up_to else worth
    return total


def _worth_to_player(table: Table, scope: Scope, step: Step, effect: Effect) -> i64:
    if not effect.possible(table, scope, step):
        return 0
    if step.ability != NONE:
        return 5
    if isinstance(effect, ChangeClaim):
        challenge = table.challenge
        winning = side_strength(table, ATTACKING) >= side_strength(table, DEFENDING)
        live = challenge.attacker == scope.them and winning and not challenge.decided
        if step.until == THIS_CHALLENGE and not (live and _defence_is_declared(table)):
            return 0
    elif isinstance(effect, ReduceCost) and not _has_use_for(table, scope, step):
        return 0
    elif isinstance(effect, SwapHouseGold):
        other = table.players[recipient(table, scope, step)]
        return (other.gold - table.players[scope.them].gold) * 8
    return effect.worth * amount_of(table, scope, step.amount)


def _defence_is_declared(table: Table) -> bool:
    for frame in table.stack:
        if frame.kind == CHALLENGES_FRAME:
            return frame.stage > AFTER_DEFENCE
    return False


def _has_use_for(table: Table, scope: Scope, step: Step) -> bool:
    player, cards = table.players[scope.them], step.cards
    for number in player.hand:
        piece = table.box.printed[number]
        fits = cards is not None and matches(table, scope, cards, NONE, piece)
        if (
            fits
            and 0
            < price_of(table, piece.card)
            <= spendable_gold(table, scope.them) + step.amount.plus
        ):
            return True
    return False


def ability_worth(table: Table, scope: Scope, ability: Ability) -> i64:
    total: i64 = 0
    for step in ability.steps:
        scope.them = scope.seat
        if all_hold(table, scope, step.conditions) and not step.otherwise:
            total += step_worth(table, scope, step, scope.seat)
    return total


def position_worth(table: Table, seat: i64) -> i64:
    """Power counts for more as the end nears, and the board for less."""
    player = table.players[seat]
    power = total_power(table, seat)
    worth: i64 = (len(player.hand) + 2 * len(player.shadows)) * 8
    for piece in table.pieces:
        if piece.controller == seat and piece.kind & PERMANENT and piece.fate == PLAY:
            worth += piece_worth(piece) - piece.power * POWER_WORTH + len(piece.duplicates) * 12
    if table.phase <= MARSHALLING_PHASE:
        worth += player.gold * 8
        yet_to_marshal = table.phase < MARSHALLING_PHASE or (
            table.active != NOBODY
            and (seat - table.first + table.seats) % table.seats
            > (table.active - table.first + table.seats) % table.seats
        )
        worth += total_income(table, seat) * 8 if yet_to_marshal else 0
    return worth + power * (POWER_WORTH + power * 15 // table.box.victory_power)
