"""What a seat may see. Cards are named by catalogue id, and those in play also by a ref."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any, Literal, cast

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.ability_model import AmountEntry
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import change_text, deed_text, sentence
from fourcrowns.games.thrones.catalogue import CardType, ChallengeType, HouseId
from fourcrowns.games.thrones.notation import piece_ref
from fourcrowns.games.thrones.prompts import Prompt, prompt_for
from fourcrowns.games.thrones.rules.cards import Piece, card_of, zone_of
from fourcrowns.games.thrones.rules.combat import challenges_left, side_strength
from fourcrowns.games.thrones.rules.frames import PLOTS_FRAME, Lasting
from fourcrowns.games.thrones.rules.moves import ASK_SUPPORT
from fourcrowns.games.thrones.rules.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    CARD_RULES,
    CHARACTER,
    CRESTS,
    DEFENDING,
    HAND,
    HOUSES,
    ICONS,
    KEYWORDS,
    MARKS,
    NAVAL_SHIFT,
    NONE,
    PHASES,
    PLAY,
    SEASONS,
    SHADOWS,
    TITLES,
    TYPES,
)
from fourcrowns.games.thrones.rules.titles import title_strength
from fourcrowns.games.thrones.rules.totals import (
    claim_value,
    dominance_total,
    total_income,
    total_influence,
    total_initiative,
    total_power,
)
from fourcrowns.games.thrones.wording import CARD_RULE_WORDS

PhaseId = Literal[
    "setup", "plot", "draw", "marshalling", "challenges", "dominance", "standing", "taxation"
]


class PieceView(TypedDict):
    """A card in play, with its present numbers."""

    ref: str
    card: str
    type: CardType
    owner: int
    controller: int
    kneeling: bool
    power: int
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


class PlayerView(TypedDict):
    house: HouseId
    power: int
    """In all."""
    house_power: int
    gold: int
    income: int
    initiative: int
    claim: int
    influence: int
    """That could be spent now."""
    dominance: int
    title: str | None
    title_used: bool
    plot: str | None
    plots: list[str]
    used_plots: list[str]
    agenda: str | None
    hand_size: int
    known_hand: list[str]
    """Cards that everyone has seen go there."""
    deck_size: int
    known_top: list[str]
    """From the top down, as far as this viewer knows."""
    shadows_size: int
    known_shadows: list[str]
    discard: list[str]
    """Oldest first, as is `dead`."""
    dead: list[str]
    challenges_left: list[ChallengeType]
    """A type is listed once for each that may still be initiated this round."""
    played_limited: bool
    choosing: bool
    """Still to choose a setup or a plot."""


class ChallengeView(TypedDict):
    type: ChallengeType
    attacker: int
    target: int
    """Who pays the claim."""
    defender: int
    """The target, or a supporter who defends for them or is deciding whether to."""
    attack: int
    """Running STR, with titles and Intimidate counted; fixed once `decided`."""
    defence: int
    attack_bonus: int
    """What a title adds to that side once it has a participant."""
    defence_bonus: int
    claim: int
    decided: bool
    winner: int | None


class LastingView(TypedDict):
    card: str
    """Whose ability it came from."""
    text: str
    piece: str | None
    seat: int | None


class ThronesView(TypedDict):
    round: int
    """0 during setup."""
    phase: PhaseId
    season: Literal["neither", "summer", "winter"]
    first: int | None
    active: int | None
    """Whose marshalling or challenges turn it is."""
    players: list[PlayerView]
    pieces: list[PieceView]
    """Oldest first. Revealed plots, agendas and events being played are here too."""
    challenge: ChallengeView | None
    lasting: list[LastingView]
    free_titles: list[str]
    hand: list[str] | None
    shadows: list[str] | None
    planned: list[str]
    """This seat's face-down setup cards or plot. They are still in `hand` or `plots` too."""
    always_ask: bool
    prompt: Prompt | None


