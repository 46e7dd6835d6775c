"""The community's card file, joined with our own account of what each card does."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, field_validator

from fourcrowns.engine.content import check
from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.engine.files import read_text
from fourcrowns.engine.game import File
from fourcrowns.engine.toml_text import parse_toml
from fourcrowns.games.thrones.community.pictures import picture
from fourcrowns.games.thrones.community.printed_text import read_printed_text
from fourcrowns.games.thrones.community.sets import CORE, key, words
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.terms import HOUSES

BEHAVIOUR_FOLDER = Path(__file__).with_name("core")
MAX_RECORDS = 10_000
ALL_HOUSES = (*HOUSES, "neutral")


class Record(BaseModel):
    """One printing of a card, as the file has it. X is stored as 0."""

    id: str
    duplicate_id: str | None = None
    name: str
    card_type: str
    set: str
    number: int = 0
    house: list[str] = []
    legal_in_houses: list[str] = list(ALL_HOUSES)
    unique: bool = False
    cost: int | None = None
    strength: int | None = None
    icons: list[str] = []
    crest: list[str] = []
    traits: list[str] = []
    income: int | None = None
    initiative: int | None = None
    influence: int | None = None
    claim: int | None = None
    limit: int | None = Field(default=None, ge=1)
    rules_text: str | None = None
    legality_joust: str = "Legal"
    legality_melee: str = "Legal"

    @field_validator("name")
    @classmethod
    def _mended(cls, name: str) -> str:
        """The file has a title whose UTF-8 was once read as Windows-1252."""
        try:
            return name.encode("cp1252").decode()
        except UnicodeError:
            return name

    @property
    def cycle(self) -> str:
        return self.id.rpartition("_")[0]


@dataclass(frozen=True)
class Published:
    """A card, with what matters only to deck building."""

    card: CardEntry
    printings: Sequence[Record]
    """The first is the original."""

    @property
    def houses_allowed(self) -> list[str]:
        return [house.lower() for house in self.printings[0].legal_in_houses]

    @property
    def legality(self) -> dict[str, str]:
        """Legal, restricted or banned, in each kind of tournament."""
        first = self.printings[0]
        return {"joust": first.legality_joust.lower(), "melee": first.legality_melee.lower()}


@dataclass(frozen=True, eq=False)
class CardFile:
    published: Mapping[str, Published]

    @cached_property
    def cards(self) -> dict[str, CardEntry]:
        return {card_id: each.card for card_id, each in self.published.items()}


def read_card_file(path: File) -> CardFile:
    """Every distinct card but the Houses, by id. The file is read again only once it changes."""
    try:
        status = Path(path).stat()
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    return _read_card_file(str(path), (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4)
def _read_card_file(path: str, version: tuple[int, ...]) -> CardFile:
    printings: dict[str, list[Record]] = {}
    for record in _records(path):
        if record.card_type.lower() != "house":
            printings.setdefault(record.duplicate_id or record.id, []).append(record)
    for original, records in printings.items():
        records.sort(key=lambda record: record.id != original)
    ids = _readable_ids([records[0] for records in printings.values()])
    published = {}
    for card_id, records in zip(ids, printings.values(), strict=True):
        fields = _card_fields(records[0]) | {"id": card_id}
        if card_id in behaviours():
            fields |= {"unimplemented": False, **behaviours()[card_id]}
        card = check(CardEntry, fields, f"{path}: {shorten(records[0].name)}")
        published[card_id] = Published(card, records)
    return CardFile(published)


@cache
def behaviours() -> dict[str, dict[str, Any]]:
    """By card id: the fields that we supply, which override the file's."""
    found: dict[str, dict[str, Any]] = {}
    for path in sorted(BEHAVIOUR_FOLDER.glob("*.toml")):
        for entry in parse_toml(read_text(path), path.name).get("cards", []):
            if found.setdefault(entry["id"], entry) is not entry:
                raise BadInput(f"{path.name}: {entry['id']!r} is described twice")
    return found


def _records(path: str) -> list[Record]:
    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not a card file, which is JSON: {error}") from None
    if not isinstance(data, list) or not 0 < len(data) <= MAX_RECORDS:
        raise BadInput(f"{path}: not a card file, which is a list of 1 to {MAX_RECORDS:,} cards")
    return [check(Record, each, f"{path}: card {number}") for number, each in enumerate(data, 1)]


def _readable_ids(records: Sequence[Record]) -> list[str]:
    """The title; for a later card with a shared title, its box or cycle too, then its number."""
    titles = Counter(key(record.name) for record in records)
    in_cycle = Counter((key(record.name), record.cycle) for record in records)
    ids = []
    for record in records:
        title = key(record.name)
        if in_cycle[title, record.cycle] > 1:
            suffix = record.id
        else:
            suffix = record.cycle if titles[title] > 1 and record.cycle != CORE else ""
        ids.append("-".join(words(f"{record.name} {suffix}")))
    return ids


def _card_fields(record: Record) -> dict[str, Any]:
    card_type = record.card_type.lower()
    printed = read_printed_text(record.rules_text or "", card_type)
    houses = [house.lower() for house in record.house if house.lower() != "neutral"]
    allowed = {house.lower() for house in record.legal_in_houses}
    icons = [icon.lower() for icon in record.icons]
    usual_limit = 1 if card_type in ("plot", "agenda") else 3
    return {
        "name": record.name,
        "type": card_type,
        "house": houses,
        "house_only": bool(houses) and allowed == set(houses),
        "unique": record.unique,
        "cost": record.cost or 0,
        "strength": record.strength or 0,
        "icons": [icon.removesuffix(" (naval)") for icon in icons],
        "naval": [icon.removesuffix(" (naval)") for icon in icons if icon.endswith("(naval)")],
        "crests": record.crest,
        "traits": record.traits,
        "keywords": printed.keywords,
        "prized": printed.prized,
        "allows_attachments": printed.allows_attachments,
        "attach_to": printed.attach_to,
        "income": record.income or 0,
        "initiative": record.initiative or 0,
        "influence": record.influence or 0,
        "claim": record.claim or 0,
        "max_copies": None if record.limit == usual_limit else record.limit,
        "icon": picture(record.name, card_type, record.traits),
        "text": record.rules_text or "",
        "unimplemented": printed.has_ability,
    }
