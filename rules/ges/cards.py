"""The cards, as numbers: what they are called is the bot's business."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

Card: TypeAlias = int
"""A card's index in the deck."""

Theme: TypeAlias = int

Board: TypeAlias = tuple[Card | None, ...]
"""One slot for each theme (R2)."""

SEATS = 4
THEMES = 9
DECK_SIZE = 46
THRESHOLD = 224
PLACED_TO_DECLARE = 7
LAST_TURN = 120


class CardFacts(Struct, frozen=True, array_like=True):
    theme: Theme
    points: int
    banned: bool


class Setup(Struct, frozen=True, tag="ges"):
    deck: tuple[CardFacts, ...]
    threshold: int = THRESHOLD

    def points(self, cards: Iterable[Card | None]) -> int:
        """What these cards add up to. Empty slots count for nothing."""
        return sum([self.deck[card].points for card in cards if card is not None])

    def of_theme(self, theme: Theme) -> list[Card]:
        """A theme's cards, lightest first; the deck's order settles ties."""
        cards = [card for card, facts in enumerate(self.deck) if facts.theme == theme]
        return sorted(cards, key=lambda card: self.deck[card].points)


class Chance(StrEnum):
    SKIP = "skip"  # G10, Passez votre tour
    REVERSE = "reverse"  # G11, Change de sens
    TWICE = "twice"  # G12, Joue 2 fois
    SHAME = "shame"  # G13, Honte
    TRADE = "trade"  # G14, Échange de carte
    ASK = "ask"  # G15, Demandez la carte…


PILE = {
    Chance.SKIP: 3,
    Chance.REVERSE: 2,
    Chance.TWICE: 2,
    Chance.SHAME: 3,
    Chance.TRADE: 2,
    Chance.ASK: 2,
}


class ChanceCard(Struct, frozen=True, array_like=True):
    kind: Chance
    names: Card | None = None
    """The card to ask for, on a `Chance.ASK` (R11)."""


class Zone(StrEnum):
    HAND = "hand"
    BOARD = "board"
    CENTRE = "centre"


def placed(board: Board) -> list[Card]:
    return [card for card in board if card is not None]
