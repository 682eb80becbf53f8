import pytest
from msgspec.structs import replace

from rules.ges.shape import (
    PointsOutOfRange,
    UnknownTheme,
    WrongBannedCount,
    WrongCardCount,
    WrongThemeCount,
    faults,
)
from tests.support.ges_rules import BEEF, EBIKE, GAS, SETUP


def changed(card, **changes):
    return [
        replace(facts, **changes) if at == card else facts for at, facts in enumerate(SETUP.deck)
    ]


@pytest.mark.parametrize(
    ("deck", "found"),
    [
        (SETUP.deck, []),
        (SETUP.deck[::-1], []),
        ((), [WrongCardCount(0), WrongThemeCount(0)]),
        (SETUP.deck[1:], [WrongCardCount(45)]),
        (changed(EBIKE, banned=True), [WrongBannedCount(0, 2)]),
        (changed(BEEF, banned=False), [WrongBannedCount(3, 0)]),
        (changed(EBIKE, theme=9), [WrongThemeCount(10), WrongBannedCount(9, 0)]),
        ([replace(facts, theme=facts.theme + 1) for facts in SETUP.deck], [UnknownTheme(9)]),
        (changed(GAS, points=-1), [PointsOutOfRange(GAS, -1)]),
        (changed(GAS, points=1000), [PointsOutOfRange(GAS, 1000)]),
    ],
)
def test_every_fault_of_a_deck_is_named(deck, found):
    assert faults(deck) == found
