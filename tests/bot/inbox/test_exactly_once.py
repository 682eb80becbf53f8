import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from bot.sandbox import Fault
from db import schema
from db.engine import sqlite_file
from tests.support.matches.host import MatchesHost
from tests.support.matches.table import mover, start_game


async def test_an_update_that_comes_again_changes_nothing_even_after_a_restart(bare):
    (lea,) = await bare.meet("Léa")
    await lea.say("/help")
    await bare.after(bare.telegram.deliver_again())
    await bare.restart(seconds=3600)
    await bare.after(bare.telegram.deliver_again())
    assert len(lea.chat.from_bot) == 1


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_lower_update_id_after_a_quiet_week_is_still_served(bare, restarted):
    ids = []
    bare.telegram.on_update(lambda update: ids.append(update["update_id"]))
    (lea,) = await bare.meet("Léa")
    await (bare.restart(days=8) if restarted else bare.jump(days=8))
    await lea.say("/help")
    assert ids[1] < ids[0]
    assert "/resume" in lea.chat.last_text


async def test_a_handled_update_keeps_only_its_id_and_not_for_ever(bare):
    await bare.meet("Léa")

    def rows(work):
        return work.tx.run(select(schema.inbox.c.chat_id, schema.inbox.c.content)).all()

    assert await bare.read(rows) == [(None, None)]
    await bare.jump(days=3)
    assert await bare.read(rows) == []


async def test_taps_that_waited_through_a_short_stop_still_count(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    await start_game(bare, [lea, tom])
    await bare.stop()
    tap = lea.person.tap(lea.chat, "Take 2")
    await bare.restart(seconds=100)
    assert tap.answer is None
    assert "23 left" in tom.chat.last_text


async def test_an_update_that_fails_is_undone_logged_and_apologised_for(bare, monkeypatch):
    lea, tom = await bare.meet("Léa", "Tom")
    await start_game(bare, [lea, tom])
    bare.watcher.guard("what she typed")
    secret = "what she typed"

    def fail(*_):
        raise ValueError(secret)

    with monkeypatch.context() as patch:
        patch.setattr(MatchesHost, "moved", fail)
        answer = await lea.tap("Take 1")

    assert answer.text.startswith("Sorry")
    assert "ValueError" in bare.watcher.errors.pop()
    await lea.tap("Take 2")
    assert "23 left" in tom.chat.last_text


async def test_nothing_is_confirmed_or_skipped_while_the_database_is_locked(start_rig, monkeypatch):
    monkeypatch.setattr("db.engine.BUSY_SECONDS", 0)
    rig = await start_rig(hosts=[MatchesHost()])
    if not (file := sqlite_file(rig.settings.database)):
        pytest.skip("this lock is SQLite's")
    lea, tom = await rig.meet("Léa", "Tom")
    await start_game(rig, [lea, tom])

    with closing(sqlite3.connect(file, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        tap = lea.person.tap(lea.chat, "Take 1")
        await rig.wait(10)
        assert (tap.answer, rig.telegram.unconfirmed) == (None, 1)
    await rig.wait(5)

    assert mover([lea, tom]) is tom
    assert rig.telegram.unconfirmed == 0


async def test_a_chat_that_waits_on_telegram_holds_up_no_other(bare):
    lea, eve, tom = await bare.meet("Léa", "Eve", "Tom")
    club = await start_game(bare, [lea], bare.group("Club", [eve, lea]))
    bare.telegram.faults.once(Fault.BAD_GATEWAY, method="getChatMember", times=2)
    await eve.say("/stop", club)
    await eve.say("/help", club)
    await tom.say("/help")
    assert (len(club.from_bot), len(tom.chat.from_bot)) == (1, 1)

    await bare.wait(1)
    assert ["Stop this game" in message.text for message in club.from_bot[1:]] == [True, False]


async def test_a_second_poller_is_reported_to_the_host_and_play_goes_on(bare):
    (lea,) = await bare.meet("Léa")
    await bare.after(bare.telegram.second_poller())
    lea.person.say("/help")
    await bare.wait(5)
    assert any("Another program" in line for line in bare.watcher.logs)
    assert "/resume" in lea.chat.last_text


async def test_a_new_update_that_reuses_a_recent_id_is_served(bare):
    (lea,) = await bare.meet("Léa")
    await lea.say("/help")
    last = bare.telegram.world.updates.last
    other = last["message"] | {"message_id": 999, "text": "/rules"}
    await bare.after(bare.telegram.deliver_again(last | {"message": other}))
    assert "Take turns" in lea.chat.last_text
