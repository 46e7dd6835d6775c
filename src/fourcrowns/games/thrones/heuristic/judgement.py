"""How good each move looks. Passing, `done` and `no` are worth 0."""

from mypy_extensions import i64

from fourcrowns.games.thrones.heuristic.tactics import best_defence, plan_attack
from fourcrowns.games.thrones.heuristic.worth import (
    ability_worth,
    deed_worth,
    for_me,
    is_curse,
    piece_worth,
    worth_on_card,
)
from fourcrowns.games.thrones.rules.abilities import ability_of, next_opportunity, source_of
from fourcrowns.games.thrones.rules.cards import Card, Piece
from fourcrowns.games.thrones.rules.choices import picked_ref
from fourcrowns.games.thrones.rules.combat import can_defend, side_strength
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.entering import hosts_for
from fourcrowns.games.thrones.rules.frames import Scope
from fourcrowns.games.thrones.rules.language import COST_LAYER, RESPONSE
from fourcrowns.games.thrones.rules.marshalling import price_of
from fourcrowns.games.thrones.rules.moves import (
    ASK_CARDS,
    ASK_CHALLENGE,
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
    DONE,
    MARSHAL,
    MULLIGAN,
    NO,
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
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.resolution import current_step, search_pool
from fourcrowns.games.thrones.rules.setup import setup_price
from fourcrowns.games.thrones.rules.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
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
from fourcrowns.games.thrones.rules.titles import title_strength
from fourcrowns.games.thrones.rules.totals import total_power


def move_worth(table: Table, seat: i64, move: i64) -> i64:
    question = table.question
    if move in (PASS, DONE, NO):
        return 0
    if move < CARD_MOVES:
        return _word_worth(table, seat, move)
    if question <= ASK_MARSHAL:
        return _window_worth(table, seat, move)
    slot = slot_of(table.box, move)
    piece = table.piece(slot) if slot >= 0 else table.box.printed[subject_of(move)]
    if question == ASK_SETUP:
        return 40 + piece_worth(piece) // 2 - setup_price(piece.card) * 3
    if question == ASK_PLOT:
        return _plot_worth(table, table.players[seat], piece.card)
    if question in (ASK_CARDS, ASK_SEARCH):
        chooses = table.stack[-1]
        frame = table.stack[-2] if question == ASK_CARDS else chooses
        pool = chooses.pool if question == ASK_CARDS else search_pool(table, frame)
        ref = picked_ref(table, pool, move)
        return worth_on_card(table, frame, current_step(table, frame), ref)
    return _pick_worth(table, seat, piece)


def _pick_worth(table: Table, seat: i64, piece: Piece) -> i64:
    question = table.question
    if question in (ASK_CLAIM, ASK_DEADLY):
        if piece.duplicates:
            return -12
        return -piece_worth(piece) // (2 if piece.marks & STALWART else 1) + i64(piece.kneeling) * 3
    if question == ASK_STEALTH:
        return 1 + piece.strength if can_defend(piece, table.challenge.icon) else -1
    if question == ASK_INFLUENCE:
        owed = table.stack[-1].count
        return -max(piece.influence() - owed, 0) - piece.strength * 3 - len(piece.card.triggered)
    if question == ASK_INFAMY:
        return 5 if piece.kind != CHARACTER or piece.duplicates else -1
    if question == ASK_HOST:
        attachment = table.piece(table.stack[-2].source).card
        worth = for_me(10 + piece_worth(piece), piece.controller, seat)
        return -worth if is_curse(attachment) else worth
    return for_me(1 + piece_worth(piece), piece.controller, seat)


def _word_worth(table: Table, seat: i64, move: i64) -> i64:
    question, frame, challenge = table.question, table.stack[-1], table.challenge
    if question == ASK_CHALLENGE:
        icon = challenge_icon(move)
        worth = plan_attack(table, seat, challenge_seat(move), icon).worth
        return worth - tallied(table.players[seat].tolls, icon) * 3
    if question == ASK_FIRST_PLAYER:  # going last sees more, but the first may end the game
        closing = total_power(table, seat) >= table.box.victory_power - 4
        return i64(move - SEAT_MOVES == (seat if closing else table.left_of(seat)))
    if question == ASK_TITLE:
        return _title_worth(table, seat, move - TITLE_MOVES)
    if question == ASK_NEW_TARGET:
        return -best_defence(table, move - SEAT_MOVES, challenge.icon, [])
    if question in (ASK_REDIRECT, ASK_TAKE_OVER):
        holds = best_defence(table, seat, challenge.icon, []) > side_strength(table, ATTACKING)
        wanted = holds if question == ASK_TAKE_OVER else challenge.target == seat and not holds
        return 1 if wanted else -1
    if question in (ASK_MAY, ASK_EITHER):
        step = table.box.abilities[frame.ability].steps[frame.index]
        alternative = step.alternative
        if alternative is not None and (move == SECOND_WAY or frame.second_way):
            step = alternative
        return deed_worth(table, frame, step) + (10 if question == ASK_MAY else 0)
    if question in (ASK_PLAYER, ASK_WINNER):
        other = move - SEAT_MOVES
        return 99 if other == seat else total_power(table, other)
    if move == MULLIGAN:
        return 99 if len(table.moves(seat)) <= 4 else -1
    return move if question == ASK_NUMBER else 1


def _title_worth(table: Table, seat: i64, title: i64) -> i64:
    worth: i64 = 8 if title == MASTER_OF_COIN else 6 if title == MASTER_OF_LAWS else 2
    for piece in table.pieces:
        if piece.controller == seat:
            for shift in range(i64(3)):
                if piece.marks & 1 << shift and title_strength(title, 1 << shift):
                    worth = min(worth + 4, 9 + shift)
    return worth


def _window_worth(table: Table, seat: i64, move: i64) -> i64:
    verb, slot = verb_of(move), slot_of(table.box, move)
    if verb >= USE:
        ability = ability_of(table, move)
        scope = Scope(seat, source_of(table, seat, move), ability.number)
        if ability.kind == RESPONSE:
            next_opportunity(table, scope, ability, table.stack[-1].index)
        worth = ability_worth(table, scope, ability)
        if EFFECTS[ability.steps[-1].verb].layers == COST_LAYER and worth > 0:
            return 200  # before the card that it would pay for
        return worth - 8 if table.box.cards[ability.card].kind == EVENT else worth
    if slot >= 0:
        return 20 if verb == SPEND_DUPLICATE else _naval_worth(table, table.piece(slot))
    piece = table.box.printed[subject_of(move)]
    card = piece.card
    if card.kind == EVENT and table.question == ASK_SHADOWS:
        return _passives_worth(table, seat, card) - 8
    if card.kind == ATTACHMENT and not _has_good_host(table, seat, card):
        return -1
    if verb == MARSHAL:
        return _marshal_worth(table, table.players[seat], piece)
    early = table.phase in (MARSHALLING_PHASE, CHALLENGES_PHASE)
    return 10 + piece_worth(piece) if early or table.question == ASK_SHADOWS else -1


def _marshal_worth(table: Table, player: Player, piece: Piece) -> i64:
    """Free cards first, then the best. Gold is kept back to bring a character out of Shadows."""
    price = price_of(table, piece.card)
    if price == 0:
        return 150
    kept: i64 = 0
    for number in player.shadows:
        waiting = table.box.cards[number]
        if waiting.kind == CHARACTER:
            kept = max(kept, price_to_emerge(waiting))
    if player.gold - price < kept <= player.gold:
        return -1
    return 10 + piece_worth(piece) + piece.card.income * 12


def _has_good_host(table: Table, seat: i64, card: Card) -> bool:
    for slot in hosts_for(table, seat, card):
        if (table.piece(slot).controller != seat) == is_curse(card):
            return True
    return False


def _naval_worth(table: Table, piece: Piece) -> i64:
    lead = side_strength(table, ATTACKING) - side_strength(table, DEFENDING)
    if piece.controller == table.challenge.attacker:
        return 20 if lead < 0 <= lead + piece.strength else -1
    return 20 if lead - piece.strength < 0 <= lead else -1


def _passives_worth(table: Table, seat: i64, card: Card) -> i64:
    worth: i64 = 0
    for ability in card.passives:
        worth += ability_worth(table, Scope(seat, NONE, ability.number), ability)
    return worth


def _plot_worth(table: Table, player: Player, plot: Card) -> i64:
    wanted: i64 = 0
    for number in player.hand:
        wanted += table.box.cards[number].printed_cost()
    lead: i64 = 0
    for piece in table.pieces:
        if piece.kind == CHARACTER:
            lead += piece.strength * (table.seats - 1 if piece.controller == player.seat else -1)
    worth = min(plot.income, wanted + 1) * 10 + plot.initiative
    worth += plot.claim * max(5, min(20 + lead * 3, 45))
    return worth + _passives_worth(table, player.seat, plot) + len(plot.constants) * 10
