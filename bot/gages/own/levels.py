"""Other apps' levels as our categories, and when to ask instead."""

from enum import StrEnum
from math import ceil

from msgspec import Struct

from bot.gages.own.vocabulary import KNOWN_LEVELS, OUR_LEVELS
from rules.gages.dares import Category, fits_category

_CATEGORIES = tuple(Category)


class Basis(StrEnum):
    """Why a level has its category."""

    OURS = "ours"
    MAPPED = "mapped"
    # The category is a stand-in until the owner answers.
    TO_ASK = "to-ask"
    ANSWERED = "answered"


class Level(Struct, frozen=True):
    """The dares that a file puts together. `name` is empty for those that it gives no level."""

    name: str
    category: Category
    basis: Basis
    # Their points rule out any milder category.
    mildest: Category = Category.SOFT

    @property
    def choices(self) -> tuple[Category, ...]:
        return _CATEGORIES[_CATEGORIES.index(self.mildest) :]


def mildest_for(points: int | None) -> Category:
    return next(category for category in Category if fits_category(category, points or 1))


def map_level(level: str, shown: str, scale: tuple[int, int]) -> Level:
    """`scale` spans the file's numbered levels: 3 tops 1 to 3, but is the middle of 1 to 5."""
    if level in KNOWN_LEVELS:
        basis = Basis.OURS if level in OUR_LEVELS else Basis.MAPPED
        return Level(shown, KNOWN_LEVELS[level], basis)
    if not level.isdecimal():
        return Level(shown, Category.SOFT, Basis.TO_ASK)
    lowest, highest = scale
    steps = max(highest - lowest + 1, len(_CATEGORIES))
    # Rounded up: a dare that is too bold for its category is the worse mistake.
    rank = ceil((int(level) - lowest + 1) * len(_CATEGORIES) / steps) - 1
    return Level(shown, _CATEGORIES[rank], Basis.MAPPED if steps <= 5 else Basis.TO_ASK)
