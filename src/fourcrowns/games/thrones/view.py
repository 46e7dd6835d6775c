"""What a seat may see. Cards are named by catalogue id, and those in play also by a ref."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import sentence
from fourcrowns.games.thrones.catalogue import ChallengeType
from fourcrowns.games.thrones.lasting_text import lasting_text
from fourcrowns.games.thrones.notation import piece_ref
from fourcrowns.games.thrones.piece_view import PieceView, piece_view
from fourcrowns.games.thrones.player_view import PlayerView, card_ids, player_view
from fourcrowns.games.thrones.prompts import Prompt, prompt_for
from fourcrowns.games.thrones.rules.combat import side_strength
from fourcrowns.games.thrones.rules.frames import PLOTS_FRAME, Lasting
from fourcrowns.games.thrones.rules.moves import ASK_SUPPORT
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    DEFENDING,
    ICONS,
    NONE,
    PHASES,
    SEASONS,
    TITLES,
)
from fourcrowns.games.thrones.rules.titles import title_strength
from fourcrowns.games.thrones.rules.totals import (
    claim_value,
)

PhaseId = Literal[
    "setup", "plot", "draw", "marshalling", "challenges", "dominance", "standing", "taxation"
]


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
        "players": [player_view(table, player, seat, boxer) for player in table.players],
        "pieces": [piece_view(table, piece, boxer) for piece in table.pieces],
        "challenge": _challenge(table) if table.challenge.icon else None,
        "lasting": [_lasting(table, lasting, boxer) for lasting in table.lasting],
        "free_titles": free if table.seats > 2 else [],
        "hand": card_ids(me.hand, boxer) if me else None,
        "shadows": card_ids(me.shadows, boxer) if me else None,
        "planned": card_ids(me.planned, boxer) if me else [],
        "always_ask": bool(me and me.decklist.always_asked),
        "prompt": prompt_for(table, seat, boxer),
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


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
