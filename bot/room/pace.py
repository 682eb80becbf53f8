"""The clock of a game with computers: their pauses, a nudge, then a move played for someone."""

from typing import Any, NamedTuple

from bot.clock import DAY, HOUR
from bot.hosting.desk import News, Pace
from bot.hosting.routes import Routes
from bot.hosting.table import Table
from bot.room.seats import step_away
from db.games import Stage
from rules.game import Seat

routes = Routes()


class Allowance(NamedTuple):
    seconds: float
    warning: float


ALLOWANCES = {Pace.LIVE: Allowance(90, 30), Pace.RELAXED: Allowance(DAY, 4 * HOUR)}
MISSES_TO_LOSE_SEAT = 2
PAUSE_BEFORE_TURN = 1.5
PAUSE_WITHIN_TURN = 0.2


def _seat_on_clock(table: Table[Any]) -> Seat | None:
    running = table.stage is Stage.PLAY and not table.game.paused and table.host.has_computers
    return table.game.waiting_for if running else None


def _computer_plays(table: Table[Any], seat: Seat) -> bool:
    presence = table.desk.seats[seat]
    return table.seats[seat].person is None or presence.away or presence.stood_in_for


def wind(table: Table[Any]) -> None:
    """Set the timer for whoever is now waited for. After a pause they get their full time."""
    seat, wait = _seat_on_clock(table), None
    if seat is not None and _computer_plays(table, seat):
        same_turn = seat == table.found.waiting_for
        pause = PAUSE_WITHIN_TURN if same_turn else PAUSE_BEFORE_TURN
        wait = pause if table.work.house.settings.pacing else 0
    elif seat is not None and (allowance := ALLOWANCES.get(table.desk.pace)):
        wait = allowance.seconds - allowance.warning
    if wait is not None:
        table.set_timer("turn", table.work.now + wait, stops_with_bot=wait > PAUSE_BEFORE_TURN)
    elif table.desk.ticking:
        table.cancel_timer("turn")
    table.desk.ticking = wait is not None


@routes.timer("turn")
def ring(table: Table[Any]) -> None:
    if (seat := _seat_on_clock(table)) is None:
        return
    presence = table.desk.seats[seat]
    if _computer_plays(table, seat):
        level = table.seats[seat].level or table.host.usual_level or table.host.levels[0]
        table.play(seat, table.host.computer_move(table, table.view(seat), level))
    elif not presence.nudged:
        presence.nudged = True
        if table.person(seat).wants_reminders:
            presence.summons += 1
        due = table.work.now + ALLOWANCES[table.desk.pace].warning
        table.set_timer("turn", due, stops_with_bot=True)
    else:
        presence.missed += 1
        presence.stood_in_for = True
        table.restart_clock()
        if presence.missed < MISSES_TO_LOSE_SEAT:
            table.announce(News.PLAYED_FOR, seat)
        else:
            step_away(table, seat)
