"""🔁: a lobby with the same players and settings."""

from typing import Any

from bot.hosting.routes import Routes
from bot.hosting.table import Table
from bot.hosting.visit import Visit
from bot.room import lobby
from bot.typed import Refusal
from db.games import SavedSeat, Stage
from db.people import Person

routes = Routes()


@routes.verb("again")
def play_again(visit: Visit, tapped: Table[Any], _detail: str) -> None:
    visit.seated_at(tapped.id)
    if tapped.stage not in (Stage.OVER, Stage.STOPPED):
        raise Refusal("button-old")
    previous = tapped
    while later := visit.work.table(previous.desk.rematch_id or ""):
        previous = later
    if previous is not tapped and previous.unfinished:
        raise Refusal("rematch-open")
    players = _players(visit, previous)
    for person in players:
        lobby.check_room_for(visit, person)
    chat_id = _group(visit, tapped)
    table = lobby.new_table(visit, previous.host, chat_id, tapped.game.topic if chat_id else 0)
    table.desk.pace, table.desk.level = previous.desk.pace, previous.desk.level
    for person in players:
        table.add_seat(SavedSeat(person))
    table.save()
    previous.desk.rematch_id = table.id
    table.host.opened(table, previous)
    lobby.keep_open(table)
    if table.stage is Stage.LOBBY and table.has_group and visit.group is None:
        table.summon(table.seat_of(visit.person.id))


def _players(visit: Visit, previous: Table[Any]) -> list[Person]:
    """A partner who stopped, or said no, comes back only by their own tap."""
    was_declined = previous.host.intimate and previous.stage is Stage.STOPPED
    if was_declined or previous.seat_of(visit.person.id) is None:
        return [visit.person]
    return [person for _, person in previous.people()]


def _group(visit: Visit, tapped: Table[Any]) -> int | None:
    """None if the bot, or whoever tapped in private, is no longer in the game's group."""
    chat_id = tapped.game.chat_id
    if chat_id is None or chat_id == visit.chat_id:
        return chat_id
    member = None if tapped.desk.group_lost else visit.member_of(chat_id)
    return chat_id if member and member.is_present else None
