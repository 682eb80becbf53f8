"""What a seat, or an onlooker, may know."""

from msgspec import Struct

from rules.gages.sheet import Sheet
from rules.gages.state import Choosing, Entry, Offer, Phase, State, Tally
from rules.game import Seat


class View(Struct, frozen=True):
    sheet: Sheet
    tallies: tuple[Tally, ...]
    turn: int
    player: Seat
    """Whose turn it is, which is not whose move it is while the partner judges."""
    phase: Phase
    offers: tuple[Offer, ...]
    own: Entry | None
    """The viewer's own wish, price, forfeit and limits."""


def view(state: State, seat: Seat | None) -> View:
    offers = state.turn.offers if isinstance(state.phase, Choosing) else ()
    own = None if seat is None else state.entries[seat]
    turn = state.turn
    return View(state.sheet, state.tallies, turn.number, turn.seat, state.phase, offers, own)
