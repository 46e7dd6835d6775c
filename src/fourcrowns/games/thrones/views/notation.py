"""How moves are spelt, and why one was refused."""

from collections.abc import Sequence

from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.rules.actions.combat import (
    can_attack,
    can_defend,
    challenges_left,
    intimidation_bar,
    is_intimidated,
    possible_attackers,
)
from fourcrowns.games.thrones.rules.actions.entering import BLOCKED, original_of
from fourcrowns.games.thrones.rules.actions.gold import can_pay_fee, fee_for
from fourcrowns.games.thrones.rules.actions.marshalling import price_of
from fourcrowns.games.thrones.rules.actions.titles import supports
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ATTACKERS,
    ASK_CHALLENGE,
    ASK_CLAIM,
    ASK_DEADLY,
    ASK_DEFENDERS,
    ASK_HOST,
    ASK_INFAMY,
    ASK_INFLUENCE,
    ASK_MARSHAL,
    ASK_OPTION,
    ASK_ORDER,
    ASK_PLOT,
    ASK_SETUP,
    ASK_SHADOWS,
    ASK_STAND,
    ASK_STEALTH,
    ASK_SUPPORT,
    CARD_MOVES,
    CHALLENGE_MOVES,
    DESERT,
    DONE,
    FIRST_WAY,
    MARSHAL,
    MAX_TRIGGERED,
    MULLIGAN,
    NO,
    NUMBER_MOVES,
    PASS,
    PICK,
    SAIL,
    SEAT_MOVES,
    SECOND_WAY,
    SPEND_TITLE,
    TITLE_MOVES,
    USE,
    YES,
    challenge_icon,
    challenge_seat,
    is_declaration,
    is_granted,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    CANNOT_ATTACK,
    CANNOT_DEFEND,
    CHARACTER,
    EVENT,
    HAND,
    JOUST,
    LIMITED,
    SHADOW,
    TITLES,
    tallied,
)
from fourcrowns.games.thrones.rules.phases.setup import setup_gold, setup_price
from fourcrowns.games.thrones.rules.queries.totals import participants, spendable_gold

WORDS = {
    PASS: "pass", DONE: "done", YES: "yes", NO: "no", MULLIGAN: "mulligan",
    FIRST_WAY: "option 1", SECOND_WAY: "option 2", SPEND_TITLE: "spend title",
}  # fmt: skip

PICK_VERBS = {
    ASK_SHADOWS: "reveal", ASK_SETUP: "place", ASK_PLOT: "plot", ASK_ATTACKERS: "attack",
    ASK_STEALTH: "bypass", ASK_DEFENDERS: "defend", ASK_SUPPORT: "defend", ASK_CLAIM: "kill",
    ASK_DEADLY: "kill", ASK_STAND: "stand", ASK_INFAMY: "infamy", ASK_INFLUENCE: "spend",
    ASK_HOST: "attach", ASK_ORDER: "resolve",
}  # fmt: skip


def piece_ref(piece: Piece, cards: Sequence[CardEntry]) -> str:
    """It stays the same for as long as the card is in play."""
    return f"{cards[piece.card.number].id}#{piece.slot}"


def spell(board: Board, seat: int, move: int, cards: Sequence[CardEntry]) -> str:
    if move < SEAT_MOVES:
        return WORDS[move]
    if move < TITLE_MOVES:
        return f"seat {move - SEAT_MOVES}"
    if move < CHALLENGE_MOVES:
        return f"title {TITLES[move - TITLE_MOVES]}"
    if move < NUMBER_MOVES:
        return f"challenge {ICONS.name_of(challenge_icon(move))} {challenge_seat(move)}"
    if move < CARD_MOVES:
        return f"pay {move - NUMBER_MOVES}"
    if board.question == ASK_OPTION:
        return f"option {move - CARD_MOVES + 1}"
    verb, slot = verb_of(move), slot_of(board.box, move)
    if is_granted(board.box, move):
        return f"use {piece_ref(board.piece(slot), cards)} {MAX_TRIGGERED + verb - USE + 1}"
    if slot >= 0:
        card, name = board.piece(slot).card, piece_ref(board.piece(slot), cards)
    else:
        card = board.box.cards[subject_of(move)]
        name = cards[card.number].id + ("" if card.owner == seat else f"@{card.owner}")
    if verb == DESERT and slot >= 0 and board.question <= ASK_MARSHAL:
        return f"desert {name}"
    if verb == PICK:
        return f"{PICK_VERBS.get(board.question, 'choose')} {name}"
    if verb >= USE:
        plays = card.kind == EVENT and card.triggered[verb - USE].zone == HAND
        which = f" {verb - USE + 1}" if len(card.triggered) > 1 else ""
        return f"{'play' if plays else 'use'} {name}{which}"
    if slot >= 0:
        return f"{'naval' if verb == SAIL else 'save'} {name}"
    return f"{'marshal' if verb == MARSHAL else 'ambush'} {name}"


