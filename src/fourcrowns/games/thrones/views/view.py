"""What a seat may see. Cards are named by catalogue id, and those in play also by a ref."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.english import sentence
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import PHASES, SEASONS
from fourcrowns.games.thrones.rules.actions.combat import side_strength
from fourcrowns.games.thrones.rules.actions.titles import strength_by_title
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import PLOTS_FRAME, Lasting
from fourcrowns.games.thrones.rules.model.moves import ASK_SUPPORT
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, DEFENDING, NONE, TITLES
from fourcrowns.games.thrones.rules.queries.totals import claim_value
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.games.thrones.views.catalogue import ChallengeType
from fourcrowns.games.thrones.views.notation import piece_ref
from fourcrowns.games.thrones.views.piece_view import PieceView, piece_view
from fourcrowns.games.thrones.views.player_view import PlayerView, card_ids, player_view
from fourcrowns.games.thrones.views.prompts import Prompt, prompt_for

PhaseId = Literal[
    "setup",
    "plot",
    "draw",
    "marshalling",
    "challenges",
    "dominance",
    "standing",
    "taxation",
    "epic",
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
    season: Literal["neither", "summer", "winter", "both"]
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


def view(board: ThronesState, seat: int, compiled: CompiledSetup) -> ThronesView:
    me = None if seat == NOBODY else board.players[seat]
    free = [title for n, title in enumerate(TITLES) if not board.titles_taken >> n & 1]
    in_first_plots = board.round == 1 and any(f.kind == PLOTS_FRAME for f in board.stack)
    return {
        "round": board.round,
        "phase": PHASES.name_of(board.phase),
        "season": SEASONS.name_of(board.present_season()),
        "first": None if board.round == 0 or in_first_plots else board.first,
        "active": _seat(board.active),
        "players": [player_view(board, player, seat, compiled) for player in board.players],
        "pieces": [piece_view(board, piece, compiled) for piece in board.pieces],
        "challenge": _challenge(board) if board.challenge.icon else None,
        "lasting": [_lasting(board, lasting, compiled) for lasting in board.lasting],
        "free_titles": free if board.seats > 2 else [],
        "hand": card_ids(me.hand, compiled) if me else None,
        "shadows": card_ids(me.shadows, compiled) if me else None,
        "planned": card_ids(me.planned, compiled) if me else [],
        "always_ask": bool(me and me.decklist.always_asked),
        "prompt": prompt_for(board, seat, compiled),
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _challenge(board: Board) -> ChallengeView:
    challenge, decided = board.challenge, board.challenge.decided
    offered = board.question == ASK_SUPPORT and board.asked != NOBODY
    defender = board.asked if offered else challenge.defender
    return {
        "type": ICONS.name_of(challenge.icon),
        "attacker": challenge.attacker,
        "target": challenge.target,
        "defender": defender,
        "attack": challenge.attack if decided else side_strength(board, ATTACKING),
        "defence": challenge.defence if decided else side_strength(board, DEFENDING),
        "attack_bonus": strength_by_title(board.players[challenge.attacker], challenge.icon),
        "defence_bonus": strength_by_title(board.players[defender], challenge.icon),
        "claim": claim_value(board, challenge.attacker),
        "decided": decided,
        "winner": _seat(challenge.winner),
    }


def _lasting(board: Board, lasting: Lasting, compiled: CompiledSetup) -> LastingView:
    on_piece = lasting.slot != NONE
    return {
        "card": compiled.cards[board.box.abilities[lasting.ability].card].id,
        "text": sentence(compiled.lasting_english(lasting.step.number, lasting.amount)),
        "piece": piece_ref(board.piece(lasting.slot), compiled.cards) if on_piece else None,
        "seat": None if on_piece else lasting.them,
    }
