"""Whether a deck has the shape that the rules need (G3, R1)."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from rules.ges.cards import DECK_SIZE, THEMES, Card, CardFacts, Theme

MAX_POINTS = 999


class WrongCardCount(Struct, frozen=True, tag="wrong_card_count"):
    found: int


class WrongThemeCount(Struct, frozen=True, tag="wrong_theme_count"):
    found: int


class UnknownTheme(Struct, frozen=True, tag="unknown_theme"):
    """There are nine themes, but this one is not numbered from 0 to 8."""

    theme: Theme


class WrongBannedCount(Struct, frozen=True, tag="wrong_banned_count"):
    theme: Theme
    found: int


class PointsOutOfRange(Struct, frozen=True, tag="points_out_of_range"):
    """Below 0 or above `MAX_POINTS`."""

    card: Card
    points: int


Fault: TypeAlias = (
    WrongCardCount | WrongThemeCount | UnknownTheme | WrongBannedCount | PointsOutOfRange
)


def faults(deck: Sequence[CardFacts]) -> list[Fault]:
    """All that is wrong with a deck. With nothing, it can be played."""
    found: list[Fault] = []
    if len(deck) != DECK_SIZE:
        found.append(WrongCardCount(len(deck)))
    themes = sorted({facts.theme for facts in deck})
    if len(themes) != THEMES:
        found.append(WrongThemeCount(len(themes)))
    else:
        found += [UnknownTheme(theme) for theme in themes if theme not in range(THEMES)]
    for theme in themes:
        banned = sum(facts.banned for facts in deck if facts.theme == theme)
        if banned != 1:
            found.append(WrongBannedCount(theme, banned))
    for card, facts in enumerate(deck):
        if not 0 <= facts.points <= MAX_POINTS:
            found.append(PointsOutOfRange(card, facts.points))
    return found
