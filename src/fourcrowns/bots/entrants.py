"""Whoever may take a seat in the lab or the terminal: one of our bots, or a user's own."""

import pickle
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from fourcrowns.bots.bot import LEARNERS, LEVELS, SEARCHERS, check_name, policy_for
from fourcrowns.bots.own import OwnBot, is_bot_class, named_on_command_line
from fourcrowns.bots.policy import Policy
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import BadInput, shorten


@dataclass(frozen=True)
class Renamed:
    """One of our bots, with any budget and weights, under a name that the user chose."""

    name: str
    level: str

    def __str__(self) -> str:
        return self.name

    def policy(self, game: AnyGame, setup: Setup, occasion: str) -> Policy:
        return policy_for(self.level, game.ruleset(setup))


NamedBot = OwnBot | Renamed
Entrant = str | NamedBot


def from_command_line(text: str) -> tuple[Entrant, ...]:
    """The value of `--bots`."""
    return _told_apart(_typed(name.strip()) for name in text.split(","))


def for_tables(values: Iterable[str]) -> dict[str, NamedBot]:
    """The values of `serve --bot`. Guests see the names, so none may give away a path."""
    bots: dict[str, NamedBot] = {}
    for value in values:
        if not re.match(r"\w[\w -]{0,23}=", value):
            raise BadInput(
                "--bot takes NAME=module:Class or NAME=expert:FILE, with a short plain name, "
                f"not {shorten(value)}"
            )
        bot = _renamed(value) or named_on_command_line(value)
        if bot.name.lower() in (*LEVELS, *map(str.lower, bots)):
            raise BadInput(f"--bot: there is already a bot called {bot.name}")
        bots[bot.name] = bot
    return bots


def can_play(bot: NamedBot, game: AnyGame) -> bool:
    """Weights fit only the game that they were trained on. What a class plays, we cannot tell."""
    if isinstance(bot, Renamed):
        try:
            bot.policy(game, game.prepare(), game.name)
        except BadInput:
            return False
    return True


def from_python(bots: str | type | Iterable[str | type]) -> tuple[Entrant, ...]:
    """Text names only our bots, so a program may pass on what its own users type."""
    if isinstance(bots, str):
        bots = bots.split(",")
    elif isinstance(bots, Mapping):
        raise BadInput("bots: give a list, not a dict. A class goes by its own name")
    elif isinstance(bots, type) or not isinstance(bots, Iterable):
        bots = [bots]
    return _told_apart(map(_entrant, bots))


def check_importable(entrant: Entrant) -> None:
    """A spawned worker finds a class by its module and name, so not one typed into a notebook."""
    if not isinstance(entrant, OwnBot):
        return
    refusal = BadInput(
        f"workers cannot import bot {entrant}: define it at the top level of a file, "
        "or give no workers"
    )
    if entrant.make.__module__ == "__main__" and not hasattr(sys.modules["__main__"], "__file__"):
        raise refusal
    try:
        pickle.dumps(entrant)
    except (pickle.PicklingError, AttributeError):
        raise refusal from None


def policy_of(entrant: Entrant, game: AnyGame, setup: Setup, occasion: str) -> Policy:
    if isinstance(entrant, str):
        return policy_for(entrant, game.ruleset(setup))
    return entrant.policy(game, setup, occasion)


def _typed(text: str) -> Entrant:
    return _renamed(text) or (named_on_command_line(text) if _names_code(text) else _ours(text))


def _renamed(text: str) -> Renamed | None:
    named = re.fullmatch(r"([^=:/\\]+)=(.*)", text)  # a file's path may hold an = too
    if not named or _names_code(named[2]):
        return None
    return Renamed(named[1].strip(), _ours(named[2]))


def _entrant(bot: str | type) -> Entrant:
    if isinstance(bot, type) and is_bot_class(bot):
        return OwnBot(bot.__name__, bot)
    if not isinstance(bot, str):
        raise BadInput(f"a bot is a level, or a class with a choose method, not {shorten(bot)}")
    if _names_code(bot):
        raise BadInput(f"only a command line may name code, as {shorten(bot)} does: pass the class")
    return _ours(bot)


def _ours(name: str) -> str:
    level, colon, rest = name.strip().partition(":")
    if level.endswith(".json"):
        raise BadInput(
            f"say who plays the weights in {shorten(level)}: learned:FILE or expert:FILE"
        )
    return check_name(level.lower() + colon + rest)


def _names_code(name: str) -> bool:
    level, colon, rest = name.strip().partition(":")
    is_ours = level.lower() in (*SEARCHERS, *LEARNERS) or rest.isdigit()
    return not is_ours and (bool(colon) or name.endswith(".py"))


def _told_apart(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    """Results are grouped by name."""
    found = tuple(entrants)
    by_name = {str(entrant): entrant for entrant in found}
    for entrant in found:
        if by_name[str(entrant)] != entrant:
            raise BadInput(f"two different bots are called {shorten(str(entrant))}")
    return found
