"""A card in play, as everyone sees it."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.catalogue import CardType, ChallengeType
from fourcrowns.games.thrones.notation import piece_ref
from fourcrowns.games.thrones.rules.cards import Piece
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    CARD_RULES,
    CHARACTER,
    CRESTS,
    ICONS,
    KEYWORDS,
    MARKS,
    NAVAL_SHIFT,
    NONE,
    PLAY,
    TYPES,
)
from fourcrowns.games.thrones.wording import CARD_RULE_WORDS


class PieceView(TypedDict):
    """A card in play, with its present numbers."""

    ref: str
    card: str
    type: CardType
    owner: int
    controller: int
    kneeling: bool
    power: int
    gold: int
    strength: int | None
    icons: list[ChallengeType]
    naval: list[ChallengeType]
    crests: list[str]
    keywords: list[str]
    notes: list[str]
    """Rules that are laid on it, in words: "cannot defend"."""
    blank: bool
    duplicates: int
    host: str | None
    role: Literal["attacker", "defender"] | None
    bypassed: bool
    doomed: bool
    """It will leave play unless it is saved."""
    leaving: bool
    """It is moribund."""
    unimplemented: bool


def piece_view(table: Table, piece: Piece, boxer: Boxer) -> PieceView:
    entry = boxer.cards[piece.card.number]
    return {
        "ref": piece_ref(piece, boxer.cards),
        "card": entry.id,
        "type": TYPES[int(piece.kind).bit_length() - 1],
        "owner": piece.card.owner,
        "controller": piece.controller,
        "kneeling": piece.kneeling,
        "power": piece.power,
        "gold": piece.gold,
        "strength": piece.strength if piece.kind == CHARACTER else None,
        "icons": _named(piece.marks, ICONS),
        "naval": _named(piece.marks >> NAVAL_SHIFT & piece.marks, ICONS),
        "crests": _named(piece.marks, CRESTS),
        "keywords": _named(piece.marks, KEYWORDS),
        "notes": [CARD_RULE_WORDS[rule] for rule in _named(piece.marks, CARD_RULES)],
        "blank": piece.blank,
        "duplicates": len(piece.duplicates),
        "host": None if piece.host == NONE else piece_ref(table.piece(piece.host), boxer.cards),
        "role": "attacker" if piece.role == ATTACKING else "defender" if piece.role else None,
        "bypassed": piece.bypassed,
        "doomed": piece.doom != PLAY,
        "leaving": piece.fate != PLAY,
        "unimplemented": entry.unimplemented,
    }


def _named(marks: int, names: Sequence[str]) -> list[Any]:
    marks >>= MARKS.index(names[0])
    return [name for bit, name in enumerate(names) if marks >> bit & 1]
