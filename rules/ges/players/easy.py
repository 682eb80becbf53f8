"""The easy player: careful half of the time, and quick to declare."""

from rules.chance import Draws
from rules.ges.cards import SEATS
from rules.ges.moves import Declare, Move, Place, PlayOn
from rules.ges.phases import Acting, Deciding
from rules.ges.players.careful import careful_move, hidden_mean
from rules.ges.view import View


def easy_move(view: View, draws: Draws) -> Move:
    """It loses by its own slips, but tries not to sink the table: that would be no fun to beat."""
    if draws.below(2):
        return careful_move(view, draws)
    match view.phase:
        case Acting():
            deck, board = view.setup.deck, view.me.board
            fitting = [card for card in view.hand if board[deck[card].theme] is None]
            return Place(draws.one_of(fitting)) if fitting else careful_move(view, draws)
        case Deciding():
            unseen = sum(view.players[seat].hand_size for seat in range(SEATS) if seat != view.seat)
            table = (
                view.points_on_boards + view.setup.points(view.hand) + hidden_mean(view) * unseen
            )
            return Declare() if table < view.setup.threshold else PlayOn()
    return draws.one_of(view.moves)
