"""Weights files: what `learned` and `expert` have learnt about one game, as plain numbers."""

import json
import os
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fourcrowns.bots.learned import Learned
from fourcrowns.bots.network import LANES, Layer, MoveNetwork, Network
from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs.files import read_text

BUILT_IN = Path(__file__).with_name("trained")
FORMAT = 1
MOST_BYTES = 2 * 2**20
UNIT = 4096
"""A file holds each weight as a whole number of these parts, which any machine reads alike."""

Row = Annotated[list[Annotated[int, Field(ge=-(2**31), le=2**31)]], Field(min_length=1)]


class StoredLayer(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    bias: Row
    weights: Annotated[list[Row], Field(min_length=1)]
    """A row for each input."""


class WeightsFile(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    kind: Literal["fourcrowns-weights"] = "fourcrowns-weights"
    format: int = FORMAT
    game: str
    checksum: str = ""
    policy: Annotated[list[StoredLayer], Field(min_length=1, max_length=4)]
    value: Annotated[list[StoredLayer], Field(min_length=1, max_length=4)]

    def sum_up(self) -> str:
        return fingerprint(self.model_dump_json(exclude={"checksum"}))

    def to_text(self) -> str:
        return self.model_copy(update={"checksum": self.sum_up()}).model_dump_json() + "\n"


@dataclass(frozen=True)
class Weights:
    source: str
    stored: WeightsFile
    policy: list[Layer]
    value: list[Layer]

    def judge(self, ruleset: Ruleset[Any]) -> Learned:
        game, position, move = ruleset.feature_shape
        if self.stored.game != game:
            raise BadInput(
                f"{self.source}: these weights are for {shorten(self.stored.game)}, not {game!r}"
            )
        if (self.value[0].inputs, self.policy[0].inputs) != (position, position + move):
            raise BadInput(f"{self.source}: these weights do not fit this version's features")
        return Learned(ruleset.learning_features(), MoveNetwork(self.policy), Network(self.value))


def ready_to_play(stored: WeightsFile, source: str) -> Weights:
    def layers(network: list[StoredLayer]) -> list[Layer]:
        return [
            Layer([[n / UNIT for n in row] for row in each.weights], [n / UNIT for n in each.bias])
            for each in network
        ]

    return Weights(source, stored, layers(stored.policy), layers(stored.value))


@cache
def built_in_weights(game: str) -> Weights:
    return read_weights(BUILT_IN / f"{game}.json")


def read_weights(path: Path) -> Weights:
    """It is read again only once it has changed."""
    path = Path(os.path.expanduser(path))  # noqa: PTH111 (no shell expands `expert:~/mine.json`)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _read(path: Path, _stamp: tuple[int, ...]) -> Weights:
    return ready_to_play(_parse(read_text(path, MOST_BYTES), str(path)), str(path))


def _parse(text: str, source: str) -> WeightsFile:
    def damaged(how: str) -> BadInput:
        return BadInput(f"{source}: the weights are damaged ({how}). Run fourcrowns train again")

    if '"fourcrowns-weights"' not in text:
        raise BadInput(f"{source}: not a weights file. fourcrowns train writes one")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged("the file is cut short, or is not JSON") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(f"{source}: weights of format {version} need a newer Four Crowns")
    try:
        stored = WeightsFile.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(f"{shorten('.'.join(map(str, first['loc'])))}: {first['msg']}") from None
    if stored.checksum != stored.sum_up():
        raise damaged("the checksum does not match")
    if not (_fits_together(stored.policy) and _fits_together(stored.value)):
        raise damaged("the layers do not fit together")
    return stored


def _fits_together(network: list[StoredLayer]) -> bool:
    return (
        all(len(row) == len(layer.bias) for layer in network for row in layer.weights)
        and all(len(low.bias) == len(high.weights) for low, high in pairwise(network))
        and all(len(layer.bias) % LANES == 0 for layer in network[:-1])
        and len(network[-1].bias) == 1
    )
