"""How good each move looks. Passing, `done` and `no` are worth 0."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.heuristic.abilities import (
    Guess,
    ability_worth,
    block_worth,
    deed_worth,
    pick_worth,
    steers,
    worth_from,
    worth_with_player,
    worth_with_x,
)
from fourcrowns.games.thrones.heuristic.deeds import is_discount
from fourcrowns.games.thrones.heuristic.tactics import best_defence, plan_attack
from fourcrowns.games.thrones.heuristic.worth import for_me, has_good_host, is_curse, piece_worth
from fourcrowns.games.thrones.rules.abilities.offers import ability_of, next_opportunity, source_of
from fourcrowns.games.thrones.rules.abilities.resolution import current_step, search_pool
from fourcrowns.games.thrones.rules.abilities.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.actions.choices import picked_ref
from fourcrowns.games.thrones.rules.actions.combat import can_defend, side_strength
from fourcrowns.games.thrones.rules.actions.entering import hosts_for
from fourcrowns.games.thrones.rules.actions.marshalling import price_of
from fourcrowns.games.thrones.rules.actions.titles import title_strength
from fourcrowns.games.thrones.rules.effects.flow import ChooseNumber, NameTrait
from fourcrowns.games.thrones.rules.model.ability import ACTION, RESPONSE
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, PAYMENT_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_CARDS,
    ASK_CLAIM,
    ASK_DEADLY,
    ASK_EITHER,
    ASK_FIRST_PLAYER,
    ASK_HOST,
    ASK_INFAMY,
    ASK_INFLUENCE,
    ASK_MARSHAL,
    ASK_MAY,
    ASK_NEW_TARGET,
    ASK_NUMBER,
    ASK_OPTION,
    ASK_PLAYER,
    ASK_PLOT,
    ASK_REDIRECT,
    ASK_SEARCH,
    ASK_SETUP,
    ASK_SHADOWS,
    ASK_STEALTH,
    ASK_TAKE_OVER,
    ASK_TITLE,
    ASK_WINNER,
    CARD_MOVES,
    CHALLENGE_MOVES,
    DESERT,
    DONE,
    MARSHAL,
    MULLIGAN,
    NO,
    NUMBER_MOVES,
    PASS,
    SEAT_MOVES,
    SECOND_WAY,
    SPEND_DUPLICATE,
    TITLE_MOVES,
    USE,
    challenge_icon,
    challenge_seat,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    ATTACKING,
    CHALLENGES_PHASE,
    CHARACTER,
    DEFENDING,
    EVENT,
    MARSHALLING_PHASE,
    MASTER_OF_COIN,
    MASTER_OF_LAWS,
    NONE,
    STALWART,
    tallied,
)
from fourcrowns.games.thrones.rules.phases.setup import setup_price
from fourcrowns.games.thrones.rules.queries.totals import total_power


def move_worth(board: Board, seat: i64, move: i64) -> i64:
    question = board.question
    if move in (PASS, DONE, NO):
        return 0
    if question == ASK_OPTION:
        return _option_worth(board, seat, move - CARD_MOVES)
    if move < CARD_MOVES:
        return _word_worth(board, seat, move)
    if question <= ASK_MARSHAL:
        return _window_worth(board, seat, move)
    slot = slot_of(board.box, move)
    piece = board.piece(slot) if slot >= 0 else board.box.printed[subject_of(move)]
    if question == ASK_SETUP:
        return 40 + piece_worth(piece) // 2 - setup_price(board, piece.card) * 3
    if question == ASK_PLOT:
        return _plot_worth(board, board.players[seat], piece.card)
    if question in (ASK_CARDS, ASK_SEARCH):
        chooses = board.stack[-1]
        frame = board.stack[-2] if question == ASK_CARDS else chooses
        pool = chooses.pool if question == ASK_CARDS else search_pool(board, frame)
        ref = picked_ref(board, pool, move)
        return pick_worth(board, Guess(frame), current_step(board, frame), ref)
    return _piece_pick_worth(board, seat, piece)


def _option_worth(board: Board, seat: i64, option: i64) -> i64:
    frame = board.stack[-1]
    step = current_step(board, frame)
    if step.blocks:
        return block_worth(board, Guess(frame), step.blocks[option])
    if isinstance(step.effect, ChooseNumber) and frame.them == frame.seat:
        return worth_with_x(board, Guess(frame), frame.index, option + 1)
    if not isinstance(step.effect, NameTrait):
        return option
    trait, worth = 1 << int(board.box.nameable_traits[option]), i64(0)
    for piece in board.pieces:
        worth += 2 if piece.controller == seat and piece.traits & trait else 0
    for number in board.players[seat].hand:
        worth += 1 if board.box.cards[number].traits & trait else 0
    return worth


def _piece_pick_worth(board: Board, seat: i64, piece: Piece) -> i64:
    question = board.question
    if question in (ASK_CLAIM, ASK_DEADLY):
        if piece.duplicates:
            return -12
        return -piece_worth(piece) // (2 if piece.marks & STALWART else 1) + i64(piece.kneeling) * 3
    if question == ASK_TITLE:
        return 1
    if question == ASK_STEALTH:
        return 1 + piece.strength if can_defend(piece, board.challenge.icon) else -1
    if question == ASK_INFLUENCE:
        owed = board.stack[-1].count
        return -max(piece.influence() - owed, 0) - piece.strength * 3 - len(piece.card.triggered)
    if question == ASK_INFAMY:
        return 5 if piece.kind != CHARACTER or piece.duplicates else -1
    if question == ASK_HOST:
        attachment = board.piece(board.stack[-2].source).card
        worth = for_me(10 + piece_worth(piece), piece.controller, seat)
        return -worth if is_curse(attachment) else worth
    return for_me(1 + piece_worth(piece), piece.controller, seat)


def _word_worth(board: Board, seat: i64, move: i64) -> i64:
    question, frame, challenge = board.question, board.stack[-1], board.challenge
    if CHALLENGE_MOVES <= move < NUMBER_MOVES:
        icon = challenge_icon(move)
        worth = plan_attack(board, seat, challenge_seat(move), icon).worth
        return worth - tallied(board.players[seat].tolls, icon) * 3
    if question == ASK_FIRST_PLAYER:  # going last sees more, but the first may end the game
        closing = total_power(board, seat) >= board.box.victory_power - 4
        return i64(move - SEAT_MOVES == (seat if closing else board.left_of(seat)))
    if question == ASK_TITLE:
        return _title_worth(board, seat, move - TITLE_MOVES)
    if question == ASK_NEW_TARGET:
        return -best_defence(board, move - SEAT_MOVES, challenge.icon, [])
    if question in (ASK_REDIRECT, ASK_TAKE_OVER):
        holds = best_defence(board, seat, challenge.icon, []) > side_strength(board, ATTACKING)
        wanted = holds if question == ASK_TAKE_OVER else challenge.target == seat and not holds
        return 1 if wanted else -1
    if question in (ASK_MAY, ASK_EITHER):
        return _way_worth(board, frame, move)
    if question in (ASK_PLAYER, ASK_WINNER):
        return _player_worth(board, frame, seat, move - SEAT_MOVES)
    if move == MULLIGAN:
        return 99 if len(board.moves(seat)) <= 4 else -1
    if frame.kind == PAYMENT_FRAME:  # gold buys more cards, and influence does not
        return CARD_MOVES - move
    if question == ASK_NUMBER and _is_steering(board, frame, seat):
        return worth_with_x(board, Guess(frame), frame.index, move - NUMBER_MOVES)
    return move if question == ASK_NUMBER else 1


def _is_steering(board: Board, frame: Frame, seat: i64) -> bool:
    own = frame.kind == ABILITY_FRAME and frame.seat == seat
    return own and steers(board, frame, current_step(board, frame), frame.index)


def _way_worth(board: Board, frame: Frame, move: i64) -> i64:
    steps = board.box.abilities[frame.ability].steps
    step, after = steps[frame.index], frame.index + 1
    alternative = step.alternative
    if alternative is not None and (move == SECOND_WAY or frame.second_way):
        step = alternative
    worth = deed_worth(board, Guess(frame), step)
    if board.question != ASK_MAY:
        return worth
    if after < len(steps) and (steps[after].then or steps[after].otherwise):
        follows = worth_from(board, Guess(frame), after, True)
        follows -= worth_from(board, Guess(frame), after, False)
        worth += for_me(follows, frame.seat, frame.them)
    return worth + 10


def _player_worth(board: Board, frame: Frame, seat: i64, other: i64) -> i64:
    """Oneself, unless that is for something bad; else the leader."""
    if other != seat:
        return total_power(board, other)
    if board.question == ASK_PLAYER and _is_steering(board, frame, seat):
        mine = worth_with_player(board, Guess(frame), frame.index, seat)
        if mine < worth_with_player(board, Guess(frame), frame.index, NOBODY):
            return -1
    return 99


def _title_worth(board: Board, seat: i64, title: i64) -> i64:
    worth: i64 = 8 if title == MASTER_OF_COIN else 6 if title == MASTER_OF_LAWS else 2
    for piece in board.pieces:
        if piece.controller == seat:
            for shift in range(i64(3)):
                if piece.marks & 1 << shift and title_strength(title, 1 << shift):
                    worth = min(worth + 4, 9 + shift)
    return worth


def _window_worth(board: Board, seat: i64, move: i64) -> i64:
    verb, slot = verb_of(move), slot_of(board.box, move)
    if verb >= USE:
        ability = ability_of(board, move)
        scope = Scope(seat, source_of(board, seat, move), ability.number)
        if ability.kind == RESPONSE:
            next_opportunity(board, scope, ability, board.stack[-1].index)
        worth = ability_worth(board, scope)
        if ability.kind == ACTION:  # so that nothing is done over and over for a trifle
            worth -= 2 * board.window_uses.count(ability.number)
        for step in ability.steps:
            if worth > 0 and is_discount(step):
                return 200  # before the card that it would pay for
        return worth - 8 if board.box.cards[ability.card].kind == EVENT else worth
    if slot >= 0 and verb == DESERT:
        return -1
    if slot >= 0:
        return 20 if verb == SPEND_DUPLICATE else _naval_worth(board, board.piece(slot))
    piece = board.box.printed[subject_of(move)]
    card = piece.card
    if card.kind == EVENT and board.question == ASK_SHADOWS:
        return passives_worth(board, seat, card) - 8
    if card.kind == ATTACHMENT and not has_good_host(
        board, seat, card, hosts_for(board, seat, card)
    ):
        return -1
    if verb == MARSHAL:
        return _marshal_worth(board, board.players[seat], piece)
    early = board.phase in (MARSHALLING_PHASE, CHALLENGES_PHASE)
    return 10 + piece_worth(piece) if early or board.question == ASK_SHADOWS else -1


def _marshal_worth(board: Board, player: Player, piece: Piece) -> i64:
    """Free cards first, then the best. Gold is kept back to bring a character out of Shadows."""
    price = price_of(board, player.seat, piece.card)
    if price == 0:
        return 150
    kept: i64 = 0
    for number in player.shadows:
        waiting = board.box.cards[number]
        if waiting.kind == CHARACTER:
            kept = max(kept, price_to_emerge(board, waiting))
    if player.gold - price < kept <= player.gold:
        return -1
    return 10 + piece_worth(piece) + piece.card.income * 12


def _naval_worth(board: Board, piece: Piece) -> i64:
    lead = side_strength(board, ATTACKING) - side_strength(board, DEFENDING)
    if piece.controller == board.challenge.attacker:
        return 20 if lead < 0 <= lead + piece.strength else -1
    return 20 if lead - piece.strength < 0 <= lead else -1


def passives_worth(board: Board, seat: i64, card: Card) -> i64:
    worth: i64 = 0
    for ability in card.passives:
        worth += ability_worth(board, Scope(seat, NONE, ability.number))
    return worth


def _plot_worth(board: Board, player: Player, plot: Card) -> i64:
    wanted: i64 = 0
    for number in player.hand:
        wanted += board.box.cards[number].printed_cost()
    lead: i64 = 0
    for piece in board.pieces:
        if piece.kind == CHARACTER:
            lead += piece.strength * (board.seats - 1 if piece.controller == player.seat else -1)
    worth = min(plot.income, wanted + 1) * 10 + plot.initiative
    worth += plot.claim * max(5, min(20 + lead * 3, 45))
    return worth + passives_worth(board, player.seat, plot) + len(plot.constants) * 10
