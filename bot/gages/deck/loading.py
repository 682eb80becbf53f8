"""Read the deck's TOML files: one table a card, named by its id."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from bot.gages.deck.cards import Dare, Forfeit, Suggestion, Wish
from bot.gages.deck.french import with_no_break_spaces
from bot.gages.deck.wording import check_placeholders
from rules.gages.dares import MOST_POINTS, Category, Kind, fits_category

Card = TypeVar("Card", bound=Dare | Suggestion)

_DATA = files("bot.gages.deck") / "data"
_DARE_FILES = (
    ("soft-actions.toml", Category.SOFT, Kind.ACTION),
    ("soft-questions.toml", Category.SOFT, Kind.QUESTION),
    ("erotic.toml", Category.EROTIC, Kind.ACTION),
    ("hard.toml", Category.HARD, Kind.ACTION),
)


class DeckError(ValueError):
    """Names the file, the card and the cause."""


@cache
def built_in_dares() -> tuple[Dare, ...]:
    return tuple(
        dare
        for name, category, kind in _DARE_FILES
        for dare in read_cards(_DATA / name, Dare, category=category, kind=kind)
    )


@cache
def suggested_wishes() -> tuple[Wish, ...]:
    return read_cards(_DATA / "wishes.toml", Wish)


@cache
def suggested_forfeits() -> tuple[Forfeit, ...]:
    return read_cards(_DATA / "forfeits.toml", Forfeit)


def read_cards(file: Traversable, sort: type[Card], **shared: object) -> tuple[Card, ...]:
    """The cards of one file, each given the `shared` fields."""
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise DeckError(f"{file.name}: save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise DeckError(f"{file.name}: {error}") from error
    cards = []
    for card_id, table in tables.items():
        try:
            cards.append(_card(sort, table, {"id": card_id, **shared}))
        except (ValueError, msgspec.ValidationError) as error:
            raise DeckError(f"{file.name}, [{card_id}]: {error}") from error
    return tuple(cards)


def _card(sort: type[Card], table: object, given: dict[str, object]) -> Card:
    if not isinstance(table, dict):
        raise ValueError("this line belongs under a card's [id]")
    # A misspelt "topics" must not pass: the dare would slip through someone's limits.
    if unknown := table.keys() - (set(sort.__struct_fields__) - given.keys()):
        raise ValueError(f"unknown field {', '.join(sorted(unknown))}")
    card = msgspec.convert(table | given, sort)
    check_placeholders(card.fr)
    check_placeholders(card.en)
    if isinstance(card, Dare) and not fits_category(card.category, card.points):
        most = MOST_POINTS[card.category]
        raise ValueError(f"points must be 1 to {most}" if most else "points must be 1 or more")
    return msgspec.structs.replace(card, fr=with_no_break_spaces(card.fr))
