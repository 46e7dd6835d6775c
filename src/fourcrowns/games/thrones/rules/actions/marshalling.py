"""Playing cards from hand: income, costs, Limited, and Ambush."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.entering import (
    BLOCKED,
    CANNOT_PUT_INTO_PLAY,
    PLAYED,
    can_enter,
    enter_play,
    first_hosts,
    may_come_from_hand,
    may_play,
    note_from_hand,
    original_of,
)
from fourcrowns.games.thrones.rules.actions.gold import spend_gold
from fourcrowns.games.thrones.rules.actions.influence import (
    influence_toll,
    pay_influence,
    pay_influence_toll,
)
from fourcrowns.games.thrones.rules.actions.piles import (
    is_sealed,
    may_use_keyword,
    put,
    show,
    take,
    take_unseen,
)
from fourcrowns.games.thrones.rules.model.ability import (
    CONSTANT,
    COST_LAYER,
    Ability,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import (
    PILED,
    Card,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import (
    AMBUSH_FRAME,
    ENTRY_FRAME,
    FITTING_FRAME,
    PAYMENT_FRAME,
    Frame,
    Lasting,
    Scope,
    ongoing_scope,
)
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_HOST,
    ASK_NUMBER,
    MARSHAL,
    MAX_NUMBER,
    NUMBER_MOVES,
    SPRING_AMBUSH,
    add_once,
    card_move,
)
from fourcrowns.games.thrones.rules.model.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AMBUSH,
    ATTACHMENT,
    CHARACTER,
    DECK,
    EVENT,
    HAND,
    LIMITED,
    NONE,
    PAID_WITH_INFLUENCE,
    PERMANENT,
    PLAY,
    SHADOW,
    SHADOWS,
    TARGARYEN,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.rulings import (
    ANY_CARD,
    is_ruled,
    ruled_number,
    ruled_price,
    rulings_on,
    scope_of,
    use_up,
)
from fourcrowns.games.thrones.rules.queries.selectors import is_there, matches, select
from fourcrowns.games.thrones.rules.queries.totals import (
    spendable_gold,
    total_income,
    total_influence,
)

COUNTS_INCOME: Final = Happening()
GOLD_TAKEN: Final = Topic()
PENALTY: Final = Topic()
PRICE: Final = Topic()
AMBUSH_PRICE: Final = Topic()
MAY_PLAY: Final = Topic()
BURIES_PLAYED: Final = Topic()
PRICE_TO_HIDE: Final = Topic()
PRICE_ON_HOST: Final = Topic()
NO_DISCOUNTS: Final = Topic()
PAYS_WITH_INFLUENCE: Final = Topic()
MAY_AMBUSH: Final = Topic()
AMBUSHED: Final = Happening()
PLAYED_LAST_CARD: Final = Happening()

SHADOWS_COST: Final = 2


def count_income(board: Board, seat: i64, ctx: Context) -> None:
    income = ruled_number(board, GOLD_TAKEN, seat, total_income(board, seat))
    board.change_gold(seat, income)
    ctx.announce("income", seat, income)
    board.happen_by_itself(COUNTS_INCOME, seat, NONE, income)


def house_penalty(box: Box, house: i64, card: Card) -> i64:
    """The extra gold that a player of that House pays for the card."""
    if not card.houses or card.houses & house or card.kind == EVENT:
        return 0
    if house:
        return 2
    if not box.options.neutral_penalty:
        return 0
    return 1 if card.kind == CHARACTER else 2


def penalty_for(board: Board, seat: i64, card: Card) -> i64:
    penalty = card.penalty
    if seat != card.owner:
        penalty = house_penalty(board.box, board.players[seat].decklist.house, card)
    return ruled_price(board, PENALTY, seat, penalty, _in_hand(seat, card)) if penalty else 0


def price_of(board: Board, seat: i64, card: Card) -> i64:
    """The gold that the seat would pay to play it now, on the cheapest host if that matters."""
    price = _price_on(board, seat, card, NONE)
    if _host_matters(board, seat, card):
        for host in first_hosts(board, seat, card):
            price = min(price, _price_on(board, seat, card, host))
    return price


def _host_matters(board: Board, seat: i64, card: Card) -> bool:
    if not board.topics & PRICE_ON_HOST.bit or card.kind != ATTACHMENT:
        return False
    usual = _price_on(board, seat, card, NONE)
    hosts = first_hosts(board, seat, card)
    return len([host for host in hosts if _price_on(board, seat, card, host) != usual]) > 0


def _price_on(board: Board, seat: i64, card: Card, host: i64) -> i64:
    ref = _in_hand(seat, card)
    firm = is_ruled(board, NO_DISCOUNTS, seat, ref)
    if card.marks & SHADOW:
        return SHADOWS_COST if firm else ruled_number(board, PRICE_TO_HIDE, seat, SHADOWS_COST, ref)
    if original_of(board, seat, card, False) >= 0:
        return 0
    price = card.cost + penalty_for(board, seat, card)
    least = price if firm else 0
    if (board.layers | card.layers) & COST_LAYER:
        price -= _discount(board, seat, card)
    price = ruled_number(board, PRICE, seat, price, ref)
    return max(ruled_number(board, PRICE_ON_HOST, seat, price, ref, host), least)


def _discount(board: Board, seat: i64, card: Card) -> i64:
    discount = _constant_discount(
        board, seat, card, card.constants, seat, HAND, _in_hand(seat, card)
    )
    for lasting in board.lasting:
        if _lowers(board, lasting, seat, card):
            discount += lasting.amount
        elif (constant := lasting.step.constant) is not None:
            discount += _discount_by(board, ongoing_scope(lasting, constant), constant, seat, card)
    for piece in board.pieces:
        if piece.card.layers & COST_LAYER and not piece.blank:
            discount += _constant_discount(
                board, seat, card, piece.card.constants, piece.controller, PLAY, piece.slot
            )
        if piece.granted:
            discount += _constant_discount(
                board, seat, card, piece.granted, piece.controller, PLAY, piece.slot
            )
    return discount


def _in_hand(seat: i64, card: Card) -> i64:
    return pile_ref(HAND, seat, card.number)


def playable_elsewhere(board: Board, seat: i64) -> list[i64]:
    """The refs of cards in open piles that the seat may play as if from hand."""
    refs: list[i64] = []
    for ruling in rulings_on(board, MAY_PLAY, seat, ANY_CARD):
        if (what := ruling.step.what) is not None:
            for ref in select(board, scope_of(ruling, seat, NONE), what):
                if ref >= PILED and _lies_open(board, ref) and not is_sealed(board, ref):
                    refs.append(ref)
    return refs


def _lies_open(board: Board, ref: i64) -> bool:
    player = board.players[holder_of(ref)]
    if zone_of(ref) == DECK:
        return player.deck[-1] == card_of(ref) and player.seen[-1] == EVERYONE
    return not is_hidden(zone_of(ref))


def note_last_card(board: Board, seat: i64, ref: i64) -> None:
    """Call before the seat plays this card, so that cards can answer its being the last in hand."""
    if zone_of(ref) == HAND and len(board.players[seat].hand) == 1:
        board.happen(PLAYED_LAST_CARD, seat, NONE)


def where_to_play_from(board: Board, seat: i64, card: i64) -> i64:
    """The hand, unless a ruling offers a copy that would otherwise go unused."""
    if board.topics & MAY_PLAY.bit:
        for ref in playable_elsewhere(board, seat):
            if card_of(ref) == card:
                return ref
    return pile_ref(HAND, seat, card)


def take_to_play(board: Board, seat: i64, ref: i64) -> Card:
    if zone_of(ref) != HAND:
        use_up(board, MAY_PLAY, seat, ref)
    return take(board, ref)


def _covers(board: Board, scope: Scope, step: Step, seat: i64, card: Card) -> bool:
    cards = step.cards
    if not step.layers & COST_LAYER or cards is None:
        return False
    return matches(board, scope, cards, _in_hand(seat, card), board.box.printed[card.number])


def _lowers(board: Board, lasting: Lasting, seat: i64, card: Card) -> bool:
    return lasting.them == seat and _covers(board, lasting, lasting.step, seat, card)


def _constant_discount(
    board: Board, payer: i64, card: Card, abilities: list[Ability], seat: i64, zone: i64, ref: i64
) -> i64:
    discount: i64 = 0
    for ability in abilities:
        if ability.kind == CONSTANT and ability.zone == zone and ability.layers & COST_LAYER:
            discount += _discount_by(board, Scope(seat, ref, ability.number), ability, payer, card)
    return discount


def _discount_by(board: Board, scope: Scope, ability: Ability, payer: i64, card: Card) -> i64:
    discount: i64 = 0
    if all_hold(board, scope, ability.conditions):
        for step in ability.steps:
            mine = step.who.seats(board, scope) >> payer & 1 != 0
            if mine and _covers(board, scope, step, payer, card):
                discount += amount_of(board, scope, step.amount)
    return discount


def may_marshal(board: Board, player: Player, card: Card) -> bool:
    if not may_play(board, player.seat, _in_hand(player.seat, card)):
        return False
    if card.marks & SHADOW:
        price = price_of(board, player.seat, card)
        return card.owner == player.seat and spendable_gold(board, player.seat) >= price
    if not card.kind & PERMANENT:
        return False
    original = original_of(board, player.seat, card, False)
    if original != NONE:
        return original != BLOCKED
    if card.marks & LIMITED and player.played_limited:
        return False
    means = spendable_gold(board, player.seat) + _influence_for(board, player.seat, card)
    affordable = price_of(board, player.seat, card) <= means
    return affordable and can_enter(board, player.seat, card, False)


def offer_marshalling(board: Board, player: Player, menu: list[i64]) -> None:
    cards = player.hand
    if board.topics & MAY_PLAY.bit:
        cards = cards + [card_of(ref) for ref in playable_elsewhere(board, player.seat)]
    for number in cards:
        if may_marshal(board, player, board.box.cards[number]):
            add_once(menu, card_move(number, MARSHAL))


def _influence_for(board: Board, seat: i64, card: Card) -> i64:
    """The influence that the seat could pay for this card in place of gold."""
    mixed = card.marks & (PAID_WITH_INFLUENCE | SHADOW) == PAID_WITH_INFLUENCE
    if is_ruled(board, PAYS_WITH_INFLUENCE, seat, _in_hand(seat, card)):
        mixed = not card.marks & SHADOW
    return total_influence(board, seat) if mixed else 0


def marshal(board: Board, player: Player, card: Card, ctx: Context) -> None:
    seat = player.seat
    price, ref = price_of(board, seat, card), where_to_play_from(board, seat, card.number)
    fitted = _host_matters(board, seat, card)
    if fitted or (price and _influence_for(board, seat, card)):
        if zone_of(ref) == HAND:
            show(board, ref)
        frame = board.push(FITTING_FRAME if fitted else PAYMENT_FRAME, seat)
        frame.source, frame.count = ref, price
    else:
        _pay_and_play(board, player, ref, price, ctx)


def run_host_before_price(board: Board, frame: Frame, ctx: Context) -> None:
    """An attachment's host is chosen first, since the price depends on it."""
    seat, card = frame.seat, board.piece(frame.source).card
    frame.stage += 1
    if frame.stage == 1:
        gold, hosts = spendable_gold(board, seat), first_hosts(board, seat, card)
        choose(
            board,
            seat,
            ASK_HOST,
            [h for h in hosts if _price_on(board, seat, card, h) <= gold],
            1,
            1,
        )
        return
    board.finish()
    if frame.picks:
        price = _price_on(board, seat, card, frame.picks[0])
        _pay_and_play(board, board.players[seat], frame.source, price, ctx)
        if board.stack[-1].kind == ENTRY_FRAME:
            board.stack[-1].pool = frame.picks


