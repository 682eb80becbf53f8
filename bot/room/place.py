"""A group or topic has one game in play. Saved games wait beside it."""

from typing import Any

from bot.clock import HOUR
from bot.hosting.table import Table
from bot.hosting.work import Work
from db import search
from db.games import Stage

IDLE_SECONDS = HOUR


def holder(work: Work, chat_id: int, topic: int) -> Table[Any] | None:
    return next(filter(None, map(work.table, search.in_play(work.tx, chat_id, topic))), None)


def make_room(work: Work, chat_id: int, topic: int) -> bool:
    """Whether the place is free, once a game that nobody is playing has stepped aside."""
    if (table := holder(work, chat_id, topic)) is None:
        return True
    withdrawn = table.game.kind not in work.house.offered
    if not withdrawn and work.now - table.game.active_at < IDLE_SECONDS:
        return False
    if table.stage is Stage.LOBBY:
        table.stop()
    elif table.desk.ticking:
        table.desk.aside = True
    else:
        table.pause()
    table.save()
    return True
