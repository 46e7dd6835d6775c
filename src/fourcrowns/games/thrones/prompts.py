"""A seat's decision, with all that a board needs to put it."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.forecast import strength_if_declared
from fourcrowns.games.thrones.notation import PICK_VERBS, piece_ref, why_not
from fourcrowns.games.thrones.prompt_options import PromptOption, option_for
from fourcrowns.games.thrones.prompt_text import question_text, source_card
from fourcrowns.games.thrones.rules.cards import PILED
from fourcrowns.games.thrones.rules.frames import CHOICE_FRAME
from fourcrowns.games.thrones.rules.moves import (
    ASK_ATTACKERS,
    ASK_MARSHAL,
    ASK_SETUP,
    QUESTIONS,
    is_declaration,
)
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import ATTACKING, CHARACTER, DEFENDING

PromptKind = Literal[
    "action", "response", "save", "cancel", "shadows", "marshal", "setup", "plot", "first-player",
    "title", "challenge", "attackers", "redirect", "new-target", "stealth", "defenders", "support",
    "take-over", "claim", "deadly", "stand", "infamy", "influence", "host", "order", "subject",
    "cards", "search", "may", "either", "player", "number", "winner",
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
    barred: dict[str, str]
    """Why a card in hand cannot be paid for, or a character declared, by its id or ref."""


def prompt_for(table: Struggle, seat: int, boxer: Boxer) -> Prompt | None:
    if seat not in table.to_act():
        return None
    frame, moves = table.stack[-1], table.moves(seat)
    choosing = frame.kind == CHOICE_FRAME
    least, most = (frame.least, frame.count) if choosing else (0, 0)
    source = source_card(table, boxer)
    picked = [_ref(table, ref, boxer) for ref in frame.picks] if choosing else []
    options = [option_for(table, seat, move, boxer) for move in moves]
    return {
        "kind": QUESTIONS[table.question],
        "text": question_text(table, seat, moves, boxer),
        "source": source.id if source else None,
        "options": options,
        "picked": picked + [boxer.cards[number].id for number in table.players[seat].planned],
        "least": least,
        "most": most,
        "run": is_declaration(table.question),
        "strengths": _strengths(table, boxer),
        "barred": _barred(table, seat, boxer, {option["move"] for option in options}),
    }


def _strengths(table: Struggle, boxer: Boxer) -> dict[str, int]:
    if not is_declaration(table.question):
        return {}
    frame = table.stack[-1]
    role = ATTACKING if table.question == ASK_ATTACKERS else DEFENDING
    return {
        _ref(table, slot, boxer): strength_if_declared(table, slot, role)
        for slot in sorted({*frame.pool, *frame.picks})
    }


def _barred(table: Table, seat: int, boxer: Boxer, legal: set[str]) -> dict[str, str]:
    if is_declaration(table.question):
        mine = [p for p in table.pieces if p.controller == seat and p.kind == CHARACTER]
        names = [piece_ref(piece, boxer.cards) for piece in mine]
    elif table.question in (ASK_SETUP, ASK_MARSHAL):
        names = [boxer.cards[number].id for number in table.players[seat].hand]
    else:
        return {}
    verb = PICK_VERBS.get(table.question, "marshal")
    return {
        name: reason
        for name in names
        if f"{verb} {name}" not in legal
        and (reason := why_not(table, seat, f"{verb} {name}", boxer.cards))
    }


def _ref(table: Table, ref: int, boxer: Boxer) -> str:
    piece = table.piece(ref)
    return piece_ref(piece, boxer.cards) if ref < PILED else boxer.cards[piece.card.number].id
