"""The players' card file, joined with our own account of what each card does."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from fourcrowns.engine.game import File
from fourcrowns.errors import BadInput, shorten
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.words.terms import HOUSES
from fourcrowns.games.thrones.published.pictures import picture
from fourcrowns.games.thrones.published.printed_text import read_printed_text
from fourcrowns.games.thrones.published.sets import CORE, key, words
from fourcrowns.packs.content import check
from fourcrowns.packs.files import read_text
from fourcrowns.packs.toml_text import parse_toml

BEHAVIOUR_FOLDER = Path(__file__).with_name("cards")
CORRECTIONS = BEHAVIOUR_FOLDER / "corrections.toml"
DECK_RULES = BEHAVIOUR_FOLDER / "deck_rules.toml"
MAX_RECORDS = 10_000
ALL_HOUSES = (*HOUSES, "neutral")


class FileCard(BaseModel):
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

    @property
    def cycle(self) -> str:
        return self.id.rpartition("_")[0]

    def corrected(self, respell: Mapping[str, str] | None = None, **fields: Any) -> "FileCard":
        text = self.rules_text or ""
        for wrong, right in (respell or {}).items():
            text = text.replace(wrong, right)
        return self.model_copy(update={"rules_text": text, **fields})


@dataclass(frozen=True)
class Published:
    """A card, with what matters only to deck building."""

    face: CardEntry
    """The card without its abilities, which is all that building a deck needs."""
    fields: Mapping[str, Any]
    printings: Sequence[FileCard]
    """The first is the original."""
    differs: Mapping[str, str]
    """Why its generated text may differ from the printed, by the fact that only one states."""

    @cached_property
    def card(self) -> CardEntry:
        """Checking every card's abilities takes seconds, and a game needs few of them."""
        if "abilities" not in self.fields:
            return self.face
        return check(CardEntry, self.fields, self.face.name)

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
    printings: dict[str, list[FileCard]] = {}
    for record in _records(path):
        if record.card_type.lower() != "house":
            printings.setdefault(record.duplicate_id or record.id, []).append(record)
    for original, records in printings.items():
        records.sort(key=lambda record: record.id != original)
    ids = _readable_ids([records[0] for records in printings.values()])
    published, deck_rules = {}, _own_file(DECK_RULES)
    for card_id, records in zip(ids, printings.values(), strict=True):
        fields: dict[str, Any] = _card_fields(records[0]) | {"id": card_id}
        fields["deck_rules"] = deck_rules.get(card_id)
        if card_id in behaviours():
            fields |= {"unimplemented": False, **behaviours()[card_id]}
        differs = fields.pop("differs", {})
        face = check(CardEntry, fields | {"abilities": []}, f"{path}: {shorten(records[0].name)}")
        published[card_id] = Published(face, fields, records, differs)
    return CardFile(published)


@cache
def behaviours() -> dict[str, dict[str, Any]]:
    """By card id: the fields that we supply, which override the file's."""
    found: dict[str, dict[str, Any]] = {}
    for path, entries in behaviour_files().items():
        for entry in entries:
            if found.setdefault(entry["id"], entry) is not entry:
                raise BadInput(f"{path}: {entry['id']!r} is described twice")
    return found


@cache
def behaviour_files() -> dict[Path, list[dict[str, Any]]]:
    """The cards that each file of ours describes."""
    paths = sorted(BEHAVIOUR_FOLDER.glob("*/*.toml"))
    return {path: _own_file(path).get("cards", []) for path in paths}


def _own_file(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), str(path))


def _records(path: str) -> list[FileCard]:
    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not a card file, which is JSON: {error}") from None
    if not isinstance(data, list) or not 0 < len(data) <= MAX_RECORDS:
        raise BadInput(f"{path}: not a card file, which is a list of 1 to {MAX_RECORDS:,} cards")
    records = (check(FileCard, each, f"{path}: card {n}") for n, each in enumerate(data, 1))
    corrections = _own_file(CORRECTIONS)
    return [record.corrected(**corrections.get(record.id, {})) for record in records]


def _readable_ids(records: Sequence[FileCard]) -> list[str]:
    """The title; for a later card with a shared title, its box or cycle too, then its number."""
    keyed = [(key(record.name), record) for record in records]
    titles = Counter(title for title, _ in keyed)
    in_cycle = Counter((title, record.cycle) for title, record in keyed)
    ids = []
    for title, record in keyed:
        if in_cycle[title, record.cycle] > 1:
            suffix = record.id
        else:
            suffix = record.cycle if titles[title] > 1 and record.cycle != CORE else ""
        ids.append("-".join(words(f"{record.name} {suffix}")))
    return ids


def _card_fields(record: FileCard) -> dict[str, Any]:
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
        "unimplemented": bool(printed.abilities),
    }