def run_payment(board: Board, frame: Frame, ctx: Context) -> None:
    """Ask how to split the price, `count`. The player pays `x` in gold and the rest in
    influence."""
    frame.stage += 1
    if frame.stage == 1:
        most = min(min(frame.count, spendable_gold(board, frame.seat)), MAX_NUMBER)
        least = min(max(frame.count - total_influence(board, frame.seat), 0), most)
        menu = [NUMBER_MOVES + gold for gold in range(least, most + 1)]
        board.ask_unless_forced(frame, frame.seat, ASK_NUMBER, menu)
    elif frame.stage == 2:
        frame.x = frame.answer - NUMBER_MOVES
        pay_influence(board, frame.seat, frame.count - frame.x, NONE)
    else:
        board.finish()
        if is_there(board, frame.source):
            _pay_and_play(board, board.players[frame.seat], frame.source, frame.x, ctx)


def _pay_and_play(board: Board, player: Player, ref: i64, price: i64, ctx: Context) -> None:
    seat, card = player.seat, board.box.cards[card_of(ref)]
    spend_gold(board, seat, price, ctx)
    note_from_hand(board, seat)
    note_last_card(board, seat, ref)
    if card.marks & SHADOW:
        use_up(board, PRICE_TO_HIDE, seat, _in_hand(seat, card))
        if zone_of(ref) == HAND:
            player.shadows.append(take_unseen(board, ref, SHADOW).number)
        else:
            put(board, take_to_play(board, seat, ref), SHADOWS)
        ctx.confide("into-shadows", seat, card.number)
        board.moved(seat, NONE, HAND, SHADOWS)
        return
    take_to_play(board, seat, ref)
    if original_of(board, seat, card, False) == NONE:
        ctx.announce("marshal", seat, card.number, price)
        player.played_limited = player.played_limited or card.marks & LIMITED != 0
        use_up(board, PRICE, seat, _in_hand(seat, card))
        if board.lasting:
            board.lasting = [each for each in board.lasting if not _lowers(board, each, seat, card)]
    enter_play(board, seat, card, HAND, PLAYED, ctx, price)


