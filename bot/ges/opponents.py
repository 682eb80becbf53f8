"""The strong player's search, against the clock. It runs in a process of its own."""

import time

from rules.ges.moves import Move
from rules.ges.players import Level, choose
from rules.ges.view import View

SECONDS_A_MOVE = 0.4


def search(view: View, seed: bytes) -> Move:
    deadline = time.monotonic() + SECONDS_A_MOVE
    return choose(view, Level.STRONG, seed, keep_going=lambda: time.monotonic() < deadline)
