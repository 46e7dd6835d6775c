"""The numbers and options that a search may change, and the pack that a choice of them gives."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import getitem

from pydantic import ValidationError

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput
from fourcrowns.lab.varying import Variation
from fourcrowns.packs.content import check
from fourcrowns.packs.mistakes import loose
from fourcrowns.packs.numbers import Number, with_numbers

MOST_KNOBS = 200
OUT_OF_BOUNDS = ("greater_than_equal", "less_than_equal")

Point = tuple[int, ...]
"""For each knob, the place of a value among its values."""


@dataclass(frozen=True)
class Knob:
    name: str
    present: Json
    values: tuple[Json, ...]
    number: Number | None
    """None for an option."""

    def steps(self, place: int) -> int:
        """How large a change it is. Any change of a word, such as yes to no, is one step."""
        value = self.values[place]
        if type(value) is int and type(self.present) is int:
            return abs(value - self.present)
        return int(value != self.present)


class Knobs:
    """`data` spells a whole pack. `fixed` are the options that the command line overrides."""

    def __init__(
        self,
        game: AnyGame,
        data: Mapping[str, Json],
        variations: Sequence[Variation],
        fixed: Collection[str] = (),
    ) -> None:
        self.game, self.data, self.pack = game, data, game.check_pack(data, "pack")
        self.each = [knob for variation in variations for knob in self._knobs(variation, fixed)]
        if len(self.each) > MOST_KNOBS:
            raise BadInput(f"--vary names {len(self.each)} numbers, and may name {MOST_KNOBS}")
        for one, other in combinations(sorted(knob.name for knob in self.each), 2):
            if f"{other}.".startswith(f"{one}."):
                raise BadInput(f"--vary names {other} twice")
        self._steps = [list(map(knob.steps, range(len(knob.values)))) for knob in self.each]
        self.start = tuple(steps.index(min(steps)) for steps in self._steps)
        """The pack as it is, or as near to it as the ranges allow."""

    def size(self, point: Point) -> int:
        return sum(map(getitem, self._steps, point))

    def values(self, point: Point) -> dict[Knob, Json]:
        return {knob: knob.values[place] for knob, place in zip(self.each, point, strict=True)}

    def changes(self, point: Point) -> dict[Knob, Json]:
        return {knob: value for knob, value in self.values(point).items() if value != knob.present}

    def pack_at(self, point: Point) -> dict[str, Json]:
        """Unchecked, since some values may not go together."""
        changes = self.changes(point)
        numbers = {knob.number: value for knob, value in changes.items() if knob.number}
        data = with_numbers(self.data, self.pack, numbers)
        if options := {knob.name: value for knob, value in changes.items() if not knob.number}:
            key = next((key for key in data if loose(key) == "options"), "options")
            kept = {name: v for name, v in data.get(key, {}).items() if loose(name) not in options}
            data[key] = kept | {name: "none" if v is None else v for name, v in options.items()}
        return data

    def _knobs(self, variation: Variation, fixed: Collection[str]) -> Iterator[Knob]:
        if name := variation.option(self.game):
            if name in fixed:
                raise BadInput(f"--vary {name}: the preset or an --option would override it")
            given = [self.pack.options, *({name: value} for value in variation.values)]
            present, *values = (
                getattr(check(self.game.options_type, o, "--vary"), name) for o in given
            )
            yield Knob(name, present, tuple(dict.fromkeys(values)), None)
            return
        for number, wanted in variation.numbers(self.game, self.pack).items():
            allowed = sorted(set(wanted))
            for end in (0, -1):
                while not self._is_in_bounds(number, allowed[end]):
                    # A shift may be too far for a few of the cards that a star names.
                    if not variation.adds or len(allowed) == 1:
                        self.game.check_pack(self._with(number, allowed[end]), "--vary")
                    allowed.pop(end)
            yield Knob(number.name, number.value, tuple(allowed), number)

    def _with(self, number: Number, value: int) -> dict[str, Json]:
        return with_numbers(self.data, self.pack, {number: value})

    def _is_in_bounds(self, number: Number, value: int) -> bool:
        """Other faults, such as too many cards, may be cured by another knob."""
        try:
            self.game.pack_type.model_validate(self._with(number, value))
        except ValidationError as error:
            return not any(each["type"] in OUT_OF_BOUNDS for each in error.errors())
        return True
