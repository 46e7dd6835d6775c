"""A seat's decision in words, with what each of its moves refers to."""

from typing import Literal, cast

from typing_extensions import TypedDict

from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.ability_model import AbilityEntry
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import deed_text, sentence, step_text
from fourcrowns.games.thrones.catalogue import ChallengeType
from fourcrowns.games.thrones.notation import PICK_VERBS, piece_ref, spell, why_not
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.abilities import ability_of
from fourcrowns.games.thrones.rules.cards import PILED, zone_of
from fourcrowns.games.thrones.rules.choices import picked_ref
from fourcrowns.games.thrones.rules.combat import side_strength
from fourcrowns.games.thrones.rules.entering import original_of
from fourcrowns.games.thrones.rules.frames import (
    ABILITY_FRAME,
    CANCELS_FRAME,
    CHOICE_FRAME,
    ENTRY_FRAME,
    HOARD_FRAME,
    TRIBUTE_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.gold import spendable_gold
from fourcrowns.games.thrones.rules.marshalling import price_of
from fourcrowns.games.thrones.rules.moves import (
    ASK_CARDS,
    ASK_MARSHAL,
    ASK_PLOT,
    ASK_SEARCH,
    ASK_SETUP,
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
    is_declaration,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.resolution import search_pool
from fourcrowns.games.thrones.rules.setup import setup_gold, setup_price
from fourcrowns.games.thrones.rules.shadows import price_to_emerge
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    CHARACTER,
    HAND,
    ICONS,
    PLAY,
    SHADOW,
    SHADOWS,
    TITLES,
    ZONES,
)
from fourcrowns.games.thrones.wording import TITLE_FACES

PromptKind = Literal[
    "action", "response", "save", "cancel", "shadows", "marshal", "setup", "plot", "first-player",
    "title", "challenge", "attackers", "redirect", "new-target", "stealth", "defenders", "support",
    "take-over", "claim", "deadly", "stand", "infamy", "influence", "host", "order", "subject",
    "cards", "search", "may", "either", "player", "number", "winner",
]  # fmt: skip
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
    barred: dict[str, str]
    """Why a card in hand cannot be paid for, or a character declared, by its id or ref."""


TEXTS = {
    "action": "You may take an action.",
    "response": "You may respond.",
    "save": "{doomed} would leave play. You may use a save.",
    "cancel": "You may cancel {source}.",
    "shadows": "You may bring one card out of Shadows.",
    "marshal": "Marshal cards from your hand. You have {gold} gold.",
    "setup": "Choose your starting cards. You have {setup_gold} gold left.",
    "plot": "Choose a plot.",
    "first-player": "You won the initiative. Choose who goes first.",
    "title": "Choose a title.",
    "challenge": "Make a challenge, or end your turn.",
    "attackers": "Choose your attackers for the {icon} challenge.",
    "redirect": "As Crown Regent, you may make the attacker pick another target.",
    "new-target": "The Crown Regent turned your challenge aside. Choose another target.",
    "stealth": "Stealth: choose {many} that cannot defend.",
    "defenders": "Choose your defenders against {attack} STR in the {icon} challenge.",
    "support": "The player you support has no defenders. You may defend against {attack} STR.",
    "take-over": "As Lord Commander, you may become this challenge's target.",
    "claim": "Military claim: choose {many} to kill.",
    "deadly": "Deadly: choose {many} to kill.",
    "stand": "You may stand these characters.",
    "infamy": "Infamy: you may move {count} new power from your House card to a card.",
    "influence": "Kneel cards for {count} more influence.",
    "host": "Choose where to attach {source}.",
    "order": "Several abilities happen at once. Choose the next.",
    "subject": "{source}: choose the card to respond for.",
    "cards": "{source}: {deed}.",
    "search": "{source}: {deed}.",
    "may": "{source}: you may {deed}.",
    "either": "{source}: choose one.",
    "player": "{source}: choose a player.",
    "number": "{source}: choose how much gold to pay.",
    "winner": "Several players have enough power at once. Choose the winner.",
}

FRAME_TEXTS = {
    HOARD_FRAME: "You spent {spent} gold from your pool. How much of it does {source} pay instead?",
    TRIBUTE_FRAME: "Playing an event costs 1 gold. Choose the opponent who gets it.",
}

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


TO_THE_PLAYER = {
    ", to the chosen card": ", which",
    "the chosen card": "it",
    "they control": "you control",
    " their ": " your ",
}
"""How a card's text changes when it is put to the player who must choose."""


def prompt_for(table: Struggle, seat: int, boxer: Boxer) -> Prompt | None:
    if seat not in table.to_act():
        return None
    player, frame, kind = table.players[seat], table.stack[-1], QUESTIONS[table.question]
    choosing = frame.kind == CHOICE_FRAME
    below = table.stack[-2] if choosing or frame.kind == CANCELS_FRAME else frame
    source = _source(table, below, boxer)
    explained = table.question >= ASK_CARDS and below.kind == ABILITY_FRAME
    deeds = _deeds(table, below, boxer) if explained else []
    least, most = (frame.least, frame.count) if choosing else (0, 0)
    text = FRAME_TEXTS.get(frame.kind, TEXTS[kind]).format(
        source=source.name if source else "",
        deed=deeds[below.second_way] if deeds else "",
        gold=spendable_gold(table, seat),
        spent=player.spent,
        setup_gold=setup_gold(table, player),
        icon=ICONS[table.challenge.icon >> 1],
        attack=side_strength(table, ATTACKING),
        many="up to " * (least < most) + count(most, "character"),
        count=frame.count,
        doomed=join([boxer.cards[p.card.number].name for p in table.pieces if p.doom != PLAY]),
    )
    picked = [_ref(table, ref, boxer) for ref in frame.picks] if choosing else []
    options = [_option(table, seat, move, boxer, deeds) for move in table.moves(seat)]
    return {
        "kind": cast(PromptKind, kind),
        "text": text,
        "source": source.id if source else None,
        "options": options,
        "picked": picked + [boxer.cards[number].id for number in player.planned],
        "least": least,
        "most": most,
        "run": is_declaration(table.question),
        "barred": _barred(table, seat, boxer, {option["move"] for option in options}),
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


def _source(table: Table, frame: Frame, boxer: Boxer) -> CardEntry | None:
    if frame.kind in (ENTRY_FRAME, HOARD_FRAME):
        return boxer.cards[table.piece(frame.source).card.number]
    if frame.kind == ABILITY_FRAME:
        return boxer.cards[table.box.abilities[frame.ability].card]
    return None


def _deeds(table: Table, frame: Frame, boxer: Boxer) -> list[str]:
    """The present step, and its alternative if it has one."""
    ability = table.box.abilities[frame.ability]
    step, _ = boxer.steps[ability.steps[frame.index].number]
    entry, card_type = boxer.abilities[ability.number], boxer.cards[ability.card].type
    deeds = [deed_text(each, entry, card_type) for each in (step, step.alternative) if each]
    if step.do == "choose" and frame.index < ability.first_effect:
        purpose = next((each for each in entry.effects if not each.cards), entry.effects[0])
        deeds[0] += f", to {step_text(purpose, entry, card_type)}"
    elif step.do == "choose" and (fate := _fate_of_the_rest(entry)):
        deeds[0] += f" to keep; the rest are {fate}"
    if step.you_choose:
        return [deed.replace("they control", "of one player") for deed in deeds]
    for told, asked in TO_THE_PLAYER.items():
        deeds = [deed.replace(told, asked) for deed in deeds]
    return deeds


def _fate_of_the_rest(entry: AbilityEntry) -> str | None:
    for step in entry.effects:
        spared = step.cards and step.cards.but and step.cards.but.pronoun == "target"
        if spared and step.do in ("kill", "discard"):
            return "killed" if step.do == "kill" else "discarded"
    return None


def _option(table: Table, seat: int, move: int, boxer: Boxer, deeds: list[str]) -> PromptOption:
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
    }
    if move in (FIRST_WAY, SECOND_WAY):
        option["label"] = sentence(deeds[move - FIRST_WAY])[:-1]
    elif SEAT_MOVES <= move < TITLE_MOVES:
        option["seat"] = move - SEAT_MOVES
        option["label"] = "First:" if kind == "first-player" else "Choose"
    elif TITLE_MOVES <= move < CHALLENGE_MOVES:
        option["title"] = TITLES[move - TITLE_MOVES]
        option["label"] = TITLE_FACES[TITLES[move - TITLE_MOVES]][0]
    elif CHALLENGE_MOVES <= move < NUMBER_MOVES:
        option["challenge"] = ICONS[challenge_icon(move) >> 1]
        option["seat"] = challenge_seat(move)
        option["label"] = f"{spelling.split()[1].title()} against"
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
