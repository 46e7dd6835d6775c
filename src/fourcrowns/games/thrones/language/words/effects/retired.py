"""Spellings of earlier releases. Packs may still use them, and `upgrade.py` rewrites them."""

from typing import Any

from fourcrowns.games.thrones.language.selector import SelectorEntry
from fourcrowns.games.thrones.language.step import Aimed, OnCards, StepEntry
from fourcrowns.games.thrones.language.words.effects.in_play import JoinChallenge
from fourcrowns.games.thrones.language.words.effects.moving import PutIntoPlay


class Retired(StepEntry):
    log = ()

    def respelt(self, entry: type[StepEntry], **fields: Any) -> Any:
        """As another effect, with the fields that the two share."""
        shared = {name: value for name, value in self if name in entry.model_fields}
        return entry.model_construct(None, **shared | {"do": entry.word} | fields)


class JoinAttack(Retired, OnCards):
    """Now `join_challenge` with `side = "attack"`."""

    word = "join_attack"

    def upgraded(self) -> Any:
        return self.respelt(JoinChallenge, side="attack")


class JoinDefence(Retired, OnCards):
    """Now `join_challenge` with `side = "defence"`."""

    word = "join_defence"

    def upgraded(self) -> Any:
        return self.respelt(JoinChallenge, side="defence")


class Equip(Retired, Aimed, OnCards):
    """Now `put_into_play` with `host = { controller = "them" }`."""

    word = "equip"

    def upgraded(self) -> Any:
        return self.respelt(PutIntoPlay, host=SelectorEntry.model_validate({"controller": "them"}))
