"""Does what nobody at a table has to ask for: deals, keeps time, and moves for the bots."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fourcrowns.engine.match import Match
from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.commands import play
from fourcrowns.table.entries import Entry, TimerSet
from fourcrowns.table.live import LiveTable
from fourcrowns.table.pulse import LAPSE_SECONDS, Pulse
from fourcrowns.table.refusals import Conflict, Failed, Refusal
from fourcrowns.table.settings import Settings
from fourcrowns.table.table import Table

MOST_BEATS = 60
RETRY_SECONDS = 2
logger = logging.getLogger(__name__)


async def make_up_time(live: LiveTable) -> None:
    if live.owes_time:
        asked = time.monotonic()
        await live.do(play.give_fresh_time)
        if time.monotonic() > asked + LAPSE_SECONDS:  # it ran down while the database was away
            await live.do(play.give_fresh_time)
        live.owes_time = False


class Steward:
    def __init__(self, live: LiveTable, pool: BotPool, pulse: Pulse, settings: Settings) -> None:
        self.live = live
        self.pool = pool
        self.pulse = pulse
        self.settings = settings
        match = live.table.match
        self.shown = len(match.events(None)) if match else 0

    async def run(self) -> None:
        # Apart, so that a slow bot cannot hold up a time-out.
        await asyncio.gather(self.keep_on(self.keep_time), self.keep_on(self.play_for_bots))

    async def keep_on(self, step: Callable[[], Awaitable[None]]) -> None:
        while self.live.table.running and not self.live.deleted:
            try:
                await step()
            except Refusal:  # whatever is behind it has been logged, or the table is full
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("table stalled", extra={"table": self.live.table.id})
                await asyncio.sleep(RETRY_SECONDS)

    async def keep_time(self) -> None:
        live = self.live
        if live.table.status == "sealing":
            with suppress(TimeoutError):
                async with asyncio.timeout(self.settings.limits.reveal_seconds):
                    while live.table.status == "sealing":
                        await live.changed.wait()
            await live.do(play.deal)
            return
        await make_up_time(live)
        if self.lengthen_timer(live.table):
            await live.do(self.lengthen_timer)
        soonest = min(play.deadlines(live.table).values(), default=None)
        try:
            async with asyncio.timeout(None if soonest is None else soonest - time.time()):
                await live.changed.wait()
        except TimeoutError:
            await live.do(self.time_out)

    def lengthen_timer(self, table: Table) -> list[Entry]:
        least = self.settings.limits.least_timer_seconds
        too_quick = play.too_quick(table, table.clock.seconds, least)
        return [TimerSet(seconds=least)] if too_quick else []

    def time_out(self, table: Table) -> list[Entry]:
        self.pulse.check()
        return [] if self.live.owes_time else self.lengthen_timer(table) or play.time_out(table)

    async def play_for_bots(self) -> None:
        table = self.live.table
        if match := table.match:
            scripted = table.guide.scripted if table.guide else None
            for seat in match.to_act:
                its_turn = not table.guided or (scripted and scripted.seat == seat)
                if its_turn and (level := table.bot_in(seat)):
                    await self.move_for(match, seat, level, scripted.move if scripted else None)
                    return
            self.shown = len(match.events(None))
        await self.live.changed.wait()

    async def move_for(self, match: Match, seat: int, level: str, scripted: str | None) -> None:
        decision = match.decision_ids[seat]
        news = match.log(None, self.shown)
        self.shown += len(news)
        beats = min(MOST_BEATS, sum(entry["beats"] for entry in news))
        due = time.monotonic() + beats * self.settings.pace
        move = scripted or await self.pool.choose(match, seat, level, self.live.caller)
        await asyncio.sleep(due - time.monotonic())
        with suppress(Conflict):  # someone undid a move, conceded or came back meanwhile
            try:
                await self.live.do(lambda table: play.move(table, seat, decision, move, "bot"))
            except Failed:
                safe = match.safe_move(seat)
                await self.live.do(lambda table: play.move(table, seat, decision, safe, "bot"))
