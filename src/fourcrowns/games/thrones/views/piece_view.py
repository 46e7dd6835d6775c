"""A card in play, as everyone sees it."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.text import ability_text
from fourcrowns.games.thrones.language.words.marks import CARD_RULES, CRESTS, ICONS, KEYWORDS
from fourcrowns.games.thrones.language.words.terms import TYPES
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    CHARACTER,
    NAVAL_SHIFT,
    NONE,
    PLAY,
    TITLE_CARD,
)
from fourcrowns.games.thrones.views.catalogue import CardType, ChallengeType
from fourcrowns.games.thrones.views.notation import piece_ref


class PieceView(TypedDict):
    """A card in play, with its present numbers."""

    ref: str
    card: str
    type: CardType
    """A card that has become a title is shown as an agenda, with a note."""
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


def piece_view(board: Board, piece: Piece, compiled: CompiledSetup) -> PieceView:
    entry = compiled.cards[piece.card.number]
    return {
        "ref": piece_ref(piece, compiled.cards),
        "card": entry.id,
        "type": "agenda" if piece.kind == TITLE_CARD else TYPES.name_of(piece.kind),
        "owner": piece.card.owner,
        "controller": piece.controller,
        "kneeling": piece.kneeling,
        "power": piece.power,
        "gold": piece.gold + piece.tokens,
        "strength": piece.strength if piece.kind == CHARACTER else None,
        "icons": ICONS.names_in(piece.marks),
        "naval": ICONS.names_in(piece.marks >> NAVAL_SHIFT & piece.marks),
        "crests": CRESTS.names_in(piece.marks),
        "keywords": KEYWORDS.names_in(piece.marks),
        "notes": ["is a title"] * (piece.kind == TITLE_CARD)
        + [CARD_RULES[rule].english for rule in CARD_RULES.names_in(piece.marks)]
        + [
            f"has “{ability_text(compiled.abilities[each.number], 'character')}”"
            for each in piece.granted
        ],
        "blank": piece.blank,
        "duplicates": len(piece.duplicates),
        "host": None if piece.host == NONE else piece_ref(board.piece(piece.host), compiled.cards),
        "role": "attacker" if piece.role == ATTACKING else "defender" if piece.role else None,
        "bypassed": piece.bypassed,
        "doomed": piece.doom != PLAY,
        "leaving": piece.fate != PLAY,
        "unimplemented": entry.unimplemented,
    }
