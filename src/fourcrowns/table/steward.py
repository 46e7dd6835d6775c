"""Does what nobody at a table has to ask for: deals, and moves for the bots."""

import asyncio
import logging
from contextlib import suppress

from fourcrowns.engine.match import Match
from fourcrowns.table import commands
from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.settings import Settings

MOST_BEATS = 40
logger = logging.getLogger(__name__)


class Steward:
    def __init__(self, live: LiveTable, pool: BotPool, settings: Settings) -> None:
        self.live = live
        self.pool = pool
        self.settings = settings
        match = live.table.match
        self.shown = len(match.events(None)) if match else 0

    async def run(self) -> None:
        while self.live.table.status != "over":
            try:
                await self.step()
            except Exception:
                logger.exception("table %s could not go on; trying again", self.live.table.id)
                await asyncio.sleep(2)

    async def step(self) -> None:
        table, changed = self.live.table, self.live.changed
        if table.status == "sealing":
            return await self.deal_when_revealed()
        if match := table.match:
            for seat in match.to_act:
                if level := table.bot_in(seat):
                    return await self.move_for(match, seat, level)
            self.shown = len(match.events(None))
        await changed.wait()
        return None

    async def deal_when_revealed(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.settings.reveal_seconds):
                while self.live.table.status == "sealing":
                    await self.live.changed.wait()
        await self.live.do(commands.deal)

    async def move_for(self, match: Match, seat: int, level: str) -> None:
        decision = match.decision_ids[seat]
        news = match.log(None, self.shown)
        self.shown += len(news)
        beats = min(MOST_BEATS, sum(entry["beats"] for entry in news))
        loop = asyncio.get_running_loop()
        due = loop.time() + beats * self.settings.pace
        move = await self.pool.choose(match, seat, level)
        await asyncio.sleep(due - loop.time())
        with suppress(Conflict):  # someone undid a move or conceded while the bot thought
            await self.live.do(lambda table: commands.move(table, seat, decision, move, "bot"))
