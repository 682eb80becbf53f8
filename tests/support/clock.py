"""A clock that stands still until a test moves it."""

import asyncio

from bot.clock import Clock


class ManualClock(Clock):
    def __init__(self, start=1_800_000_000.0):
        self._now = start
        self._sleepers = {}

    def now(self):
        return self._now

    async def wait(self, event, until):
        if event.is_set() or (until is not None and until <= self._now):
            await asyncio.sleep(0)
            return
        rung = asyncio.get_running_loop().create_future()
        self._sleepers[rung] = until
        waiting = asyncio.ensure_future(event.wait())
        try:
            await asyncio.wait([rung, waiting], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._sleepers[rung]
            waiting.cancel()

    def next_alarm(self):
        """The nearest moment still to come that someone waits for."""
        alarms = [at for at in self._sleepers.values() if at is not None and at > self._now]
        return min(alarms, default=None)

    def advance(self, seconds):
        self.move_to(self._now + seconds)

    def move_to(self, moment):
        self._now = max(self._now, moment)
        for rung, until in self._sleepers.items():
            if until is not None and until <= self._now and not rung.done():
                rung.set_result(None)
