"""Checks and builds tables' setups away from the event loop, and keeps the results."""

import logging
import pickle
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from cachetools import LRUCache
from pydantic_core import to_json

from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.errors import BadInput
from fourcrowns.registry import find_game
from fourcrowns.table.entries import Entry, Sealed, WithSetup
from fourcrowns.table.process_pool import Overrun, ProcessPool, WorkerDied, WorkFailed
from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.settings import Settings
from fourcrowns.table.sharing import Caller, Chores, Turns
from fourcrowns.table.table import Table, parse_entry

T = TypeVar("T")

KEPT_BYTES = 32 * 2**20
SHORT_BYTES, LONG_BYTES = 2**13, 2**18
UPLOADS_WAITING = 16
logger = logging.getLogger(__name__)


class Setups:
    def __init__(self, settings: Settings, chores: Chores) -> None:
        limits = settings.limits
        self._cards = settings.cards
        self._chores = chores
        self._kept: LRUCache[Hashable, bytes] = LRUCache(KEPT_BYTES, len)
        self.workers = ProcessPool(
            limits.upload_workers,
            limits.upload_seconds,
            limits.worker_megabytes,
            Turns(share=1, longest_line=UPLOADS_WAITING),
        )

    async def in_a_worker(
        self,
        caller: Caller,
        work: Callable[..., T],
        *arguments: Any,
        workers: ProcessPool | None = None,
    ) -> T:
        """Run work on a pack, deck or record that somebody sent, within the workers' limits."""
        try:
            return await (workers or self.workers).run(caller, work, *arguments)
        except Overrun as excess:
            raise BadInput(f"this needs {excess} to read, which is the limit") from None
        except WorkerDied as death:
            logger.error("upload failed", extra={"cause": str(death)})
            raise Unavailable("the server could not read this just now; try again") from None

    async def parse(self, caller: Caller, bodies: list[str]) -> list[Entry | None]:
        """Parse stored entries. Long ones go to a thread or a worker, so as not to hold up
        moves."""
        if sum(map(len, bodies)) < SHORT_BYTES:
            return _parse(bodies)
        run = self._chores.run if max(map(len, bodies)) < LONG_BYTES else self.in_a_worker
        return await run(caller, _parse, bodies)

    async def reseat(self, caller: Caller, setup: Setup, choices: list[Json]) -> Setup:
        """The setup with these choices of family, heroes or deck, checked."""
        run = self._chores.run if _is_built_in(setup, choices) else self.in_a_worker
        return await run(caller, _reseat, setup, choices, self._cards)

    async def deal_to_bots(self, caller: Caller, table: Table, setup: Setup) -> Setup:
        seats = [n for n, seat in enumerate(table.seats) if not seat.name and seat.choice is None]
        if not seats or not table.game.deck_type:
            return setup
        run = self._chores.run if _is_built_in(setup, setup.seat_setups) else self.in_a_worker
        return await run(caller, _deal_to_bots, setup, seats, self._cards, table.opened.seed)

    async def prepare(self, caller: Caller, table: Table, setup: Setup) -> None:
        """Build the ruleset for a table that is being frozen, so that its deal checks nothing."""
        ruleset = table.game.ruleset_at_hand(setup)
        if ruleset is None and _is_built_in(setup, setup.seat_setups):
            ruleset = await self._chores.run(caller, table.game.ruleset, setup)
        elif ruleset is None:
            pack = await self._kept_or_made(("pack", setup.hash), caller, _checked_pack, setup)
            ruleset = await self._chores.run(caller, _build, setup, pack)
        table.ruleset = ruleset

    async def prepare_for(self, caller: Caller, table: Table, stored: Entry | None) -> None:
        """Build the ruleset that a stored entry will need. A fault shows when the entry is
        applied."""
        if isinstance(stored, Sealed):
            with suppress(BadInput, KeyError, TypeError, WorkFailed):
                await self.prepare(caller, table, stored.as_setup)

    async def pieces(self, caller: Caller, setup: Setup) -> bytes:
        """As JSON: the faces of the cards, and what the seats may choose between."""
        return await self._kept_or_made(("pieces", setup.hash), caller, _pieces, setup)

    async def made_once(self, caller: Caller, make: Callable[[], bytes], *key: Hashable) -> bytes:
        """Make a long answer once, and keep it. It must not change while the server runs."""
        return self._kept.get(key) or self._keep(key, await self._chores.run(caller, make))

    async def _kept_or_made(
        self, key: Hashable, caller: Caller, make: Callable[[Setup], bytes], setup: Setup
    ) -> bytes:
        run = self._chores.run if _is_built_in(setup, setup.seat_setups) else self.in_a_worker
        return self._kept.get(key) or self._keep(key, await run(caller, make, setup))

    def _keep(self, key: Hashable, made: bytes) -> bytes:
        if len(made) <= KEPT_BYTES:
            self._kept[key] = made
        return made


def _is_built_in(setup: Setup, choices: list[Json]) -> bool:
    """Whether the setup names only what is built in, and so is quick and safe to check in a
    thread."""
    whole_deck = any(isinstance(choice, dict) and len(choice) > 2 for choice in choices)
    return isinstance(setup.pack, str) and not whole_deck


def _parse(bodies: list[str]) -> list[Entry | None]:
    return [_folded(parse_entry(body)) for body in bodies]


def _folded(entry: Entry | None) -> Entry | None:
    if isinstance(entry, WithSetup):
        with suppress(KeyError, TypeError):  # applying it will say so
            return entry.folded()
    return entry


def _reseat(setup: Setup, choices: list[Json], cards: Path | None) -> Setup:
    game = find_game(setup.game)
    return game.reseat(setup, choices, cards if game.reads_cards else None).folded()


def _deal_to_bots(setup: Setup, seats: list[int], cards: Path | None, seed: str) -> Setup:
    rng = seeded_rng(f"{seed} decks")
    return find_game(setup.game).deal_to_bots(setup, seats, cards, rng).folded()


def _checked_pack(setup: Setup) -> bytes:
    """A compiled ruleset cannot leave its process, but the pack that it was built from can."""
    game = find_game(setup.game)
    game.ruleset(setup)
    return b"-" if isinstance(setup.pack, str) else pickle.dumps(game.pack_in_play(setup))


def _build(setup: Setup, pickled: bytes) -> Ruleset[Any]:
    game = find_game(setup.game)
    pack = game.pack_of(setup) if isinstance(setup.pack, str) else pickle.loads(pickled)
    return game.ruleset_of_checked(setup, pack)


def _pieces(setup: Setup) -> bytes:
    game = find_game(setup.game)
    return to_json({"catalogue": game.ruleset(setup).catalogue(), "choices": game.offer(setup)})
