"""Time: the stopwatch of a timed dare, and ⏳ with its reminders."""

from datetime import datetime
from enum import StrEnum
from functools import partial

from bot.clock import DAY, HOUR
from bot.gages import cards
from bot.gages.notes import GagesTable, Stopwatch, named
from bot.gages.screens import moments
from bot.gages.screens.parts import dares_are_private
from bot.hosting.buttons import menu_button
from bot.hosting.routes import Routes
from bot.hosting.screen import Screen
from bot.hosting.visit import Visit
from bot.typed import Refusal
from db.games import Stage
from rules.gages.state import DareOffer, Doing
from rules.game import Seat

routes = Routes()

STOPWATCH = "gages-stopwatch"
REMINDERS = ("gages-reminder-0", "gages-reminder-1")
EVENING_HOUR = 20
SOONEST_REMINDER = 2 * HOUR


class When(StrEnum):
    TONIGHT = "tonight"
    TOMORROW = "tomorrow"
    WEEK = "week"


def start_stopwatch(_visit: Visit, table: GagesTable, _seat: Seat, _detail: str) -> None:
    match table.view(None).phase if table.stage is Stage.PLAY else None:
        case Doing(DareOffer(card=card)) if seconds := cards.find(table, card.number).seconds:
            if table.notes.stopwatch is not Stopwatch.RUNNING:
                table.notes.stopwatch = Stopwatch.RUNNING
                table.set_timer(STOPWATCH, table.work.now + seconds)
        case _:
            raise Refusal("button-old")


@routes.timer(STOPWATCH)
def time_is_up(table: GagesTable) -> None:
    """An edit makes no sound, so the dare's screen comes again as a new message."""
    table.notes.stopwatch = Stopwatch.RANG
    if not table.game.paused:
        for audience in (0, 1) if dares_are_private(table.notes, table.overheard) else (None,):
            table.spot(audience).page = ""
            table.summon(audience)


def follow_move(table: GagesTable, postponed: bool) -> None:
    """H11. Any other move ends the wait, and any move at all stops the stopwatch."""
    notes = table.notes
    if notes.stopwatch is Stopwatch.RUNNING:
        table.cancel_timer(STOPWATCH)
    notes.stopwatch = Stopwatch.IDLE
    if postponed:
        notes.postponed_at = notes.postponed_at or table.work.now
        table.pause()
        return
    for seat in notes.reminders:
        table.cancel_timer(REMINDERS[seat])
    notes.postponed_at, notes.reminders = None, {}


def due(when: When, now: float) -> float:
    """Telegram does not give a player's time zone: the evening is that of the bot's machine."""
    if when is When.TONIGHT:
        evening = datetime.fromtimestamp(now).replace(hour=EVENING_HOUR, minute=0, second=0)
        return max(evening.timestamp(), now + SOONEST_REMINDER)
    return now + (DAY if when is When.TOMORROW else 7 * DAY)


def set_reminder(visit: Visit, table: GagesTable, seat: Seat, detail: str) -> None:
    if table.notes.postponed_at is None:
        raise Refusal("button-old")
    if detail == "off":
        table.notes.reminders.pop(seat, None)
        table.cancel_timer(REMINDERS[seat])
        return
    table.notes.reminders[seat] = at = due(named(When, detail), table.work.now)
    table.set_timer(REMINDERS[seat], at)
    words = visit.own_words
    visit.popup(
        words.plain("gages-reminder-noted", delay=moments.delay(words, at - table.work.now))
    )


def remind(seat: Seat, table: GagesTable) -> None:
    """It shows on a lock screen, so it names neither the dare nor the game."""
    if table.notes.reminders.pop(seat, None) is None:
        return
    person = table.person(seat)
    words = table.work.words(person)
    button = menu_button(words.plain("button-resume"), "game", "resume", table.id)
    table.work.say(person.id, Screen(words("gages-reminder"), [[button]]))


for _seat, _name in enumerate(REMINDERS):
    routes.timer(_name)(partial(remind, _seat))
