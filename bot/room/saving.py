"""Bringing a saved game back."""

from typing import Any

from bot.hosting.routes import Routes
from bot.hosting.table import Table
from bot.hosting.visit import Visit
from bot.room.place import holder, make_room
from bot.typed import Refusal
from db.games import UNDER_WAY
from rules.game import Seat

routes = Routes()


def resume(visit: Visit, table: Table[Any], seat: Seat) -> None:
    """If another game has the group, this one goes on in private."""
    game, desk = table.game, table.desk
    if not table.unfinished:
        raise Refusal("game-finished")
    here = visit.chat_id == game.chat_id
    if game.chat_id is not None and table.stage in UNDER_WAY:
        topic = visit.topic if here else game.topic
        has_place = holder(visit.work, game.chat_id, topic) is table
        desk.aside = not (has_place or make_room(visit.work, game.chat_id, topic))
        game.topic = topic
    if here:
        desk.group_lost = desk.text_only = False
        desk.overheard = visit.public
        if desk.aside and not game.paused:
            visit.tell("group-busy")
    table.take_back(seat)
    if game.paused:
        game.paused = False
        desk.turn += 1
        table.restart_clock()
    game.active_at = desk.seats[seat].tapped_at = visit.work.now


@routes.verb("resume")
def resume_by_button(visit: Visit, table: Table[Any], _detail: str) -> None:
    resume(visit, *visit.seated_at(table.id))
