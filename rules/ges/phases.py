"""What the game is waiting for. A phase is public: it holds nothing the table has not been told."""

from typing import TypeAlias

from msgspec import Struct

from rules.game import Outcome, Seat
from rules.ges.cards import Card, Chance


class Acting(Struct, frozen=True, tag="acting"):
    """The lead places or swaps. They may draw instead, unless a chance card granted this (R8)."""

    granted_by: Chance | None = None
    actions_left: int = 1


class Confessing(Struct, frozen=True, tag="confessing"):
    """G13: the lead chooses which behaviour to ban they show."""


class Trading(Struct, frozen=True, tag="trading"):
    """G14: the lead chooses a card to give and one to take."""


class Asking(Struct, frozen=True, tag="asking"):
    """G15: the lead chooses what to give `holder` for `card`."""

    card: Card
    holder: Seat


class Deciding(Struct, frozen=True, tag="deciding"):
    """R14: the lead declares the end or plays on."""


class Picking(Struct, frozen=True, tag="picking"):
    """G9: the next player picks from the lead's hand. The `last` pick is set aside (R14)."""

    last: bool = False


class Over(Struct, frozen=True, tag="over"):
    outcome: Outcome
    set_aside: Card


Phase: TypeAlias = Acting | Confessing | Trading | Asking | Deciding | Picking | Over
