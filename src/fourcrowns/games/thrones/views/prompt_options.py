"""Each of a prompt's moves: its label, and the card, seat or title that it is about."""

from typing import Literal, cast

from typing_extensions import TypedDict

from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.english import sentence
from fourcrowns.games.thrones.language.word import A_CHOSEN_PLAYER
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import ZONES
from fourcrowns.games.thrones.rules.abilities.offers import ability_of, source_of
from fourcrowns.games.thrones.rules.abilities.resolution import current_step, search_pool
from fourcrowns.games.thrones.rules.abilities.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.actions.choices import picked_ref
from fourcrowns.games.thrones.rules.actions.entering import original_of
from fourcrowns.games.thrones.rules.actions.marshalling import (
    ambush_price,
    price_of,
    where_to_play_from,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import zone_of
from fourcrowns.games.thrones.rules.model.frames import CHOICE_FRAME
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_OPTION,
    ASK_PLOT,
    ASK_SEARCH,
    ASK_SHADOWS,
    CARD_MOVES,
    CHALLENGE_MOVES,
    FIRST_WAY,
    MARSHAL,
    MULLIGAN,
    NUMBER_MOVES,
    QUESTIONS,
    SEAT_MOVES,
    SECOND_WAY,
    TITLE_MOVES,
    USE,
    challenge_icon,
    challenge_seat,
    is_granted,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.vocabulary import HAND, SHADOW, SHADOWS, TITLES
from fourcrowns.games.thrones.rules.phases.setup import price_of_mulligan, setup_price
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.games.thrones.views.catalogue import ChallengeType
from fourcrowns.games.thrones.views.forecast import full_strengths
from fourcrowns.games.thrones.views.notation import piece_ref, spell
from fourcrowns.games.thrones.views.prompt_text import ways_text
from fourcrowns.games.thrones.views.reminders import TITLE_FACES

ZoneId = Literal[
    "play",
    "hand",
    "deck",
    "discard",
    "dead",
    "shadows",
    "plots",
    "used_plots",
    "removed",
    "held",
    "lifted",
    "stowed",
]


class PromptOption(TypedDict):
    move: str
    label: str
    """For a button. It never names a player: put the name of `seat` after it."""
    piece: str | None
    """The ref of the card in play that it is about."""
    card: str | None
    zone: ZoneId | None
    """Where that card is."""
    seat: int | None
    title: str | None
    challenge: ChallengeType | None
    cost: int | None
    """In gold; for an Ambush, in influence."""
    strengths: list[int] | None
    """For a challenge, the STR that could attack and the STR that could defend, bonuses counted."""


LABELS = {
    ("marshal", "done"): "End marshalling", ("challenge", "done"): "End challenges",
    ("setup", "done"): "Ready", ("attackers", "done"): "Attack", ("defenders", "done"): "Confirm",
    ("support", "done"): "Confirm", ("infamy", "done"): "Keep on House card",
    ("redirect", "yes"): "Redirect", ("redirect", "no"): "Let it stand",
    ("take-over", "yes"): "Take over", ("take-over", "no"): "Stay out",
    ("influence", "spend title"): "Use the Hand of the King", ("setup", "mulligan"): "Redraw hand",
}  # fmt: skip

VERB_LABELS = {
    "reveal": "Bring out {}", "place": "Place {}", "plot": "{}", "attack": "Attack with {}",
    "defend": "Defend with {}", "infamy": "Move power to {}", "spend": "Kneel {}",
    "attach": "Attach to {}", "naval": "Join with {}", "save": "Save {} with a duplicate",
    "ambush": "Ambush with {}", "desert": "Join the other side with {}",
}  # fmt: skip


def option_for(board: ThronesState, seat: int, move: int, compiled: CompiledSetup) -> PromptOption:
    spelling, kind = spell(board, seat, move, compiled.cards), QUESTIONS[board.question]
    option: PromptOption = {
        "move": spelling,
        "label": LABELS.get((kind, spelling), spelling.capitalize()),
        "piece": None,
        "card": None,
        "zone": None,
        "seat": None,
        "title": None,
        "challenge": None,
        "cost": None,
        "strengths": None,
    }
    if (kind, spelling) == ("setup", "done") and not board.players[seat].planned:
        option["label"] = "Place nothing"
    elif move == MULLIGAN and board.players[seat].mulliganed:
        price = compiled.cards[price_of_mulligan(board, board.players[seat])].name
        option["label"] = f"Remove {price} from the game to redraw"
    elif move in (FIRST_WAY, SECOND_WAY):
        option["label"] = sentence(ways_text(board, compiled)[move - FIRST_WAY])[:-1]
    elif SEAT_MOVES <= move < TITLE_MOVES:
        option["seat"] = move - SEAT_MOVES
        option["label"] = "First player:" if kind == "first-player" else "Choose"
    elif TITLE_MOVES <= move < CHALLENGE_MOVES:
        option["title"] = TITLES[move - TITLE_MOVES]
        option["label"] = TITLE_FACES[TITLES[move - TITLE_MOVES]][0]
    elif CHALLENGE_MOVES <= move < NUMBER_MOVES:
        icon, target = challenge_icon(move), challenge_seat(move)
        option["challenge"] = ICONS.name_of(icon)
        option["seat"] = target
        option["strengths"] = full_strengths(board, seat, target, icon)
        option["label"] = f"{spelling.split()[1].title()} against"
    elif NUMBER_MOVES <= move < CARD_MOVES:
        option["label"] = f"{move - NUMBER_MOVES} gold"
    elif board.question == ASK_OPTION:
        entry, ability = compiled.steps[current_step(board, board.stack[-1]).number]
        label = entry.option(move - CARD_MOVES, compiled, compiled.setting(ability))
        option["label"] = sentence(label)[:-1]
    elif move >= CARD_MOVES:
        _describe_card_move(board, seat, move, compiled, option)
    return option


def _describe_card_move(
    board: Board, seat: int, move: int, compiled: CompiledSetup, option: PromptOption
) -> None:
    slot, verb = slot_of(board.box, move), option["move"].split()[0]
    card = board.piece(slot).card if slot >= 0 else board.box.cards[subject_of(move)]
    entry = compiled.cards[card.number]
    option["card"] = entry.id
    option["piece"] = piece_ref(board.piece(slot), compiled.cards) if slot >= 0 else None
    option["zone"] = "play" if slot >= 0 else _zone(board, move)
    option["label"] = VERB_LABELS.get(verb, verb.title() + " {}").format(entry.name)
    if verb_of(move) >= USE and (len(card.triggered) > 1 or is_granted(board.box, move)):
        setting = compiled.setting(ability_of(board, move).number)
        effects = setting.ability.effects
        deed = effects[-1 if effects[0].supplies is A_CHOSEN_PLAYER else 0]
        option["label"] += f": {deed.english(setting)}"
    if verb == "marshal":
        option["cost"] = price_of(board, seat, card)
        if card.marks & SHADOW:
            option["label"] = f"Put {entry.name} into Shadows"
        elif original_of(board, seat, card, False) >= 0:
            option["label"] = f"Duplicate {entry.name}"
    elif verb in ("place", "reveal"):
        option["cost"] = (
            setup_price(board, card) if verb == "place" else price_to_emerge(board, card, seat)
        )
    elif verb == "ambush":
        option["cost"] = ambush_price(board, card)


def _zone(board: Board, move: int) -> ZoneId:
    frame, zone = board.stack[-1], HAND
    if board.question == ASK_PLOT:
        return "plots"
    if verb_of(move) >= USE:
        zone = zone_of(source_of(board, board.asked, move))
    elif verb_of(move) == MARSHAL:
        zone = zone_of(where_to_play_from(board, board.asked, subject_of(move)))
    elif board.question == ASK_SHADOWS:
        zone = SHADOWS
    elif board.question == ASK_SEARCH:
        zone = zone_of(picked_ref(board, search_pool(board, frame), move))
    elif frame.kind == CHOICE_FRAME:
        zone = zone_of(picked_ref(board, frame.pool, move))
    return cast(ZoneId, ZONES.name_of(zone))
