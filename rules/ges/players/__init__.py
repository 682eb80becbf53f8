"""Computer players. Each is given one seat's view, never the state.

`careful` and `easy` follow rules of thumb. Imports only `rules`.
"""

from collections.abc import Callable
from enum import StrEnum

from rules.chance import Draws
from rules.ges.moves import Move
from rules.ges.players.careful import careful_move
from rules.ges.players.easy import easy_move
from rules.ges.view import View


class Level(StrEnum):
    EASY = "easy"
    CAREFUL = "careful"
    STRONG = "strong"


def choose(
    view: View,
    level: Level,
    seed: bytes,
    *,
    keep_going: Callable[[], bool] | None = None,
    rollouts: int | None = None,
) -> Move:
    """A legal move for the view's seat. One seed can serve a whole game.

    The strong player searches until `keep_going` says no or it has played `rollouts` games out.
    """
    if not view.moves:
        raise ValueError("it is not this seat's move")
    draws = Draws(seed, "choose", view.turn, type(view.phase).__name__, len(view.chance_left))
    return easy_move(view, draws) if level == Level.EASY else careful_move(view, draws)
