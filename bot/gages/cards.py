"""A game's dares: numbered for the rules, and copied so that no later edit changes them (R7)."""

from collections import defaultdict
from functools import cache
from hashlib import sha256
from itertools import islice

from msgspec import msgpack, to_builtins

from bot.gages.deck import Dare, built_in_dares
from bot.gages.notes import GagesScene, GagesTable
from bot.gages.own.shelf import load_deck
from bot.hosting.table import Table
from rules.gages import pool
from rules.game import Seat

MOST_OWN_DARES = 10_000
"""That one player can bring to one game."""
DARES_A_BUNDLE = 100


def number_of(dare: Dare) -> int:
    """The same in every game and release, so that histories and limits can hold it."""
    return int.from_bytes(sha256(dare.id.encode()).digest()[:6], "big")


def _for_rules(number: int, dare: Dare) -> pool.Dare:
    topics, props = tuple(sorted(dare.topics)), tuple(sorted(dare.props))
    return pool.Dare(
        number, dare.category, dare.kind, dare.points, topics, props, dare.heat, dare.at_distance
    )


@cache
def _built_in() -> tuple[bytes, dict[int, pool.Dare]]:
    dares = {number_of(dare): dare for dare in built_in_dares()}
    # Sets are sorted, so that every process makes the same edition of the same deck.
    edition = msgpack.encode({n: to_builtins(d, order="deterministic") for n, d in dares.items()})
    return edition, {number: _for_rules(number, dare) for number, dare in dares.items()}


def built_in_pool() -> tuple[pool.Dare, ...]:
    return tuple(_built_in()[1].values())


def bring_to(table: GagesTable) -> tuple[pool.Dare, ...]:
    """The pool. Own dares are kept in small bundles, so that a screen reads few of them."""
    edition, built_in = _built_in()
    notes, dares = table.notes, dict(built_in)
    notes.edition = table.work.keep_edition(edition)
    own = [_own_dares(table, seat) for seat in (0, 1)]
    notes.bundles = 1 + max(map(len, own)) // DARES_A_BUNDLE
    for seat, brought in enumerate(own):
        bundles: defaultdict[int, dict[int, Dare]] = defaultdict(dict)
        for number, dare in brought.items():
            if number not in dares:
                dares[number] = _for_rules(number, dare)
                bundles[number % notes.bundles][number] = dare
        for place, bundle in bundles.items():
            table.keep_text(f"dares-{seat}-{place}", bundle, seat)
    return tuple(dares.values())


def _own_dares(table: GagesTable, seat: Seat) -> dict[int, Dare]:
    records = table.records(seat)
    dares = (dare for deck in table.notes.seats[seat].decks for dare in load_deck(records, deck))
    return {number_of(dare): dare for dare in islice(dares, MOST_OWN_DARES)}


def find(table: GagesTable | GagesScene, number: int) -> Dare:
    notes = table.notes
    editions = table.work if isinstance(table, Table) else table
    if dare := editions.edition(notes.edition, dict[int, Dare]).get(number):
        return dare
    for seat in (0, 1):
        bundle = table.text(f"dares-{seat}-{number % notes.bundles}", dict[int, Dare]) or {}
        if number in bundle:
            return bundle[number]
    raise LookupError("this game has no such dare")
