"""A seat's decision, with all that a board needs to put it."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.rules.actions.declaring import is_free_choice
from fourcrowns.games.thrones.rules.actions.titles import supports
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED
from fourcrowns.games.thrones.rules.model.frames import CHOICE_FRAME
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ATTACKERS,
    ASK_CHALLENGE,
    ASK_MARSHAL,
    ASK_SETUP,
    QUESTIONS,
    is_declaration,
)
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, CHARACTER, DEFENDING
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.games.thrones.views.forecast import (
    Forecast,
    forecast,
    strength_if_declared,
    would_count,
)
from fourcrowns.games.thrones.views.notation import PICK_VERBS, piece_ref, why_not
from fourcrowns.games.thrones.views.prompt_options import PromptOption, option_for
from fourcrowns.games.thrones.views.prompt_text import question_text, source_card

PromptKind = Literal[
    "action", "response", "save", "cancel", "shadows", "marshal", "setup", "plot", "first-player",
    "title", "challenge", "attackers", "redirect", "new-target", "stealth", "defenders", "support",
    "take-over", "claim", "deadly", "stand", "infamy", "influence", "host", "order", "subject",
    "cards", "search", "may", "either", "player", "number", "winner", "option",
]  # fmt: skip


class Prompt(TypedDict):
    kind: PromptKind
    text: str
    source: str | None
    """The card whose ability is being carried out, or may be cancelled."""
    options: list[PromptOption]
    picked: list[str]
    """Refs or card ids chosen so far."""
    least: int
    most: int
    """With `least`, how many cards are chosen in all. Both are 0 unless cards are being picked."""
    run: bool
    """Any picks within those bounds may be sent one after another, and then `done`."""
    strengths: dict[str, int]
    """In such a run, the STR that each character would have as the only one declared, by ref."""
    forecast: Forecast | None
    """In such a run, once enough are picked."""
    uncounted: list[str]
    """In such a run, the characters that would add no STR to those picked so far, by ref."""
    barred: dict[str, str]
    """Why a card in hand cannot be paid for, or a character declared, by its id or ref."""
    supported: int | None
    """When a challenge is chosen, the rival whom this seat's title supports and may not attack."""


def prompt_for(board: ThronesState, seat: int, compiled: CompiledSetup) -> Prompt | None:
    if seat not in board.to_act():
        return None
    frame, moves = board.stack[-1], board.moves(seat)
    choosing = frame.kind == CHOICE_FRAME
    least, most = (frame.least, frame.count) if choosing else (0, 0)
    source = source_card(board, compiled)
    picked = [_ref(board, ref, compiled) for ref in frame.picks] if choosing else []
    options = [option_for(board, seat, move, compiled) for move in moves]
    declaring = is_declaration(board.question)
    able = sorted({*frame.pool, *frame.picks}) if declaring else []
    role = ATTACKING if board.question == ASK_ATTACKERS else DEFENDING
    return {
        "kind": QUESTIONS[board.question],
        "text": question_text(board, seat, moves, compiled),
        "source": source.id if source else None,
        "options": options,
        "picked": picked + [compiled.cards[number].id for number in board.players[seat].planned],
        "least": least,
        "most": most,
        "run": declaring and is_free_choice(frame),
        "strengths": {
            _ref(board, slot, compiled): strength_if_declared(board, slot, role) for slot in able
        },
        "forecast": forecast(board, seat, compiled) if declaring else None,
        "uncounted": [
            _ref(board, slot, compiled)
            for slot in able
            if not would_count(board, slot, frame.picks, role)
        ],
        "barred": _barred(board, seat, compiled, {option["move"] for option in options}),
        "supported": _supported(board, seat) if board.question == ASK_CHALLENGE else None,
    }


def _supported(board: Board, seat: int) -> int | None:
    return next((other for other in range(board.seats) if supports(board, seat, other)), None)


def _barred(board: Board, seat: int, compiled: CompiledSetup, legal: set[str]) -> dict[str, str]:
    if is_declaration(board.question):
        mine = [p for p in board.pieces if p.controller == seat and p.kind == CHARACTER]
        names = [piece_ref(piece, compiled.cards) for piece in mine]
    elif board.question in (ASK_SETUP, ASK_MARSHAL):
        names = [compiled.cards[number].id for number in board.players[seat].hand]
    else:
        return {}
    verb = PICK_VERBS.get(board.question, "marshal")
    return {
        name: reason
        for name in names
        if f"{verb} {name}" not in legal
        and (reason := why_not(board, seat, f"{verb} {name}", compiled.cards))
    }


def _ref(board: Board, ref: int, compiled: CompiledSetup) -> str:
    piece = board.piece(ref)
    return piece_ref(piece, compiled.cards) if ref < PILED else compiled.cards[piece.card.number].id
