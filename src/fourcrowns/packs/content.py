"""The models that check packs, options and the bodies of requests."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from pathlib import PureWindowsPath
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs.mistakes import Mistakes, UnknownField, describe_each, field_of, loose

PACK_FORMAT = 1
MAX_PACK_BYTES = 2**20
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


def _as_id(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    word = "-".join(value.lower().replace("_", " ").split())
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", word):
        raise ValueError(f"{shorten(value)} should be plain letters, digits and hyphens")
    return word


def id_from(name: str) -> str:
    """`Zoë's Inn` gives `zoes-inn`. Letters that no id can hold are told apart by a checksum."""
    apart = unicodedata.normalize("NFKD", name[:200].casefold())
    letters = re.sub(r"['\u2019\u0300-\u036f]", "", apart)
    words = re.findall(r"[a-z0-9]+", letters)
    word = "-".join(words)[:50].rstrip("-")
    if name and (not words or re.search(r"[^\W\0-~]", letters)):
        return f"{word or 'card'}-{zlib.crc32(apart.encode(errors='replace')):08x}"
    return word


def _as_limit(value: Any) -> Any:
    words = {"none", "null", "no limit", "no-limit", "unlimited"}
    return None if isinstance(value, str) and value.strip().lower() in words else value


def _as_image(name: str) -> str:
    path = PureWindowsPath(name)  # which takes either slash
    if path.anchor or ".." in path.parts:
        raise ValueError(f'{shorten(name)} should be inside the pack\'s folder, as "art/thief.png"')
    if name and path.suffix.lower() not in IMAGE_SUFFIXES:
        raise ValueError(f"{shorten(name)} should end in one of {', '.join(IMAGE_SUFFIXES)}")
    return path.as_posix() if name else ""


def _is_empty(value: Any) -> bool:
    return not value


Id = Annotated[str, BeforeValidator(_as_id), Field(max_length=60)]
"""How moves and records spell a card: `shadow-thief`."""

Name = Annotated[str, Field(min_length=1, max_length=60)]

StoredIfGiven = Field(exclude_if=_is_empty)
"""For a field added since a release, so that a pack without it keeps its stored form and hash."""

Image = Annotated[
    str,
    Field(max_length=200, description="A picture for printing: a file inside the pack's folder."),
    AfterValidator(_as_image),
    StoredIfGiven,
]

Flavour = Annotated[
    str,
    Field(max_length=300, description="A line of story, printed in italics. It has no effect."),
    StoredIfGiven,
]

NoneIfSaid = BeforeValidator(_as_limit)
"""For an optional number, since neither TOML nor a command line can spell None."""


def _words(annotation: Any) -> dict[str, str]:
    """The fixed words that a field may hold, by their loose spelling."""
    if get_origin(annotation) is Literal:
        return {loose(word): word for word in get_args(annotation) if isinstance(word, str)}
    return {key: word for part in get_args(annotation) for key, word in _words(part).items()}


@cache
def _words_by_field(model: type[BaseModel]) -> dict[str, dict[str, str]]:
    fields = model.model_fields.items()
    return {field.alias or name: _words(field.annotation) for name, field in fields}


def _respell(value: Any, words: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_respell(item, words) for item in value]
    return words.get(loose(value), value.strip()) if isinstance(value, str) else value


class Content(BaseModel):
    """Forgives letter case and stray spaces; refuses a field that it does not know.

    Use whole numbers only: a setup is hashed in the browser too, which spells 1.0 as 1.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _forgive_spelling(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields = _words_by_field(cls)
        tidy: dict[str, Any] = {}
        for key, value in data.items():
            name = key if key in fields else loose(str(key))
            if name in tidy:
                raise ValueError(f"{name} is given twice")
            if name in fields:
                tidy[name] = _respell(value, fields[name])
            else:  # left for pydantic to refuse, so that it goes on to check the other fields
                tidy[f"? {key}"] = UnknownField(key, fields)
        return tidy


class Body(BaseModel):
    """From a program, so taken to the letter. A misspelt field must not pass for its default."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _name_the_unknown(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        known = cls.model_fields
        named = islice((key for key in data if key not in known), 1)  # only one is reported
        given = {key: value for key, value in data.items() if key in known}
        return given | {key: UnknownField(key, known) for key in named}


class Header(Content):
    """Says how to read the rest of a pack."""

    game: Id
    format: int = Field(default=PACK_FORMAT, ge=1)


class Pack(Header):
    """What every game's pack begins with."""

    options_type: ClassVar[type[Content]] = Content

    name: Name
    options: Annotated[dict[str, Any], StoredIfGiven] = {}
    """This pack's own defaults. A preset overrides them, and so does an option that is given."""

    @field_validator("options")
    @classmethod
    def _the_games_options(cls, options: dict[str, Any]) -> dict[str, Any]:
        given = cls.options_type.model_validate(options).model_dump(mode="json", exclude_unset=True)
        return {name: "none" if value is None else value for name, value in given.items()}


def require_distinct(what: str, ids: Iterable[str]) -> None:
    """For a pack's own validators."""
    seen: set[str] = set()
    for word in ids:
        if word in seen:
            raise PydanticCustomError("duplicate", f"two {what} have the id {word!r}")
        seen.add(word)


Model = TypeVar("Model", bound=BaseModel)


def check(model: type[Model], data: Any, source: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Mistakes.of(source, describe_each(error.errors(), data)) from None
    except RecursionError:
        raise BadInput(f"{source}: nested too deeply") from None


def pack_header(data: Mapping[str, Any], source: str) -> str:
    """The game that a pack is for, once we know that we can read its format."""
    head = {key: value for key in Header.model_fields if (value := field_of(data, key)) is not None}
    header = check(Header, head, source)
    if header.format > PACK_FORMAT:
        raise BadInput(f"{source}: pack format {header.format} needs a newer Four Crowns")
    return header.game
