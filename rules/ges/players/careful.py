"""The careful player: sheds heavy cards, places light ones, and declares when it seems ahead."""

from rules.chance import Draws
from rules.ges.cards import SEATS, Card
from rules.ges.moves import Declare, Draw, Forgo, Give, Move, Place, PlayOn, Swap, Trade
from rules.ges.phases import Acting, Asking, Deciding, Trading
from rules.ges.view import View

DRAWS_IN_TEN = 3
WORTHWHILE_GAIN = 2
PATIENT_UNTIL_TURN = 60
SLACK_A_TURN = 0.5


def careful_move(view: View, draws: Draws) -> Move:
    points = [facts.points for facts in view.setup.deck]
    match view.phase:
        case Acting():
            if Draw() in view.moves and draws.below(10) < DRAWS_IN_TEN:
                return Draw()
            return careful_action(view)
        case Trading():
            theirs = [c for player in view.players if player is not view.me for c in player.placed]
            return Trade(
                give=max(view.me.cards, key=points.__getitem__),
                take=min(theirs, key=points.__getitem__),
            )
        case Asking():
            return Give(max(view.me.cards, key=points.__getitem__))
        case Deciding():
            return Declare() if _expects_to_win(view) else PlayOn()
    return draws.one_of(view.moves)


def careful_action(view: View) -> Move:
    hidden = hidden_mean(view)
    shed = max(view.me.cards, key=lambda card: swap_gain(view, card, hidden))
    if swap_gain(view, shed, hidden) > WORTHWHILE_GAIN:
        return Swap(shed)
    deck = view.setup.deck
    if fitting := [card for card in view.hand if view.me.board[deck[card].theme] is None]:
        return Place(min(fitting, key=lambda card: deck[card].points))
    return Forgo() if Forgo() in view.moves else Swap(shed)


def hidden_mean(view: View) -> float:
    """The mean points of the cards that this seat cannot see."""
    shown = [card for player in view.players for card in player.cards]
    shown += [card for card in view.centre if card is not None]
    deck = view.setup.deck
    unseen = len(deck) - len(shown)
    total = sum([facts.points for facts in deck])
    return (total - view.setup.points(shown)) / unseen if unseen else 0.0


def swap_gain(view: View, card: Card, hidden: float) -> float:
    """The points that swapping this card should save, if a face-down card is worth `hidden`."""
    deck = view.setup.deck
    taken = view.centre[deck[card].theme]
    return deck[card].points - (hidden if taken is None else deck[taken].points)


def _expects_to_win(view: View) -> bool:
    hidden = hidden_mean(view)
    in_hand = view.setup.points(view.hand)
    mine = view.setup.points(view.me.cards) - in_hand / len(view.hand)
    theirs = [
        view.board_points(seat) + hidden * view.players[seat].hand_size
        for seat in range(SEATS)
        if seat != view.seat
    ]
    slack = SLACK_A_TURN * max(0, view.turn - PATIENT_UNTIL_TURN)
    return mine <= min(theirs) + slack and mine + sum(theirs) < view.setup.threshold + slack
