"""One worker at a time leads: it polls, and runs the courier and the timers."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from bot.hosting.work import Signal
from bot.runner import Runner
from db.coordination import Line, open_line
from db.errors import Refused, Unavailable

log = logging.getLogger(__name__)

Lead = Callable[[], Coroutine[Any, Any, None]]
CHECK_SECONDS = 1


@contextmanager
def sole_worker(database_file: Path) -> Iterator[None]:
    """SQLite has no way to wake other workers, so there must be none.

    The lock is that of a second, empty SQLite file: it is portable, and ends with its process.
    """
    path = database_file.with_name(f"{database_file.name}.lock")
    try:
        lock = sqlite3.connect(path, timeout=1, isolation_level=None)
    except sqlite3.Error:
        raise Refused(
            f"Cannot write in {path.parent}. Create that folder for this user, or change "
            "TABLEE_DATA_DIR or TABLEE_DATABASE_URL."
        ) from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise Refused(f"Cannot lock {path}: {error}.") from None
            raise Refused(f"Another Tablée is already running on {database_file}.") from None
        yield


async def take_turns(runner: Runner, lead: Lead) -> NoReturn:
    """On PostgreSQL: listen to the other workers, and lead whenever the lock is free."""
    while True:
        with suppress(Unavailable):
            async with open_line(runner.database.engine.url) as line:
                runner.broadcast(Signal(everything=True))
                while not await line.try_to_lead():
                    await _listen(runner, line)
                await _lead_while_connected(runner, line, lead)
        await runner.clock.sleep(CHECK_SECONDS)


async def _listen(runner: Runner, line: Line) -> None:
    async for notification in line.hear(CHECK_SECONDS):
        runner.hear(notification)


async def _lead_while_connected(runner: Runner, line: Line, lead: Lead) -> None:
    log.info("This worker leads.")
    # The last leader may have died while it was serving a chat.
    runner.broadcast(Signal(everything=True))
    async with asyncio.TaskGroup() as tasks:
        leading = tasks.create_task(lead())
        try:
            while await line.try_to_lead():
                await _listen(runner, line)
        except Unavailable:
            log.warning("This worker has lost its database connection, and no longer leads.")
        leading.cancel()