def view(table: Struggle, seat: int, boxer: Boxer) -> ThronesView:
    me = None if seat == NOBODY else table.players[seat]
    free = [title for n, title in enumerate(TITLES) if not table.titles_taken >> n & 1]
    in_first_plots = table.round == 1 and any(f.kind == PLOTS_FRAME for f in table.stack)
    return {
        "round": table.round,
        "phase": PHASES[table.phase],
        "season": SEASONS[table.season],
        "first": None if table.round == 0 or in_first_plots else table.first,
        "active": _seat(table.active),
        "players": [_player(table, player, seat, boxer) for player in table.players],
        "pieces": [_piece(table, piece, boxer) for piece in table.pieces],
        "challenge": _challenge(table) if table.challenge.icon else None,
        "lasting": [_lasting(table, lasting, boxer) for lasting in table.lasting],
        "free_titles": free if table.seats > 2 else [],
        "hand": _ids(me.hand, boxer) if me else None,
        "shadows": _ids(me.shadows, boxer) if me else None,
        "planned": _ids(me.planned, boxer) if me else [],
        "always_ask": bool(me and me.decklist.always_asked),
        "prompt": prompt_for(table, seat, boxer),
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _ids(cards: Iterable[int], boxer: Boxer) -> list[str]:
    return [boxer.cards[card].id for card in cards]


def _named(marks: int, names: Sequence[str]) -> list[Any]:
    marks >>= MARKS.index(names[0])
    return [name for bit, name in enumerate(names) if marks >> bit & 1]


def _piece(table: Table, piece: Piece, boxer: Boxer) -> PieceView:
    entry = boxer.cards[piece.card.number]
    return {
        "ref": piece_ref(piece, boxer.cards),
        "card": entry.id,
        "type": TYPES[int(piece.kind).bit_length() - 1],
        "owner": piece.card.owner,
        "controller": piece.controller,
        "kneeling": piece.kneeling,
        "power": piece.power,
        "strength": piece.strength if piece.kind == CHARACTER else None,
        "icons": _named(piece.marks, ICONS),
        "naval": _named(piece.marks >> NAVAL_SHIFT & piece.marks, ICONS),
        "crests": _named(piece.marks, CRESTS),
        "keywords": _named(piece.marks, KEYWORDS),
        "notes": [CARD_RULE_WORDS[rule] for rule in _named(piece.marks, CARD_RULES)]
        + [f"holds {piece.gold} gold"] * bool(piece.gold),
        "blank": piece.blank,
        "duplicates": len(piece.duplicates),
        "host": None if piece.host == NONE else piece_ref(table.piece(piece.host), boxer.cards),
        "role": "attacker" if piece.role == ATTACKING else "defender" if piece.role else None,
        "bypassed": piece.bypassed,
        "doomed": piece.doom != PLAY,
        "leaving": piece.fate != PLAY,
        "unimplemented": entry.unimplemented,
    }


def _player(table: Table, player: Player, viewer: int, boxer: Boxer) -> PlayerView:
    seat, deck = player.seat, player.decklist
    sight = EVERYONE if viewer == NOBODY else 1 << viewer
    known = len(list(takewhile(lambda seen: seen & sight == sight, reversed(player.seen))))
    left = [icon for n, icon in enumerate(ICONS) for _ in range(challenges_left(player, 1 << n))]

    def shown(zone: int) -> list[str]:
        return _ids((card_of(ref) for ref in player.shown if zone_of(ref) == zone), boxer)

    return {
        "house": HOUSES[int(deck.house).bit_length() - 1] if deck.house else "neutral",
        "power": total_power(table, seat),
        "house_power": player.power,
        "gold": player.gold,
        "income": total_income(table, seat),
        "initiative": total_initiative(table, seat),
        "claim": claim_value(table, seat),
        "influence": total_influence(table, seat),
        "dominance": dominance_total(table, seat),
        "title": None if player.title == NONE else TITLES[player.title],
        "title_used": player.used_title,
        "plot": None if player.plot == NONE else boxer.cards[player.plot].id,
        "plots": _ids(player.plots, boxer),
        "used_plots": _ids(player.used_plots, boxer),
        "agenda": None if deck.agenda == NONE else boxer.cards[deck.agenda].id,
        "hand_size": len(player.hand),
        "known_hand": shown(HAND),
        "deck_size": len(player.deck),
        "known_top": _ids(player.deck[::-1][:known], boxer),
        "shadows_size": len(player.shadows),
        "known_shadows": shown(SHADOWS),
        "discard": _ids(player.discard, boxer),
        "dead": _ids(player.dead, boxer),
        "challenges_left": cast(list[ChallengeType], left),
        "played_limited": player.played_limited,
        "choosing": player.owes,
    }


def _challenge(table: Table) -> ChallengeView:
    challenge, decided = table.challenge, table.challenge.decided
    offered = table.question == ASK_SUPPORT and table.asked != NOBODY
    defender = table.asked if offered else challenge.defender
    return {
        "type": ICONS[challenge.icon >> 1],
        "attacker": challenge.attacker,
        "target": challenge.target,
        "defender": defender,
        "attack": challenge.attack if decided else side_strength(table, ATTACKING),
        "defence": challenge.defence if decided else side_strength(table, DEFENDING),
        "attack_bonus": title_strength(table.players[challenge.attacker].title, challenge.icon),
        "defence_bonus": title_strength(table.players[defender].title, challenge.icon),
        "claim": claim_value(table, challenge.attacker),
        "decided": decided,
        "winner": _seat(challenge.winner),
    }


def _lasting(table: Table, lasting: Lasting, boxer: Boxer) -> LastingView:
    on_piece = lasting.slot != NONE
    return {
        "card": boxer.cards[table.box.abilities[lasting.ability].card].id,
        "text": sentence(lasting_text(boxer, lasting.step.number, lasting.amount)),
        "piece": piece_ref(table.piece(lasting.slot), boxer.cards) if on_piece else None,
        "seat": None if on_piece else lasting.them,
    }


def lasting_text(boxer: Boxer, number: int, amount: int) -> str:
    step, ability = boxer.steps[number]
    if step.do == "modify":
        return change_text(step, amount) + ("" if step.until == "game" else f" this {step.until}")
    if step.amount:
        step = step.model_copy(update={"amount": AmountEntry.model_construct(plus=amount)})
    card = boxer.cards[boxer.box.abilities[ability].card]
    if step.do == "ward":
        return f"is guarded by {card.name} this {step.until}"
    text = deed_text(step, boxer.abilities[ability], card.type)
    if step.do in ("levy", "bar_challenge"):  # whoever reads this is not the card's "you"
        return text.replace("this card", card.name).replace(" you ", f" {card.name}'s player ")
    return text
