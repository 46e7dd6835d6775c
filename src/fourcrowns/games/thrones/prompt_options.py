"""Each of a prompt's moves: its label, and the card, seat or title that it is about."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import sentence, step_text
from fourcrowns.games.thrones.catalogue import ChallengeType
from fourcrowns.games.thrones.forecast import full_strengths
from fourcrowns.games.thrones.notation import piece_ref, spell
from fourcrowns.games.thrones.prompt_text import ways_text
from fourcrowns.games.thrones.rules.abilities import ability_of
from fourcrowns.games.thrones.rules.cards import zone_of
from fourcrowns.games.thrones.rules.choices import picked_ref
from fourcrowns.games.thrones.rules.entering import original_of
from fourcrowns.games.thrones.rules.frames import CHOICE_FRAME
from fourcrowns.games.thrones.rules.marshalling import price_of
from fourcrowns.games.thrones.rules.moves import (
    ASK_PLOT,
    ASK_SEARCH,
    ASK_SHADOWS,
    CARD_MOVES,
    CHALLENGE_MOVES,
    FIRST_WAY,
    NUMBER_MOVES,
    QUESTIONS,
    SEAT_MOVES,
    SECOND_WAY,
    TITLE_MOVES,
    USE,
    challenge_icon,
    challenge_seat,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.resolution import search_pool
from fourcrowns.games.thrones.rules.setup import setup_price
from fourcrowns.games.thrones.rules.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    HAND,
    ICONS,
    SHADOW,
    SHADOWS,
    TITLES,
    ZONES,
)
from fourcrowns.games.thrones.wording import TITLE_FACES

ZoneId = Literal["play", "hand", "deck", "discard", "dead", "shadows", "plots"]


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
    "ambush": "Ambush with {}",
}  # fmt: skip


def option_for(table: Struggle, seat: int, move: int, boxer: Boxer) -> PromptOption:
    spelling, kind = spell(table, seat, move, boxer.cards), QUESTIONS[table.question]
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
    if (kind, spelling) == ("setup", "done") and not table.players[seat].planned:
        option["label"] = "Place nothing"
    elif move in (FIRST_WAY, SECOND_WAY):
        option["label"] = sentence(ways_text(table, boxer)[move - FIRST_WAY])[:-1]
    elif SEAT_MOVES <= move < TITLE_MOVES:
        option["seat"] = move - SEAT_MOVES
        option["label"] = "First player:" if kind == "first-player" else "Choose"
    elif TITLE_MOVES <= move < CHALLENGE_MOVES:
        option["title"] = TITLES[move - TITLE_MOVES]
        option["label"] = TITLE_FACES[TITLES[move - TITLE_MOVES]][0]
    elif CHALLENGE_MOVES <= move < NUMBER_MOVES:
        icon, target = challenge_icon(move), challenge_seat(move)
        option["challenge"] = ICONS[icon >> 1]
        option["seat"] = target
        option["strengths"] = full_strengths(table, seat, target, icon)
        option["label"] = f"{spelling.split()[1].title()} against"
    elif NUMBER_MOVES <= move < CARD_MOVES:
        option["label"] = f"{move - NUMBER_MOVES} gold"
    elif move >= CARD_MOVES:
        _describe_card_move(table, seat, move, boxer, option)
    return option


def _describe_card_move(
    table: Table, seat: int, move: int, boxer: Boxer, option: PromptOption
) -> None:
    slot, verb = slot_of(table.box, move), option["move"].split()[0]
    card = table.piece(slot).card if slot >= 0 else table.box.cards[subject_of(move)]
    entry = boxer.cards[card.number]
    option["card"] = entry.id
    option["piece"] = piece_ref(table.piece(slot), boxer.cards) if slot >= 0 else None
    option["zone"] = "play" if slot >= 0 else _zone(table, move)
    option["label"] = VERB_LABELS.get(verb, verb.title() + " {}").format(entry.name)
    if verb_of(move) >= USE and len(card.triggered) > 1:
        ability = boxer.abilities[ability_of(table, move).number]
        deed = ability.effects[-1 if ability.effects[0].do == "choose_player" else 0]
        option["label"] += f": {step_text(deed, ability, entry.type)}"
    if verb == "marshal":
        option["cost"] = price_of(table, card)
        if card.marks & SHADOW:
            option["label"] = f"Put {entry.name} into Shadows"
        elif original_of(table, seat, card, False) >= 0:
            option["label"] = f"Duplicate {entry.name}"
    elif verb in ("place", "reveal"):
        option["cost"] = setup_price(card) if verb == "place" else price_to_emerge(card)
    elif verb == "ambush":
        option["cost"] = card.printed_cost()


def _zone(table: Table, move: int) -> ZoneId:
    frame, zone = table.stack[-1], HAND
    if table.question == ASK_PLOT:
        return "plots"
    if verb_of(move) >= USE:
        zone = ability_of(table, move).zone
    elif table.question == ASK_SHADOWS:
        zone = SHADOWS
    elif table.question == ASK_SEARCH:
        zone = zone_of(picked_ref(table, search_pool(table, frame), move))
    elif frame.kind == CHOICE_FRAME:
        zone = zone_of(picked_ref(table, frame.pool, move))
    return ZONES[zone]
