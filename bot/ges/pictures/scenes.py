"""What a picture shows. Equal scenes give equal pictures, so a scene can stand for its picture."""

from msgspec import Struct

from bot.words import Language


class Chip(Struct, frozen=True):
    """A card that everyone can see."""

    theme: int
    points: int
    banned: bool = False


class Row(Struct, frozen=True):
    name: str
    cards: tuple[Chip, ...]
    computer: bool = False

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards)


class TableScene(Struct, frozen=True, tag="ges-table"):
    language: Language
    icons: tuple[str, ...]
    threshold: int
    heaviest: int
    """The deck's heaviest card, which fills its slot: every bar is drawn to that scale."""
    turn: int
    lead: int
    boards: tuple[Row, ...]
    centre: tuple[Chip, ...]
    """The face-up cards. Every other slot holds a face-down one."""


class CountScene(Struct, frozen=True, tag="ges-count"):
    language: Language
    icons: tuple[str, ...]
    threshold: int
    holdings: tuple[Row, ...]
    """Hand and board together, by seat."""
    winners: tuple[int, ...]
    """Empty when the game is void."""
