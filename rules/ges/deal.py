"""The deal (G2 to G4, R2, R3, R7, R11)."""

from rules.chance import Draws
from rules.ges.cards import DECK_SIZE, PILE, SEATS, THEMES, Chance, ChanceCard, Setup
from rules.ges.events import Dealt, Event, Started
from rules.ges.memory import first_memory
from rules.ges.phases import Acting
from rules.ges.shape import faults
from rules.ges.state import Player, Slot, State


def start(setup: Setup, seed: bytes) -> tuple[State, list[Event]]:
    if found := faults(setup.deck):
        raise ValueError(f"this deck cannot be played: {found}")
    lead = Draws(seed, "lead").below(SEATS)
    cards = Draws(seed, "deal").shuffled(range(DECK_SIZE))
    dealt = [cards[seat * THEMES : (seat + 1) * THEMES] for seat in range(SEATS)]
    dealt[lead].append(cards[-1])
    hands = [tuple(sorted(hand)) for hand in dealt]
    state = State(
        setup=setup,
        seed=seed,
        players=tuple(Player(hand, (None,) * THEMES) for hand in hands),
        centre=tuple(Slot(card, face_up=False) for card in cards[SEATS * THEMES : -1]),
        pile=_pile(setup, seed),
        lead=lead,
        direction=1,
        turn=1,
        phase=Acting(),
        memories=tuple(first_memory(seat, hand) for seat, hand in enumerate(hands)),
    )
    return state, [Started(lead), *(Dealt(seat, hand) for seat, hand in enumerate(hands))]


def _pile(setup: Setup, seed: bytes) -> tuple[ChanceCard, ...]:
    themes = Draws(seed, "asked").shuffled(range(THEMES))
    pile = [
        ChanceCard(kind, setup.of_theme(themes[copy])[0] if kind is Chance.ASK else None)
        for kind, count in PILE.items()
        for copy in range(count)
    ]
    return tuple(Draws(seed, "pile").shuffled(pile))
