"""Calls to the database: each is one transaction, in a thread, with a deadline."""

import asyncio
import logging
import socket
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.storage.address import cause_of
from fourcrowns.table.storage.database import is_sqlite

T = TypeVar("T")
Work = Callable[[sa.Connection], T]
logger = logging.getLogger(__name__)

GIVE_UP_TOO = sa.text(
    "SELECT set_config(name, :limit, false) FROM pg_settings WHERE setting = '0' "
    "AND name IN ('statement_timeout', 'idle_in_transaction_session_timeout')"
)
"""Or PostgreSQL would keep the locks of a connection that went silent, perhaps for hours."""


class Calls:
    def __init__(self, engine: sa.Engine, threads: int, seconds: float) -> None:
        self._engine = engine
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(threads, "database")

    async def run(self, work: Work[T]) -> T:
        """Raises Unavailable. If that happens as the call commits, it may have counted even so."""
        call = Call(self._engine, work, self._seconds)
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(self._threads.submit(call.make))
        except sa.exc.IntegrityError:
            raise
        except sa.exc.SQLAlchemyError as error:
            cause = cause_of(error)
        except TimeoutError:
            call.abandon()
            cause = f"no answer within {self._seconds:g} seconds"
        except asyncio.CancelledError:
            call.abandon()
            raise
        logger.error("database failed", extra={"cause": cause})
        raise Unavailable("the server cannot reach its database; try again")

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Call(Generic[T]):
    def __init__(self, engine: sa.Engine, work: Work[T], seconds: float) -> None:
        self._engine = engine
        self._work = work
        self._seconds = seconds
        self._connection: Any = None
        self._abandoned = False
        self._committing = False

    def make(self) -> T:
        try:
            return self._transact()
        except sa.exc.DBAPIError as error:
            if not error.connection_invalidated or self._committing or self._abandoned:
                raise
        return self._transact()  # the connection had been cut while it lay idle

    def abandon(self) -> None:
        """Free the thread that is waiting for an answer."""
        self._abandoned = True
        connection = self._connection
        with suppress(Exception):  # it may have finished, or closed, this very moment
            if isinstance(connection, sqlite3.Connection):
                connection.interrupt()
            elif connection:
                with socket.socket(fileno=socket.dup(connection.fileno())) as wire:
                    wire.shutdown(socket.SHUT_RDWR)

    def _transact(self) -> T:
        with self._engine.connect() as link:
            self._connection = link.connection.dbapi_connection
            try:
                self._require_wanted()
                if not is_sqlite(link) and "has_deadline" not in link.info:
                    link.execute(GIVE_UP_TOO, {"limit": f"{self._seconds * 1000:.0f}"})
                    link.commit()
                    link.info["has_deadline"] = True
                result = self._work(link)
                self._require_wanted()
                self._committing = True
                link.commit()
                return result
            except BaseException:
                link.rollback()  # here, where it can still be broken off
                raise
            finally:
                self._connection = None

    def _require_wanted(self) -> None:
        if self._abandoned:
            raise TimeoutError
