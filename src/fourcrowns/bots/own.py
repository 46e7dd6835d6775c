"""Bots that users write. They are handed only a `Position`. See docs/bots.md."""

import importlib
import importlib.util
import re
import sys
import sysconfig
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from fourcrowns.bots.policy import Consulting, Policy
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.position import Position, guess
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State
from fourcrowns.errors import BadInput, IllegalMove, shorten


class Chooser(Protocol):
    def choose(self, position: Position, seat: int, /) -> str | int: ...


class BotFailed(BadInput):
    """A user's bot raised an exception, or chose an illegal move."""

    def __init__(self, message: str, fault: str = "it could not be started") -> None:
        super().__init__(message)
        self.fault = fault  # unlike the message, this can hold none of the seat's cards


@dataclass(frozen=True)
class Code:
    """Where a class is, in a form that any worker process can follow."""

    module: str
    """A module's name, or a file's whole path."""
    name: str
    folder: Path
    """Imports are also looked for here."""

    def __call__(self) -> Any:
        return _load(self)()


@dataclass(frozen=True)
class OwnBot:
    name: str
    make: Callable[[], Chooser]

    def __str__(self) -> str:
        return self.name

    def policy(self, game: AnyGame, setup: Setup, occasion: str) -> Policy:
        """A new instance, so that it remembers no other game and no other seat's cards."""
        try:
            with redirect_stdout(sys.stderr):
                chooser = self.make()
        except BotFailed:
            raise
        except (Exception, SystemExit) as error:
            raise BotFailed(
                f"bot {self} could not be made for {occasion}: {_told(error)}"
            ) from error
        return consulting(chooser, self.name, game, setup, occasion)


def named_on_command_line(text: str) -> OwnBot:
    """`[NAME=]module:Class` or `[NAME=]file.py:Class`. This runs its code, so the text must never
    come from a request, a pack or a record."""
    named = re.match(r"([^=/\\]*)=(.*)", text)  # a path may hold one too, as in runs/lr=0.1/
    label, source = map(str.strip, named.groups() if named else ("", text))
    module, _, name = source.rpartition(":")
    if not module or not name.isidentifier():
        raise BadInput(f"name your own bot as module:Class or file.py:Class, not {shorten(text)}")
    if module.endswith(".py"):
        path = Path(module).expanduser().resolve()
        code = Code(str(path), name, path.parent)
    else:
        code = Code(module, name, Path.cwd())
    _load(code)  # so that a mistake is said now, and not by a worker
    return OwnBot(label or source, code)


def consulting(chooser: Chooser, name: str, game: AnyGame, setup: Setup, occasion: str) -> Policy:
    asked = 0

    def ask(state: State, seat: int, rng: Rng) -> int:
        nonlocal asked
        asked += 1
        position = guess(game, setup, state, seat, rng.split())
        untouched = position.clone()
        failed = f"bot {name} failed in {occasion}, at its move {asked} in seat {seat}"
        try:
            with redirect_stdout(sys.stderr):  # what it prints must not spoil a command's JSON
                move = chooser.choose(position, seat)
        except (Exception, SystemExit) as error:
            raise BotFailed(f"{failed}: {_told(error)}", type(error).__name__) from error
        try:
            return untouched.number_of(seat, move)
        except IllegalMove as error:
            raise BotFailed(f"{failed}: {error}", "an illegal move") from None

    return Consulting(ask)


@cache
def _load(code: Code) -> Any:
    wanted = f"cannot load bot {code.module}:{code.name}"
    if str(code.folder) not in sys.path:
        sys.path.append(str(code.folder))  # last, so that its files hide no other module
    try:
        with redirect_stdout(sys.stderr):
            is_file = code.module.endswith(".py")
            module = _run_file(code.module) if is_file else importlib.import_module(code.module)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{wanted}: {_told(error)}") from error
    found = getattr(module, code.name, None)
    if found is None:
        raise BotFailed(f"{wanted}: nothing there is called {code.name}")
    if not is_bot_class(found):
        raise BotFailed(f"{wanted}: it must be a class with a method choose(position, seat)")
    return found


def is_bot_class(found: object) -> bool:
    return isinstance(found, type) and callable(getattr(found, "choose", None))


@cache
def _run_file(path: str) -> ModuleType:
    name = f"fourcrowns_bot_{sha256(path.encode(errors='replace')).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _told(error: BaseException) -> str:
    """The exception, and the last of the user's lines that it passed through. If the bot itself
    is an installed package, any library's line has to do."""
    ours = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")
    libraries = tuple(map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))
    passed = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame in passed if not frame.filename.startswith(ours)]
    frames = [frame for frame in frames if not frame.filename.startswith(libraries)] or frames
    lines = [f" ({frame.filename}, line {frame.lineno})" for frame in frames]
    return f"{type(error).__name__}: {str(error)[:500]}{''.join(lines[-1:])}"
