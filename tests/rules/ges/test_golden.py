from hashlib import sha256

import msgspec

from rules.chance import Draws
from rules.ges import GES
from rules.ges.cards import CardFacts, Setup

# If a test here fails, saved games no longer replay: undo the change, or raise `GES.format`.
# The deck is spelled out so that a new built-in one changes nothing here.
POINTS = [
    [1, 2, 5, 11, 20],
    [0, 2, 8, 21, 34],
    [1, 3, 9, 13, 31],
    [4, 6, 9, 15, 20, 36],
    [1, 4, 7, 11, 22],
    [0, 1, 2, 3, 5],
    [0, 3, 5, 10, 20],
    [0, 1, 2, 3, 6],
    [1, 2, 3, 6, 9],
]
GOLDEN = Setup(
    tuple(
        CardFacts(theme, points, points == row[-1])
        for theme, row in enumerate(POINTS)
        for points in row
    )
)


def test_the_deal_never_changes():
    state, _ = GES.start(GOLDEN, b"golden")
    assert (state.lead, state.leader.hand) == (3, (2, 5, 13, 20, 21, 26, 30, 38, 41, 43))
    assert [slot.card for slot in state.centre] == [29, 8, 33, 7, 39, 3, 19, 42, 28]
    assert (
        " ".join(card.kind for card in state.pile)
        == "trade trade shame twice skip reverse ask reverse skip twice shame skip ask shame"
    )


def test_games_played_by_button_position_keep_their_moves_events_and_saved_bytes():
    moves, events, states = sha256(), sha256(), sha256()
    for number in range(8):
        taps = Draws(b"taps", number)
        state, _ = GES.start(GOLDEN, b"golden %d" % number)
        while (seat := GES.waiting_for(state)) is not None:
            offered = GES.moves(state, seat)
            state, told = GES.apply(state, seat, taps.one_of(offered))
            for digest, value in ((moves, offered), (events, told), (states, state)):
                digest.update(msgspec.msgpack.encode(value))
    digests = [digest.hexdigest()[:16] for digest in (moves, events, states)]
    assert (GES.format, digests) == (
        1,
        ["9309ad2c43f0862f", "eb757d62359cfa4a", "ae6439cc458c2efa"],
    )
