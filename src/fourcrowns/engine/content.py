"""Checking what people type into packs and options, and saying where a mistake is."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from fourcrowns.engine.errors import BadInput, shorten, suggestion

PACK_FORMAT = 1
MAX_PACK_BYTES = 2**20


def _as_id(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    word = "-".join(value.lower().replace("_", " ").split())
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", word):
        raise ValueError(f"{shorten(value)} should be plain letters, digits and hyphens")
    return word


def _as_limit(value: Any) -> Any:
    words = {"none", "null", "no limit", "no-limit", "unlimited"}
    return None if isinstance(value, str) and value.strip().lower() in words else value


Id = Annotated[str, BeforeValidator(_as_id), Field(max_length=60)]
"""How moves and records spell a card: `shadow-thief`."""

Name = Annotated[str, Field(min_length=1, max_length=60)]

NoneIfSaid = BeforeValidator(_as_limit)
"""For an optional number, since neither TOML nor a command line can spell None."""


def _words(annotation: Any) -> dict[str, str]:
    """The fixed words that a field may hold, by their loose spelling."""
    if get_origin(annotation) is Literal:
        return {_loose(word): word for word in get_args(annotation) if isinstance(word, str)}
    return {key: word for part in get_args(annotation) for key, word in _words(part).items()}


def _loose(word: str) -> str:
    return "_".join(word.lower().replace("-", " ").replace("_", " ").split())


def _respell(value: Any, words: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_respell(item, words) for item in value]
    return words.get(_loose(value), value.strip()) if isinstance(value, str) else value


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
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        tidy: dict[str, Any] = {}
        for key, value in data.items():
            name = _loose(str(key))
            if name not in fields:
                raise ValueError(f"unknown field {shorten(key)}: {suggestion(name, fields)}")
            if name in tidy:
                raise ValueError(f"{name} is given twice")
            tidy[name] = _respell(value, _words(fields[name].annotation))
        return tidy


class Pack(Content):
    """What every game's pack begins with."""

    game: Id
    format: int = Field(default=PACK_FORMAT, ge=1)
    name: Name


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
        raise BadInput(f"{source}: {describe(error.errors(), data)}") from None
    except RecursionError:
        raise BadInput(f"{source}: nested too deeply") from None


def describe(errors: Iterable[Mapping[str, Any]], data: Any) -> str:
    """The first of pydantic's errors as one line that names the card and the field."""
    first, *rest = errors
    message = first["msg"].removeprefix("Value error, ")
    message = (message[0].lower() + message[1:]).removeprefix("input ")
    if first["type"] in ("int_type", "int_parsing", "int_from_float"):
        message = "should be a whole number"
    if first["type"] == "string_pattern_mismatch":
        message = "has characters that cannot be used here"
    if first["type"] == "missing":
        message = "is missing"
    elif first["type"] == "literal_error":
        known = re.findall(r"'([^']*)'", first["ctx"]["expected"])
        if known:
            message = f"{shorten(first['input'])} is unknown: {suggestion(first['input'], known)}"
    elif first["type"] != "value_error" and isinstance(first["input"], str | int | float):
        message += f", not {shorten(first['input'])}"
    place = _place(first["loc"], data)
    more = f" (and {len(rest)} more)" if rest else ""
    return f"{place}: {message}{more}" if place else message + more


def _place(path: Iterable[str | int], data: Any) -> str:
    parts: list[str] = []
    for step in path:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else None
            name = _field(data, "id") or _field(data, "name")
            label = shorten(name) if isinstance(name, str) else f"number {step + 1}"
            parts.append(f"{parts.pop()} {label}" if parts else label)
        elif step.isidentifier():  # the rest are pydantic's names for a union's branches
            data = _field(data, step)
            parts.append(step)
    return ", ".join(parts)


def _field(data: Any, name: str) -> Any:
    items = data.items() if isinstance(data, Mapping) else ()
    return next((value for key, value in items if _loose(str(key)) == name), None)


def parse_toml(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_tidy_toml(text))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source}: not valid TOML: {error}{_toml_hint(text, error)}") from None


def _tidy_toml(text: str) -> str:
    """Forgive what TOML itself would not: `True`, `[[Cards]]` beside `[[cards]]`, odd spaces."""
    text = re.sub("[\ufeff\u200b]", "", unicodedata.normalize("NFC", text))
    text = re.sub("[\u00a0\u2009\u202f\u3000]", " ", text)
    quoted = r"""\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*"""
    cased = r"\b(?i:true|false)\b|^[ \t]*\[[\w \t.\[\]-]+\]"
    return re.sub(
        f"({quoted})|{cased}", lambda found: found[1] or found[0].lower(), text, flags=re.MULTILINE
    )


def _toml_hint(text: str, error: Exception) -> str:
    """Quote the line at fault, with the usual cure."""
    place = re.search(r"at line (\d+)", str(error))
    if not place:
        return ""
    line = text.split("\n")[int(place[1]) - 1].strip()
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        cure = ': use straight quotes, like "this"'
    elif "overwrite" in str(error):
        cure = ": this is given twice; is a [[heading]] missing above it?"
    elif re.search(r"=\s*(?i:yes|no)\b", line):
        cure = ": write true or false"
    elif re.search(r"=\s*[^\W\d]", line):
        cure = ": put text in quotes"
    else:
        cure = ""
    return f" in {shorten(line)}{cure}"


def pack_header(data: Mapping[str, Any], source: str) -> str:
    """The game that a pack is for, once we know that we can read its format."""
    head = {key: value for key in Pack.model_fields if (value := _field(data, key)) is not None}
    pack = check(Pack, head, source)
    if pack.format > PACK_FORMAT:
        raise BadInput(f"{source}: pack format {pack.format} needs a newer Four Crowns")
    return pack.game
