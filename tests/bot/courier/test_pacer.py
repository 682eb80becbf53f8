import asyncio
from itertools import pairwise

from bot.courier.pacer import Pacer
from tests.support.clock import ManualClock


async def let_tasks_run():
    for _ in range(200):
        await asyncio.sleep(0)


async def test_the_player_to_move_is_served_before_screens_that_were_waiting():
    clock, served = ManualClock(), []
    pacer = Pacer(clock, enabled=True)

    async def send(chat_id, urgent):
        async with pacer.slot(chat_id, urgent=urgent):
            served.append(chat_id)

    sends = [asyncio.create_task(send(chat_id, chat_id == 50)) for chat_id in range(1, 51)]
    await let_tasks_run()
    assert served == list(range(1, 31))
    clock.advance(1.1)
    await asyncio.gather(*sends)
    assert served[30] == 50


async def test_a_busy_group_gets_its_twenty_a_minute_and_never_freezes():
    clock, moments = ManualClock(), []
    pacer = Pacer(clock, enabled=True)
    for _ in range(200):
        clock.move_to(pacer.free_at(-1))
        async with pacer.slot(-1, urgent=False):
            moments.append(clock.now())

    assert min(late - early for early, late in zip(moments, moments[20:], strict=False)) > 60
    assert max(late - early for early, late in pairwise(moments)) < 6
    assert moments[-1] - moments[0] < 11 * 60
