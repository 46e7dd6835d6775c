"""Does what nobody at a table has to ask for: deals, keeps time, and moves for the bots."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fourcrowns.engine.match import Match
from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.commands import play
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.settings import Settings

MOST_BEATS = 60
RETRY_SECONDS = 2
logger = logging.getLogger(__name__)


class Steward:
    def __init__(self, live: LiveTable, pool: BotPool, settings: Settings) -> None:
        self.live = live
        self.pool = pool
        self.settings = settings
        match = live.table.match
        self.shown = len(match.events(None)) if match else 0

    async def run(self) -> None:
        # Apart, so that a slow bot cannot hold up a time-out.
        await asyncio.gather(self.keep_on(self.keep_time), self.keep_on(self.play_for_bots))

    async def keep_on(self, step: Callable[[], Awaitable[None]]) -> None:
        while self.live.table.running:
            try:
                await step()
            except Exception:
                logger.exception("table stalled", extra={"table": self.live.table.id})
                await asyncio.sleep(RETRY_SECONDS)
                with suppress(Exception):
                    await self.live.do(play.make_up_for_lost_time)

    async def keep_time(self) -> None:
        live = self.live
        if live.table.status == "sealing":
            with suppress(TimeoutError):
                async with asyncio.timeout(self.settings.limits.reveal_seconds):
                    while live.table.status == "sealing":
                        await live.changed.wait()
            await live.do(play.deal)
            return
        soonest = min(play.deadlines(live.table).values(), default=None)
        try:
            async with asyncio.timeout(None if soonest is None else soonest - time.time()):
                await live.changed.wait()
        except TimeoutError:
            await live.do(play.time_out)

    async def play_for_bots(self) -> None:
        table = self.live.table
        if match := table.match:
            for seat in match.to_act:
                if level := table.bot_in(seat):
                    await self.move_for(match, seat, level)
                    return
            self.shown = len(match.events(None))
        await self.live.changed.wait()

    async def move_for(self, match: Match, seat: int, level: str) -> None:
        decision = match.decision_ids[seat]
        news = match.log(None, self.shown)
        self.shown += len(news)
        beats = min(MOST_BEATS, sum(entry["beats"] for entry in news))
        due = time.monotonic() + beats * self.settings.pace
        move = await self.pool.choose(match, seat, level)
        await asyncio.sleep(due - time.monotonic())
        with suppress(Conflict):  # someone undid a move, conceded or came back meanwhile
            await self.live.do(lambda table: play.move(table, seat, decision, move, "bot"))