def ambush_price(board: Board, card: Card) -> i64:
    return ruled_number(
        board, AMBUSH_PRICE, card.owner, card.printed_cost(), _in_hand(card.owner, card)
    )


def _gains_ambush(board: Board, seat: i64, card: Card) -> bool:
    return card.kind & PERMANENT != 0 and is_ruled(board, MAY_AMBUSH, seat, _in_hand(seat, card))


def offer_ambushes(board: Board, player: Player, menu: list[i64]) -> None:
    for number in player.hand:
        card = board.box.cards[number]
        if (
            (card.marks & AMBUSH or _gains_ambush(board, player.seat, card))
            and influence_toll(board, player.seat) <= spendable_gold(board, player.seat)
            and may_use_keyword(board, player.seat, TARGARYEN)
            and ambush_price(board, card) <= total_influence(board, player.seat)
            and can_enter(board, player.seat, card, False)
            and not is_ruled(board, CANNOT_PUT_INTO_PLAY, player.seat, _in_hand(player.seat, card))
            and may_come_from_hand(board, player.seat)
        ):
            add_once(menu, card_move(number, SPRING_AMBUSH))


def begin_ambush(board: Board, player: Player, card: Card, ctx: Context) -> None:
    """The card is shown and paid for before it enters play, so it cannot pay for itself."""
    price, ref = ambush_price(board, card), _in_hand(player.seat, card)
    use_up(board, AMBUSH_PRICE, player.seat, ref)
    ctx.announce("ambush", player.seat, card.number, price)
    show(board, ref)
    note_from_hand(board, player.seat)
    pay_influence_toll(board, player.seat, ctx)
    board.push(AMBUSH_FRAME, player.seat).source = ref
    pay_influence(board, player.seat, price, NONE)


def run_ambush(board: Board, frame: Frame, ctx: Context) -> None:
    board.finish()
    enter_play(board, frame.seat, take(board, frame.source), HAND, AMBUSHED, ctx)
