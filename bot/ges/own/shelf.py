"""A teacher's decks. `records` is `visit.records`, or `work.records(person_id)`."""

from msgspec.structs import replace

from bot.files.shelf import Shelf, Spine
from bot.ges.deck import Deck, Text
from bot.hosting.records import Records


def shelf_of(records: Records) -> Shelf[Deck]:
    return Shelf(records, "ges-decks", Deck)


def list_decks(records: Records) -> list[Spine]:
    """Oldest first: each has a `number` and a `name`, and can be played."""
    return list(shelf_of(records).spines)


def load_deck(records: Records, number: int) -> Deck | None:
    """With its name and its threshold, or None if it was deleted."""
    shelf = shelf_of(records)
    name = next((spine.name for spine in shelf.spines if spine.number == number), "")
    deck = shelf.load(number)
    return deck and replace(deck, name=Text(name, name))
