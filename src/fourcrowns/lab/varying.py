"""What `--set` and `--vary` say: an option or some of a pack's numbers, and values to give them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from fourcrowns.engine.game import AnyGame, PackSource, option_name
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, guess, shorten
from fourcrowns.packs.content import Pack
from fourcrowns.packs.numbers import Number, find_numbers, fuller_names, with_numbers

MOST_VALUES = 200
WHOLE = r"[-+]?\d{1,9}"


@dataclass(frozen=True)
class Variation:
    name: str
    values: tuple[str, ...]
    adds: bool
    """The values are added to the pack's own, as in `cost+=-1..1`."""

    @classmethod
    def read(cls, text: str) -> "Variation":
        name, _, listed = text.partition("=")
        values: list[str] = []
        for part in filter(None, map(str.strip, listed.split(","))):
            if span := re.fullmatch(rf"({WHOLE})\s*\.\.\s*({WHOLE})", part):
                first, last = int(span[1]), int(span[2])
                step = 1 if first <= last else -1
                values += map(str, range(first, last + step, step)[: MOST_VALUES + 1])
            else:
                values.append(part)
        name = name.strip()
        return cls(name.removesuffix("+").strip(), tuple(dict.fromkeys(values)), name.endswith("+"))

    def each(self) -> list[str]:
        """Every value as a setting of its own."""
        return [f"{self.name}{'+=' if self.adds else '='}{value}" for value in self.values]

    def option(self, game: AnyGame) -> str | None:
        """The option that it names, if it names one."""
        name = option_name(self.name).removeprefix("options.")
        if name not in game.options_type.model_fields:
            return None
        if self.adds:
            raise BadInput(f"{name} is an option, so give it values with =, not +=")
        return name

    def numbers(self, game: AnyGame, pack: Pack) -> dict[Number, list[int]]:
        """The pack's numbers that it names, each with the values that it would get."""
        first = option_name(self.name).removeprefix("options.").partition(".")[0]
        if first not in game.pack_type.model_fields and not fuller_names(pack, self.name):
            known = [*game.options_type.model_fields, *game.pack_type.model_fields]
            if near := guess(first, known):
                raise BadInput(f"there is no option or number {shorten(self.name)}: {near}")
        numbers = find_numbers(pack, self.name)
        for value in self.values:
            if not re.fullmatch(WHOLE, value):
                raise BadInput(f"{self.name} takes whole numbers, not {shorten(value)}")
        if self.adds and (unset := [each.name for each in numbers if each.value is None]):
            raise BadInput(f"{unset[0]} has no value to add to: give it one with =")
        return {
            number: [int(value) + (number.value or 0) * self.adds for value in self.values]
            for number in numbers
        }


def options_among(game: AnyGame, settings: Iterable[str]) -> dict[str, Json]:
    """Of some `NAME=VALUE`."""
    named = ((setting.option(game), setting.values[0]) for setting in map(_setting, settings))
    return {option: value for option, value in named if option}


def with_settings(game: AnyGame, source: PackSource, settings: Iterable[str]) -> PackSource:
    """The pack with each `NAME=VALUE` that is no option applied in turn. If `source` is data, it
    must spell a whole pack."""
    for text in settings:
        if not (setting := _setting(text)).option(game):
            pack = game.load_pack(source)[1]
            data = (
                source
                if isinstance(source, Mapping)
                else pack.model_dump(mode="json", by_alias=True)
            )
            values = {number: given[0] for number, given in setting.numbers(game, pack).items()}
            source = with_numbers(data, pack, values)
            game.check_pack(source, shorten(text))
    return source


def _setting(text: str) -> Variation:
    setting = Variation.read(text)
    if len(setting.values) != 1:
        raise BadInput(f"--set takes NAME=VALUE, with one value, not {shorten(text)}")
    return setting
