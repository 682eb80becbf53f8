"""Rings the stored timers, and gives players back the time when the bot was down."""

import asyncio
import logging
from functools import partial
from typing import NoReturn

from bot import metrics
from bot.clock import MINUTE
from bot.hosting.codec import decode, encode
from bot.hosting.work import Signal, Work
from bot.runner import Runner
from db import facts, timers
from db.timers import Timer

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
RUNG_AT_ONCE = 64
RETRY_SECONDS = MINUTE
ALIVE = "alive at"


class Timers:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._ringing: set[tuple[str, str]] = set()
        self._wake = asyncio.Event()
        self._planned: float | None = None
        self._beaten_at = 0.0
        self._outages_counted: int | None = None

    def hear(self, signal: Signal) -> None:
        sooner = signal.timer is not None and (
            self._planned is None or signal.timer < self._planned
        )
        if sooner or signal.everything:
            self._wake.set()

    async def run(self) -> NoReturn:
        runner, clock = self._runner, self._runner.clock
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._wake.clear()
                self._planned = None
                if runner.outside.telegram.is_down:
                    self._outages_counted = None
                    await clock.sleep(1)
                    await runner.outside.telegram.answers(HEARTBEAT_SECONDS)
                    continue
                soonest, self._beaten_at, self._outages_counted = await runner.perform(self._tick)
                self._planned = self._beaten_at + HEARTBEAT_SECONDS
                for timer in soonest:
                    if timer.due > clock.now():
                        self._planned = min(self._planned, timer.due)
                    elif (timer.game_id, timer.name) not in self._ringing:
                        self._ringing.add((timer.game_id, timer.name))
                        tasks.create_task(self._ring(timer))
                await clock.wait(self._wake, self._planned)

    def _tick(self, work: Work) -> tuple[list[Timer], float, int]:
        outages, beaten_at = self._runner.outages, self._beaten_at
        was_down = self._outages_counted != outages
        if was_down and (alive := facts.read(work.tx, ALIVE)):
            timers.give_back(work.tx, max(0, work.now - decode(alive, float)))
        if was_down or work.now >= beaten_at + HEARTBEAT_SECONDS:
            beaten_at = work.now
            facts.write(work.tx, ALIVE, encode(beaten_at))
        return timers.soonest(work.tx, RUNG_AT_ONCE), beaten_at, outages

    async def _ring(self, timer: Timer) -> None:
        try:
            await self._runner.perform(partial(_ring, timer))
        except Exception:
            metrics.ERRORS.labels("timer").inc()
            log.exception("Timer %s of game %s failed. Trying again.", timer.name, timer.game_id)
            await self._runner.perform(
                lambda work: timers.put_off(work.tx, timer, work.now + RETRY_SECONDS)
            )
        finally:
            self._ringing.remove((timer.game_id, timer.name))
            self._wake.set()


def _ring(timer: Timer, work: Work) -> None:
    table = work.table(timer.game_id)
    if timers.take(work.tx, timer, work.now) and table:
        ring = work.house.routes.timers.get(timer.name)
        if ring:
            ring(table)
