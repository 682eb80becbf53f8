"""A deck in words: the built-in one, or a teacher's. Its types are saved, so their names stay."""

import csv
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from msgspec import Struct

KG_PER_POINT = 100


class Text(Struct, frozen=True):
    """The same words in both languages. A teacher who writes in one gives it twice."""

    fr: str
    en: str

    def of(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


class Theme(Struct, frozen=True):
    icon: str
    name: Text


class Card(Struct, frozen=True, omit_defaults=True):
    theme: int
    points: int
    banned: bool
    text: Text
    kg: float | None = None
    """CO2e a year, before rounding to points."""
    assumptions: Text | None = None
    source: Text | None = None
    comparison: Text | None = None


class Deck(Struct, frozen=True, omit_defaults=True):
    """Nine themes and 46 cards. The rules name a card by its index in `cards`."""

    name: Text
    themes: tuple[Theme, ...]
    cards: tuple[Card, ...]
    threshold: int = 224
    credit: Text | None = None


@cache
def built_in_deck() -> Deck:
    return Deck(
        name=Text("G.E.S.", "G.E.S."),
        themes=tuple(Theme(row["icon"], Text(row["fr"], row["en"])) for row in _rows("themes")),
        cards=tuple(
            Card(
                theme=int(row["theme"]),
                points=int(row["points"]),
                banned=row["banned"] == "yes",
                text=Text(row["fr"], row["en"]),
                kg=float(row["kg"]),
            )
            for row in _rows("cards")
        ),
        credit=Text(
            "Facteurs d’émission : Impact CO2 (ADEME), licence MIT, © 2022 Datagir.",
            "Emission factors: Impact CO2 (ADEME), MIT licence, © 2022 Datagir.",
        ),
    )


def _rows(name: str) -> Iterator[dict[str, str]]:
    return csv.DictReader(
        (files("bot.ges") / "data" / f"{name}.csv").read_text("utf-8").splitlines()
    )