def why_not(board: Board, seat: int, move: str, cards: Sequence[CardEntry]) -> str | None:
    verb, name, *rest = [*move.split(), "", ""]
    player, question = board.players[seat], board.question
    if verb == "challenge" and question == ASK_CHALLENGE and name in ICONS:
        return _why_not_challenge(board, player, ICONS[name].number, rest[0])
    for piece in board.pieces:
        if piece_ref(piece, cards) == name and verb == PICK_VERBS.get(question):
            return _why_not_declare(board, seat, piece) if is_declaration(question) else None
    if verb in ("marshal", "place", "ambush", "play"):
        held = [number for number in player.hand if cards[number].id == name]
        if not held:
            return "that card is not in your hand"
        return _why_not_play(board, player, verb, board.box.cards[held[0]])
    return None


def _why_not_challenge(board: Board, player: Player, icon: int, target: str) -> str | None:
    if not challenges_left(board, player, icon):
        return "you have already made that challenge this round"
    if not possible_attackers(board, player.seat, icon):
        return "you have no standing character that can attack with that icon"
    if tallied(player.tolls, icon) > spendable_gold(board, player.seat):
        return "you cannot pay the gold that it takes"
    for other in range(board.seats):
        if str(other) == target and other != player.seat:
            if supports(board, player.seat, other):
                return "your title supports theirs"
            return "an effect forbids that challenge"
    return None


def _why_not_declare(board: Board, seat: int, piece: Piece) -> str | None:
    icon, attacking = board.challenge.icon, board.question == ASK_ATTACKERS
    if piece.controller != seat or piece.kind != CHARACTER:
        return "that is not one of your characters"
    if piece.slot in board.stack[-1].picks:
        return "it is already chosen"
    if piece.kneeling and not (can_attack if attacking else can_defend)(piece, icon):
        return "it is kneeling"
    if not piece.marks & icon:
        return f"it has no {ICONS.name_of(icon)} icon"
    if piece.marks & (CANNOT_ATTACK if attacking else CANNOT_DEFEND):
        return f"it cannot {'attack' if attacking else 'defend'}"
    if not can_pay_fee(board, piece, sum(fee_for(board, slot) for slot in board.stack[-1].picks)):
        return "you cannot pay the gold that its attachment demands"
    if piece.bypassed:
        return "it was bypassed by Stealth"
    if is_intimidated(board, piece, intimidation_bar(board)):
        return "it is weaker than an attacker with Intimidate"
    if attacking or not participants(board, ATTACKING, JOUST):
        return "an effect forbids it"
    return "only one character may defend against Joust"


def _why_not_play(board: Board, player: Player, verb: str, card: Card) -> str | None:
    if verb == "play" and card.kind == EVENT:
        return "this is not its moment, or its cost or target is lacking"
    if verb == "place" and board.question == ASK_SETUP:
        if setup_price(board, card) > setup_gold(board, player):
            return (
                f"it costs {setup_price(board, card)} and you have {setup_gold(board, player)} left"
            )
        return "setup takes characters, locations and Setup attachments: one Limited, no duplicates"
    if verb != "marshal":
        return None
    if board.question != ASK_MARSHAL:
        return "cards are marshalled in your own marshalling turn"
    if not card.marks & SHADOW:
        if card.kind == EVENT:
            return "an event is played at its own moment, not marshalled"
        if original_of(board, player.seat, card, False) == BLOCKED:
            return "it is unique, and a copy is dead or in play elsewhere"
        if card.marks & LIMITED and player.played_limited:
            return "you have already played a Limited card this round"
    if price_of(board, player.seat, card) > (gold := spendable_gold(board, player.seat)):
        return f"it costs {price_of(board, player.seat, card)} gold and you have {gold}"
    return "there is nothing that it can attach to"
