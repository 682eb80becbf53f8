"""How cards change places. Each function tells what it did in `events`."""

from msgspec.structs import replace

from rules.ges.cards import Card, Chance, Zone
from rules.ges.events import Event, Placed, Swapped, Traded
from rules.ges.state import Slot, State


def place(state: State, card: Card, events: list[Event]) -> State:
    """G6, R4."""
    theme = state.theme(card)
    events.append(Placed(state.lead, card, replaced=state.leader.board[theme]))
    return state.with_player(state.lead, state.leader.without(card).showing(card, theme))


def swap(state: State, card: Card, events: list[Event]) -> State:
    """G7, R5: the card goes face up on its theme's slot, and the one there goes to the hand."""
    theme = state.theme(card)
    slot = state.centre[theme]
    events.append(Swapped(state.lead, card, state.leader.zone_of(card), slot.card, slot.face_up))
    centre = (*state.centre[:theme], Slot(card, face_up=True), *state.centre[theme + 1 :])
    lead = state.leader.without(card).holding(slot.card)
    return replace(state, centre=centre).with_player(state.lead, lead)


def trade(state: State, give: Card, take: Card, chance: Chance, events: list[Event]) -> State:
    """G14, G15, R12."""
    seat = state.holder(take)
    assert seat is not None
    given_from, taken_from = state.leader.zone_of(give), state.players[seat].zone_of(take)
    lead, other = state.leader.without(give), state.players[seat].without(take)

    taken_to = Zone.BOARD if chance is Chance.ASK else given_from
    replaced = lead.board[state.theme(take)] if taken_to is Zone.BOARD else None
    lead = lead.showing(take, state.theme(take)) if taken_to is Zone.BOARD else lead.holding(take)

    given_to = taken_from if other.board[state.theme(give)] is None else Zone.HAND
    other = (
        other.showing(give, state.theme(give)) if given_to is Zone.BOARD else other.holding(give)
    )

    events.append(
        Traded(
            state.lead,
            seat,
            chance,
            give,
            given_from,
            given_to,
            take,
            taken_from,
            taken_to,
            replaced,
        )
    )
    return state.with_player(state.lead, lead).with_player(seat, other)
