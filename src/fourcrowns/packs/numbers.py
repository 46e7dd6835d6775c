"""Names for the numbers in a pack, such as `companions.captain.cost` or `heroes.*.health`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pydantic import BaseModel, ValidationError

from fourcrowns.errors import BadInput, shorten, suggestion
from fourcrowns.packs.content import Pack
from fourcrowns.packs.mistakes import loose

EVERY = "*"
NOT_OF_THE_GAME = ("format", "options")
MOST_SUGGESTED = 3

Step = str | int
"""A field, or a place in a list."""


@dataclass(frozen=True)
class Number:
    name: str
    """In full, and without a star."""
    path: tuple[Step, ...]
    value: int | None
    """None for a limit that is not set."""


@dataclass(frozen=True)
class _Place:
    words: tuple[str, ...]
    path: tuple[Step, ...]
    content: Any
    owner: Any = None

    @property
    def name(self) -> str:
        return ".".join(self.words)

    def inside(self) -> Iterator["_Place"]:
        for step, content in _parts(self.content).items():
            word = getattr(content, "id", None) if _is_card(content) else None
            word = str(step) if isinstance(step, str) else word or str(step + 1)
            if self.path or step not in NOT_OF_THE_GAME:
                yield _Place((*self.words, word), (*self.path, step), content, self.content)

    def choices(self, word: str) -> list["_Place"]:
        """What the next word may name. A list of one table needs no number, as in the file."""
        inside = list(self.inside())
        lone = isinstance(self.content, list | tuple) and len(inside) == 1
        if lone and not _is_card(inside[0].content) and not inside[0].answers_to(word):
            return list(inside[0].inside())
        return inside

    def answers_to(self, word: str) -> bool:
        step, names = self.path[-1], [self.words[-1]]
        if isinstance(step, int):
            names += [str(step + 1), getattr(self.content, "name", None) or ""]
        return word == EVERY or loose(word) in map(loose, filter(None, names))

    def leads_to(self, words: Sequence[str]) -> bool:
        return not words or any(
            each.answers_to(words[0]) and each.leads_to(words[1:])
            for each in self.choices(words[0])
        )


def find_numbers(pack: Pack, name: str) -> list[Number]:
    """All that the name covers, which is at least one."""
    places, words = [_Place((), (), pack)], [word.strip() for word in name.split(".")]
    for word in words:
        inside = [each for place in places for each in place.choices(word)]
        if not (found := [each for each in inside if each.answers_to(word)]):
            if fuller := fuller_names(pack, name)[:MOST_SUGGESTED]:
                meant = " or ".join(map(shorten, fuller))
                raise BadInput(f"{shorten(name)} is only part of a name: did you mean {meant}?")
            where = places[0].name if len(places) == 1 else ".".join(words[: len(places[0].words)])
            hint = suggestion(word, dict.fromkeys(each.words[-1] for each in inside))
            raise BadInput(
                f"{shorten(name)}: {where or 'the pack'} has no {shorten(word)}"
                + (f": {hint}" if inside else "")
            )
        places = found
    wanted = [place for place in places if EVERY not in words or _may_change(place)]
    if numbers := [number for place in wanted for number in _numbers_at(place)]:
        return numbers
    example = next(_numbers_below(places[0]), None)
    hint = f": name one of its numbers, such as {example.name}" if example else ""
    raise BadInput(f"{shorten(name)} is not a number{hint}")


def fuller_names(pack: Pack, name: str) -> list[str]:
    """What a name may mean if it leaves out its list or its card, as `captain.cost` does."""
    whole, words = _Place((), (), pack), [word.strip() for word in name.split(".")]
    starts = [[part.name, *star] for star in ([], [EVERY]) for part in whole.inside()]
    longer = [*([*start, *words] for start in starts), [words[0], EVERY, *words[1:]]]
    return [".".join(each) for each in longer if whole.leads_to(each)]


def _parts(content: Any) -> Mapping[Any, Any]:
    if isinstance(content, BaseModel):
        fields = type(content).model_fields.items()
        parts = {field.alias or name: getattr(content, name) for name, field in fields}
        if type(content).__pydantic_decorators__.model_serializers:  # it has keys of its own making
            return {key: parts.get(key, value) for key, value in _as_data(content, False).items()}
        return parts
    if isinstance(content, list | tuple):
        return dict(enumerate(content))
    return content if isinstance(content, Mapping) else {}


def _is_card(content: Any) -> bool:
    return isinstance(content, BaseModel) and "id" in type(content).model_fields


def _is_whole(content: Any) -> bool:
    return isinstance(content, int) and not isinstance(content, bool)


def _numbers_at(place: _Place) -> list[Number]:
    """A list of equal numbers is one number, as a pack may write it: `starting_hand = 5`."""
    content = place.content
    if _is_whole(content) or (content is None and _read_as(place, 2) == 2):
        return [Number(place.name, place.path, content)]
    if isinstance(content, BaseModel):  # a file may spell it as a bare number: `amount = 2`
        spellings = (n for n in _parts(content).values() if _is_whole(n))
        same = (n for n in spellings if _read_as(place, n) == content)
        return [Number(place.name, place.path, n) for n in islice(same, 1)]
    if not (isinstance(content, list | tuple) and content and all(map(_is_whole, content))):
        return []
    if len(set(content)) == 1:
        return [Number(place.name, place.path, content[0])]
    return [number for each in place.inside() for number in _numbers_at(each)]


def _numbers_below(place: _Place) -> Iterator[Number]:
    for each in place.inside():
        yield from _numbers_at(each) if each.content else ()
        yield from _numbers_below(each)


def _may_change(place: _Place) -> bool:
    """A star passes over a card that cannot have the field, as a plot has no cost."""
    if not (_is_whole(place.content) and _is_card(place.owner)):
        return place.content is not None
    return any(_read_as(place, place.content + step) is not None for step in (1, -1))


def _read_as(place: _Place, value: int) -> Any:
    """What the place would hold if its table gave it this value. None if that is refused."""
    if not isinstance(place.owner, BaseModel):
        return None
    try:
        changed = type(place.owner).model_validate(_as_data(place.owner) | {place.path[-1]: value})
    except ValidationError:
        return None
    return _parts(changed).get(place.path[-1])


def with_numbers(
    data: Mapping[str, Any], pack: Pack, values: Mapping[Number, int]
) -> dict[str, Any]:
    """A copy of `data`, which spells the whole of `pack`, with these values. It is unchecked,
    and keeps its author's spelling wherever nothing changed."""
    changed = dict(data)
    for number, value in values.items():
        changed = _put(changed, pack, number.path, value)
    return changed


def _put(data: Any, content: Any, path: tuple[Step, ...], value: int) -> Any:
    """`data` may be missing, or be shorthand for `content`: it is then spelt out as needed."""
    is_list = isinstance(content, list | tuple)
    if not path:
        stays_a_list = is_list and not _is_whole(data)
        return [value] * len(content) if stays_a_list else value
    step, rest = path[0], path[1:]
    inner = _parts(content)[step]
    if isinstance(step, int):
        if len(content) == 1 and data is not None and not isinstance(data, list):
            return _put(data, inner, rest, value)
        items = list(data) if isinstance(data, list) else list(map(_as_data, content))
        items[step] = _put(items[step], inner, rest, value)
        return items
    table = dict(data if isinstance(data, Mapping) else _as_data(content))
    key = next((key for key in table if loose(str(key)) == loose(step)), step)
    return table | {key: _put(table.get(key), inner, rest, value)}


def _as_data(content: Any, brief: bool = True) -> Any:
    if isinstance(content, BaseModel):
        return content.model_dump(mode="json", by_alias=True, exclude_defaults=brief)
    return list(map(_as_data, content)) if isinstance(content, list | tuple) else content
