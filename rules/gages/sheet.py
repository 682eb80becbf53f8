"""The game sheet: what the two players agree on beforehand."""

from enum import IntEnum

from msgspec import Struct

from rules.gages.dares import Category

TARGETS = range(20, 1001)
PENALTIES = range(16)
PRICES = range(25, 101)


class Frequency(IntEnum):
    """R1: an event comes one turn in this many."""

    NEVER = 0
    SOMETIMES = 5
    OFTEN = 3


class Sheet(Struct, frozen=True):
    """R1."""

    target: int = 100
    penalty: int = 0
    alcohol: bool = False
    categories: tuple[Category, ...] = tuple(Category)
    events: Frequency = Frequency.SOMETIMES
    private: bool = False
    apart: bool = False
    slow_start: bool = True

    def __post_init__(self) -> None:
        require_within(TARGETS, self.target, "The target")
        require_within(PENALTIES, self.penalty, "The redraw penalty")
        if not self.categories:
            raise ValueError("At least one category must be in play.")


def require_within(bounds: range, number: int, what: str) -> None:
    if number not in bounds:
        raise ValueError(f"{what} goes from {bounds[0]} to {bounds[-1]}, not {number}.")
