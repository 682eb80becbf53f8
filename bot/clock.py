"""The only source of time, so that tests can move it."""

import asyncio
import contextlib
import time

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Clock:
    def now(self) -> float:
        """Seconds since 1970."""
        return time.time()

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        """Return once the event is set or the moment has come, whichever is first."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(None if until is None else until - self.now()):
                await event.wait()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)
