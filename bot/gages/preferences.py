"""What a player chooses once, for all their games: their limits (R16) and their French wording."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.gages.deck import Wording
from bot.gages.notes import GagesTable, named, numbered
from bot.hosting.records import Records
from bot.hosting.visit import Visit
from bot.typed import Refusal
from db import search
from db.games import Stage
from rules.gages.dares import Prop, Topic
from rules.gages.moves import SetLimits
from rules.gages.pool import Limits
from rules.gages.state import DareOffer, Doing
from rules.gages.views import View
from rules.game import Seat

RECORD = "gages-preferences"
Item = TypeVar("Item", bound=str | int)


class Preferences(Struct, frozen=True):
    wording: Wording | None = None
    limits: Limits = Limits()
    saw_limits: bool = False


def read(records: Records) -> Preferences:
    return records.read(RECORD, Preferences) or Preferences()


def write(records: Records, preferences: Preferences) -> None:
    records.write(RECORD, preferences)


def dares_on_screen(view: View) -> list[DareOffer]:
    shown = [view.phase.task] if isinstance(view.phase, Doing) else view.offers
    return [dare for dare in shown if isinstance(dare, DareOffer)]


def _with(items: tuple[Item, ...], item: Item, present: bool) -> tuple[Item, ...]:
    return tuple(sorted({*items, item} if present else set(items) - {item}))


def mark_topic(visit: Visit, table: GagesTable, _seat: Seat, detail: str) -> None:
    """`out.massage` or `in.massage`: never a toggle, so that a double tap changes nothing."""
    mark, _, name = detail.partition(".")
    limits = read(visit.records).limits
    topics = _with(limits.topics, named(Topic, name), mark == "out")
    _set_limits(visit, table, replace(limits, topics=topics))


def mark_prop(visit: Visit, table: GagesTable, _seat: Seat, detail: str) -> None:
    mark, _, name = detail.partition(".")
    limits = read(visit.records).limits
    props = _with(limits.props, named(Prop, name), mark == "out")
    _set_limits(visit, table, replace(limits, props=props))


def never_show(visit: Visit, table: GagesTable, seat: Seat, detail: str) -> None:
    number = numbered(detail)
    shown = dares_on_screen(table.view(seat)) if table.stage is Stage.PLAY else []
    if number not in (dare.card.number for dare in shown):
        raise Refusal("button-old")
    limits = read(visit.records).limits
    _set_limits(visit, table, replace(limits, dares=_with(limits.dares, number, True)))
    table.spot(seat).page = ""
    visit.tell("gages-never-noted")


def show_again(visit: Visit, table: GagesTable, _seat: Seat, _detail: str) -> None:
    _set_limits(visit, table, replace(read(visit.records).limits, dares=()))


def _set_limits(visit: Visit, here: GagesTable, limits: Limits) -> None:
    """In every game of theirs, the saved ones too."""
    write(visit.records, replace(read(visit.records), limits=limits))
    here.touch()
    for table in visit.work.tables(search.unfinished_in(visit.work.tx, visit.person.id)):
        if table.host is here.host and table.stage is Stage.PLAY:
            seat = table.seat_of(visit.person.id)
            if seat is not None and table.view(seat).own.limits != limits:
                table.play(seat, SetLimits(limits))


def follow_seat(table: GagesTable, seat: Seat) -> None:
    """A player has changed account. Whatever either account ruled out stays so."""
    records = table.records(seat)
    preferences = read(records)
    old, new = table.view(seat).own.limits, preferences.limits
    limits = Limits(
        tuple(sorted({*old.topics, *new.topics})),
        tuple(sorted({*old.props, *new.props})),
        tuple(sorted({*old.dares, *new.dares})),
    )
    write(records, replace(preferences, limits=limits))
    table.play(seat, SetLimits(limits))
