"""An expansion: a pack that gives only what it adds to a built-in one, or changes in it."""

from collections.abc import Mapping
from typing import Any

from fourcrowns.packs.mistakes import field_of, loose


def laid_over(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Neither is altered. The result is unchecked, and keeps whatever is wrong in `changes`."""
    merged = _fields_over(base, changes)
    for key, value in changes.items():
        old = base.get(loose(str(key)))
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            merged[key] = _fields_over(old, value)
        elif isinstance(old, list) and isinstance(value, list) and any(map(_id_of, old)):
            merged[key] = _cards_over(old, value)
    return {key: value for key, value in merged.items() if loose(str(key)) != "extends"}


def as_changes(
    base: Mapping[str, Any], earlier: Mapping[str, Any], whole: Mapping[str, Any]
) -> dict[str, Any]:
    """The expansion that makes `base` into `whole`. It still says all that `earlier` said."""
    changes = {"extends": field_of(earlier, "extends")} | _differing(base, earlier, whole)
    for key, value in changes.items():
        old, said = base.get(loose(key)), earlier.get(key)
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            changes[key] = _differing(old, said or {}, value)
        elif isinstance(old, list) and any(map(_id_of, old)):
            was, own, now = ({_id_of(c): c for c in cards or ()} for cards in (old, said, value))
            changes[key] = [
                {"id": now[card]["id"]} | _differing(was[card], own.get(card, {}), now[card])
                if card in was and "id" in now[card]
                else now[card]
                for card in own | now
                if card in own or now[card] != was.get(card)
            ]
    return changes


def _differing(
    base: Mapping[str, Any], earlier: Mapping[str, Any], whole: Mapping[str, Any]
) -> dict[str, Any]:
    return {key: value for key, value in whole.items() if key in earlier or base.get(key) != value}


def _cards_over(base: list[Any], changes: list[Any]) -> list[Any]:
    """A card with a known id changes that card. Any other is added."""
    cards = list(base)
    places = {_id_of(card): place for place, card in enumerate(base)}
    for card in changes:
        if (place := places.pop(_id_of(card), None)) is None:
            cards.append(card)
        else:
            cards[place] = _fields_over(base[place], card)
    return cards


def _fields_over(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A field that is given is replaced whole, such as a card's abilities or a deck's cards."""
    given = {loose(str(key)) for key in changes}
    return {key: value for key, value in base.items() if key not in given} | dict(changes)


def _id_of(card: Any) -> str | None:
    word = field_of(card, "id")
    return loose(word) if isinstance(word, str) else None
