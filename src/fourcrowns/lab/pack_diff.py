"""What a designer has changed between two packs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.engine.setup import Json
from fourcrowns.packs.content import Content

LONGEST_VALUE = 40
MOST_KEYS = 4
"""Of a table, such as a deck's cards, whose changes are told one by one."""

Card = dict[str, Json]


@dataclass(frozen=True)
class Change:
    text: str
    names: frozenset[str] = frozenset()
    """The card's words, among which is the name that it is played under."""


def changes(game: AnyGame, before: PackSource, after: PackSource) -> list[Change]:
    old, new = _values(game, before), _values(game, after)
    found: list[Change] = []
    for key in new | old:
        was, now = old.get(key), new.get(key)
        old_cards, new_cards = _cards(was), _cards(now)
        if old_cards or new_cards:
            found += _card_changes(old_cards, new_cards)
        elif was != now:
            found.append(Change(_field_change(key, was, now)))
    return found


def renaming(game: AnyGame, before: PackSource, after: PackSource) -> list[Change]:
    """A pack's name changes no game, so `changes` leaves it out."""
    was, now = (game.load_pack(pack)[1].name for pack in (before, after))
    return [Change(_field_change("name", was, now))] if was != now else []


def pack_title(game: AnyGame, pack: PackSource) -> str:
    """An edited copy often keeps the built-in pack's name, and must not pass for it."""
    name: str = game.load_pack(pack)[1].name
    passes_for_it = name == game.load_pack(None)[1].name and changes(game, None, pack)
    return f"{name} (edited)" if passes_for_it else name


def entries(game: AnyGame, pack: PackSource) -> list[Card]:
    """Every card, hero, deck or other thing in the pack that has a name."""
    return [card for value in _values(game, pack).values() for card in _cards(value).values()]


def with_additions(
    game: AnyGame, earlier: PackSource, pack: PackSource
) -> tuple[dict[str, Json], set[str]]:
    """The earlier pack, unchecked, with the entries that only this one has; and their names."""
    grown, names = _values(game, earlier), set()
    for key, value in _values(game, pack).items():
        if isinstance(value, list) and _cards(value):
            known = _cards(grown[key])
            added = [card for card_id, card in _cards(value).items() if card_id not in known]
            grown[key] += added
            names |= {card["name"] for card in added}
    return grown | {"name": "Earlier"}, names


def _values(game: AnyGame, pack: PackSource) -> dict[str, Json]:
    """Defaults too, which a stored pack may leave out."""
    content = game.load_pack(pack)[1]
    values: dict[str, Json] = content.model_dump(
        mode="json", by_alias=True, exclude={"name"}, exclude_defaults=False
    )
    for key, cards in content:
        for card, stored in zip(cards, values[key], strict=True) if _lists_cards(cards) else ():
            fields = type(card).model_fields.items()
            stored |= {
                n: getattr(card, n) for n, field in fields if field.exclude_if and field.default
            }
    return values | {"options": game.options_type.model_validate(content.options).model_dump()}


def _lists_cards(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Content)


def _cards(value: Json) -> dict[str, Card]:
    listed = value if isinstance(value, list) else [value]
    named = (card for card in listed if isinstance(card, dict) and "name" in card)
    return {card.get("id", ""): card for card in named}


def _card_changes(old: dict[str, Card], new: dict[str, Card]) -> Iterator[Change]:
    for key, card in (old | new).items():
        was = old.get(key, card)
        if key not in old or key not in new:
            how = "new" if key in new else "removed"
        else:
            differing = (field for field in card | was if card.get(field) != was.get(field))
            how = ", ".join(_field_change(key, was.get(key), card.get(key)) for key in differing)
        if how:
            words = (value for value in (*was.values(), *card.values()) if isinstance(value, str))
            yield Change(f"{card['name']}: {how}", frozenset(words))


def _field_change(field: str, *values: Any) -> str:
    if all(isinstance(each, dict) for each in values):
        was, now = values
        keys = [key for key in was | now if was.get(key) != now.get(key)]
        if len(keys) <= MOST_KEYS:
            return ", ".join(_field_change(f"{field}.{k}", was.get(k), now.get(k)) for k in keys)
    old, new = ("none" if each is None else json.dumps(each, ensure_ascii=False) for each in values)
    brief = max(len(old), len(new)) <= LONGEST_VALUE
    return f"{field} from {old} to {new}" if brief else f"{field} changed"
