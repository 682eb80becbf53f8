"""Which deck a game is played with: the built-in one, or a copy of a teacher's."""

from typing import Any

from bot.ges.deck import Deck, built_in_deck
from bot.ges.notes import GesScene, Notes
from bot.ges.own.shelf import list_decks, load_deck
from bot.hosting.routes import Routes
from bot.hosting.screen import Screen
from bot.hosting.table import Table
from bot.hosting.visit import Visit
from bot.typed import Refusal
from db.games import Stage

routes = Routes()

OWN_DECK = "deck"


def options(scene: GesScene) -> Screen:
    own = scene.text(OWN_DECK, Deck)
    name = (own or built_in_deck()).name.of(scene.words.language)
    line = scene.words("ges-lobby-deck", name=name, threshold=own.threshold) if own else ""
    return Screen(line, [[scene.verb(scene.words.plain("ges-button-deck", name=name), "ges-deck")]])


@routes.verb("ges-deck")
def next_deck(visit: Visit, table: Table[Any], _: str) -> None:
    """Goes round the tapper's decks. A teacher needs no seat, so as to serve several tables."""
    if not isinstance(table.notes, Notes):
        raise Refusal("button-unknown")
    if table.stage is not Stage.LOBBY:
        raise Refusal("lobby-closed" if table.stage is Stage.STOPPED else "lobby-started")
    seated = table.seat_of(visit.person.id) is not None
    if not seated and visit.chat_id != table.game.chat_id:
        raise Refusal("not-your-game")
    numbers = [spine.number for spine in list_decks(visit.records)]
    if not numbers and not (seated and table.notes.deck_number):
        raise Refusal("ges-no-decks")
    table.notes.deck_number = next((n for n in numbers if n > table.notes.deck_number), 0)
    if deck := load_deck(visit.records, table.notes.deck_number):
        table.keep_text(OWN_DECK, deck, visit.person)
    else:
        table.drop_text(OWN_DECK)
