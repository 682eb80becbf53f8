"""One measured run of the bot, or of the baseline, as a process of its own. Linux only."""

import asyncio
import io
import os
import pickle
import re
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import aiohttp
from PIL import Image

from benchmarks.speed.crowd import Crowd, Taps
from benchmarks.speed.script import script_of
from bot.clock import Clock
from bot.sandbox import serve_sandbox
from tests.support.process import CHECKOUT, environment, running, spawn

WARM_SECONDS = 4
_FIRST_SERIALS = count(0, 10**6)


def cpu_seconds(processes):
    fields = [Path(f"/proc/{p.pid}/stat").read_text().rpartition(")")[2].split() for p in processes]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    return (
        int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


class Measured(NamedTuple):
    seconds: float
    taps: int
    moves: int
    cpu: float
    sandbox_cpu: float
    waits: list[float]
    calls: list

    @property
    def p99(self):
        return quantiles(self.waits, n=100)[98]

    @property
    def cpu_a_tap(self):
        return self.cpu / self.taps


class Arena(NamedTuple):
    telegram: object
    processes: list
    taps: Taps
    crowd: Crowd | None = None

    async def measure(self, until):
        """From now until the awaitable is done."""
        calls, taps, open_for_calls = [], self.taps, True
        self.telegram.on_call(lambda call: open_for_calls and calls.append(call))
        taps.seconds.clear()
        before = self._counters()
        await until
        open_for_calls = False
        spent = [after - start for start, after in zip(before, self._counters(), strict=True)]
        return Measured(*spent, list(taps.seconds), calls)

    def _counters(self):
        cpu = cpu_seconds(self.processes)
        return time.perf_counter(), self.taps.made, self.taps.moves, cpu, time.process_time()


@asynccontextmanager
async def sandbox(history=30):
    """Its ids are new each time, since a database can meet several sandboxes."""
    async with serve_sandbox(Clock(), flood_limits=False, history=history, seed=None) as telegram:
        telegram.world.state.last_serial = next(_FIRST_SERIALS)
        yield telegram


@asynccontextmanager
async def playing(kinds, tables, *, folder=None, rate=None, workers=1, **settings):
    async with AsyncExitStack() as stack:
        folder = folder or stack.enter_context(tempfile.TemporaryDirectory())
        telegram = await stack.enter_async_context(sandbox())
        env = environment(folder, telegram, **settings)
        processes = [await stack.enter_async_context(running(env)) for _ in range(workers)]
        crowd = Crowd(telegram, rate)
        games = [asyncio.create_task(crowd.keep_playing(kinds)) for _ in range(tables)]
        try:
            yield Arena(telegram, processes, crowd.taps, crowd)
        finally:
            failed = [game.exception() for game in games if game.done()]
            for game in games:
                game.cancel()
        for process in processes:
            if failed or "ERROR" in process.output:
                raise RuntimeError(f"the run went wrong: {failed}\n{process.output}")


async def run_bot(kinds, tables, seconds, *, warm=WARM_SECONDS, **how):
    async with playing(kinds, tables, **how) as arena:
        await asyncio.sleep(warm)
        return await arena.measure(asyncio.sleep(seconds))


async def run_baseline(ours, tables, seconds, concurrency, rate=None):
    """Each table taps again once the calls for its last tap have all been made."""
    script = script_of(ours.calls, ours.taps)
    async with sandbox(history=None) as telegram:
        taps, numbers, owed, seats = Taps(telegram, rate), count(), {}, {}

        def tap_next(chat_id):
            while not script[(number := next(numbers)) % len(script)]:
                taps.make(*seats[chat_id], f"g:abcdefghijklmnop:1:m{number}")
            owed[chat_id] = len(script[number % len(script)])
            taps.make(*seats[chat_id], f"g:abcdefghijklmnop:1:m{number}")

        def made(call):
            if call.chat_id in owed:
                owed[call.chat_id] -= 1
                if not owed[call.chat_id]:
                    tap_next(call.chat_id)

        for _ in range(tables):
            person = telegram.add_person("Léa")
            group = telegram.add_group("Table", [person])
            await _lay_table(telegram, group.id)
            seats[group.id] = (person, group.from_bot[0])
        telegram.on_call(made)
        with tempfile.NamedTemporaryFile() as file:
            file.write(pickle.dumps(script))
            file.flush()
            program = (sys.executable, "-m", "benchmarks.speed.baseline")
            env = os.environ | {"PYTHONPATH": str(CHECKOUT)}
            arguments = (telegram.url, telegram.token, file.name, concurrency)
            process = await spawn(env, *arguments, program=program)
            try:
                await telegram.until(lambda: telegram.polling, 60)
                for chat_id in seats:
                    tap_next(chat_id)
                await asyncio.sleep(WARM_SECONDS / 2)
                measured = await Arena(telegram, [process], taps).measure(asyncio.sleep(seconds))
            finally:
                await process.kill()
    if "Traceback" in process.output:
        raise RuntimeError(f"the baseline went wrong:\n{process.output[:3000]}")
    return measured


async def _lay_table(telegram, chat_id):
    """A text to edit, then a picture."""
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    form = aiohttp.FormData({"chat_id": str(chat_id)})
    form.add_field("photo", picture.getvalue(), filename="table.png")
    async with aiohttp.ClientSession(f"{telegram.url}/", raise_for_status=True) as session:
        root = f"/bot{telegram.token}"
        await session.post(f"{root}/sendMessage", json={"chat_id": chat_id, "text": "table"})
        await session.post(f"{root}/sendPhoto", data=form)
