"""A dare's optional cells: how long it lasts, and which limits it falls under."""

import re
from enum import StrEnum
from functools import cache
from typing import TypeVar

from bot.files import numbers
from bot.files.text import folded, yes_or_no
from bot.gages.own.dares import Cause, Unfit
from bot.words import LANGUAGES, Words, words_for
from rules.gages.dares import Topic

Limit = TypeVar("Limit", bound=StrEnum)

LONGEST_TIMER = 24 * 3600
_CLOCK = re.compile(r"(?:(\d{1,2}):)?(\d{1,2}):([0-5]\d)")
_AMOUNT = re.compile(
    r"([\d.,]{1,8}) ?(h(?:ours?|eures?)?|m(?:n|ins?|inutes?)?|s(?:ecs?|econde?s?)?)"
)
_MIXED = re.compile(r"(\d{1,3}) ?(h|min|mn|m) ?(\d\d?) ?(?:min|mn|m|s|sec)?")
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def limit_name(words: Words, limit: StrEnum) -> str:
    return words.plain(f"gages-{'topic' if isinstance(limit, Topic) else 'prop'}-{limit}")


@cache
def _names(kind: type[Limit]) -> dict[str, Limit]:
    return {
        folded(part).removesuffix("s"): limit
        for limit in kind
        for name in (
            str(limit),
            *(limit_name(words_for(language), limit) for language in LANGUAGES),
        )
        for part in name.split(",")  # "Bath, shower" is found by either word.
    }


def limits_in(cell: str, kind: type[Limit]) -> tuple[frozenset[Limit], list[str]]:
    """The topics or props that a cell lists, and the words that are neither."""
    listed = {folded(word).removesuffix("s"): word.strip() for word in re.split(r"[,;|/\n]", cell)}
    names = _names(kind)
    known = frozenset(names[name] for name in listed if name in names)
    return known, [word for name, word in listed.items() if name and name not in names]


def seconds_in(cell: str, unit: int | None) -> int | None:
    """A bare number needs its column's `unit`: 30 could be seconds or minutes."""
    typed = cell.lower().rstrip(".")
    if typed in ("", "0", "-", "no", "none", "non", "aucune"):
        return None
    if clock := _CLOCK.fullmatch(typed):
        seconds = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
    elif mixed := _MIXED.fullmatch(typed):
        seconds = (int(mixed[1]) * 60 + int(mixed[3])) * _SECONDS[mixed[2][0]] // 60
    else:
        if amount := _AMOUNT.fullmatch(typed):
            typed, unit = amount[1], _SECONDS[amount[2][0]]
        values = numbers.values(typed)
        seconds = round(values.pop() * unit) if unit and len(values) == 1 else 0
    if not 0 < seconds <= LONGEST_TIMER:
        raise Unfit(Cause.NOT_A_DURATION, cell)
    return seconds


def flag_in(cell: str, *, default: bool) -> bool:
    answer = yes_or_no(cell) if cell else default
    if answer is None:
        raise Unfit(Cause.NOT_YES_OR_NO, cell)
    return answer


def takes_days(duration: str) -> bool:
    """Whether a duration is such as "3 days" or "une semaine": too long for a timer."""
    return bool(re.fullmatch(r"(?:\w+ ?)?(?:days?|jours?|weeks?|semaines?)", folded(duration)))
