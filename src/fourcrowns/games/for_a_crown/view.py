"""What a seat may see."""

from typing import Literal, get_args

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.for_a_crown.catalogue import Names
from fourcrowns.games.for_a_crown.prompt import Prompt, prompt_for
from fourcrowns.games.for_a_crown.rules import moves
from fourcrowns.games.for_a_crown.rules.box import CLOSED, EVENT_LEVEL, FACE_UP, NOTHING, TOP_LEVEL
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.scoring import Scoring
from fourcrowns.games.for_a_crown.rules.square import first_slot

Question = Literal["recruit", "pay", "choice", "target", "bribery", "mages"]
QUESTIONS: dict[int, Question] = dict(enumerate(get_args(Question), start=moves.ASK_RECRUIT))


class Sleeve(TypedDict):
    card: str | None
    """None while its face is a secret from this seat."""
    level: int
    """0 for an Event."""
    seat: int | None


class SquareSpace(TypedDict):
    card: str | None
    copies: int


class SquareColumn(TypedDict):
    level: int
    price: int | None
    """None until the cost track reaches it."""
    spaces: list[SquareSpace]
    deck_size: int


class FamilyView(TypedDict):
    family: str
    space: int | None
    """From 0 at the left of the Gallery; None once eliminated."""
    bandits: int
    heirloom: bool


class Chest(TypedDict):
    coins: int
    rubies: int


class FinalScore(Chest):
    most_influence: bool
    most_coins: bool
    most_bandits: bool
    total: int
    place: int


class ForACrownView(TypedDict):
    round: int
    passes: int
    """Of recruiting, this one included; 0 while cards are revealed."""
    active: int | None
    question: Question | None
    picked: Sleeve | None
    """The recruit that is being paid for."""
    effects: list[str]
    """What the active seat has yet to apply, in order."""
    queue: list[int]
    """Who recruits, or answers the Event, after the active seat."""
    families: list[FamilyView]
    square: list[SquareColumn]
    deck: list[Sleeve]
    """What the shared deck holds, sorted by family and level."""
    revealed: list[Sleeve]
    events_left: int
    chest: Chest | None
    scores: list[FinalScore] | None
    prompt: Prompt | None
    """For the seat to act."""


def view(court: Court, seat: int, names: Names, spellings: dict[int, str]) -> ForACrownView:
    square = [_column(court, level, names) for level in range(1, TOP_LEVEL + 1)]
    deciding = seat != NOBODY and seat == court.actor()
    me = None if seat == NOBODY else court.families[seat]
    return {
        "round": court.round,
        "passes": court.passes,
        "active": None if court.active == NOBODY else court.active,
        "question": QUESTIONS.get(court.question),
        "picked": _picked(court, names),
        "effects": [names.effects[effect] for effect in reversed(court.effects)],
        "queue": court.queue[::-1],
        "families": [_family(family, names) for family in court.families],
        "square": square,
        "deck": _deck(court, seat, names),
        "revealed": [_sleeve(court, card, names) for card in court.deck.revealed],
        "events_left": len(court.square.piles[EVENT_LEVEL]),
        "chest": {"coins": me.coins, "rubies": me.rubies} if me else None,
        "scores": _scores(court) if court.question == moves.OVER else None,
        "prompt": prompt_for(court, seat, spellings, _recruits(square)) if deciding else None,
    }


def _recruits(square: list[SquareColumn]) -> list[str]:
    face_up = [space["card"] for column in square for space in column["spaces"] if space["card"]]
    blind = [f"blind {column['level']}" for column in square if column["deck_size"]]
    return [f"recruit {card}" for card in face_up + blind]


def _family(family: Family, names: Names) -> FamilyView:
    return {
        "family": names.families[family.seat],
        "space": None if family.out else family.space,
        "bandits": family.bandits,
        "heirloom": family.heirloom > 0,
    }


def _picked(court: Court, names: Names) -> Sleeve | None:
    if court.picked == NOTHING:
        return None
    card = names.cards[court.picked - moves.RECRUIT] if court.picked >= moves.RECRUIT else None
    return {"card": card, "level": court.level(court.picked), "seat": court.active}


def _column(court: Court, level: int, names: Names) -> SquareColumn:
    pile, price = court.square.piles[level], court.box.price(level, court.round)
    if level == 1:
        stacks = [(kind, pile.count(kind)) for kind in court.box.stacks]
    else:
        slots = court.square.slots[first_slot(level) :][:FACE_UP]
        stacks = [(kind, int(kind != NOTHING)) for kind in slots]
    return {
        "level": level,
        "price": None if price == CLOSED else price,
        "spaces": [{"card": names.cards[kind] if n else None, "copies": n} for kind, n in stacks],
        "deck_size": 0 if level == 1 else len(pile),
    }


def _sleeve(court: Court, card: int, names: Names) -> Sleeve:
    kind, owner = kind_of(card), owner_of(card)
    level = court.box.cards[kind].level
    return {"card": names.cards[kind], "level": level, "seat": None if owner == NOBODY else owner}


def _deck(court: Court, seat: int, names: Names) -> list[Sleeve]:
    sleeves = [_sleeve(court, card, names) for card in court.deck.cards]
    for secret in court.deck.secrets_from(seat):
        sleeves[sleeves.index(_sleeve(court, secret, names))]["card"] = None
    return sorted(sleeves, key=lambda s: (s["level"] > 0, s["seat"], s["level"], s["card"] or "~"))


def _scores(court: Court) -> list[FinalScore]:
    scoring = Scoring(court.families)
    ranking = scoring.ranking()[::-1]
    return [
        {
            "coins": family.coins,
            "rubies": family.rubies,
            "most_influence": scoring.most_influential(family),
            "most_coins": scoring.most_coins(family),
            "most_bandits": scoring.most_bandits(family),
            "total": scoring.total(family),
            "place": ranking.index(family) + 1,
        }
        for family in court.families
    ]
