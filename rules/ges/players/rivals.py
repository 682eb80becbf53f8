"""How the search expects the others to play: the careful player, on the quick table."""

from rules.ges.cards import DECK_SIZE, SEATS
from rules.ges.players.careful import (
    DRAWS_IN_TEN,
    PATIENT_UNTIL_TURN,
    SLACK_A_TURN,
    WORTHWHILE_GAIN,
)
from rules.ges.players.table import (
    ASKING,
    DECIDING,
    DECLARE,
    DRAW,
    EMPTY,
    FORGO,
    FREE,
    GIVE,
    OPTIONAL,
    PLACE,
    PLAY_ON,
    SWAP,
    TRADE,
    TRADING,
    Table,
)

DRAW_ODDS = DRAWS_IN_TEN / 10


def rival_move(table: Table) -> int:
    phase = table.phase
    if phase == FREE and table.pile and table.luck[-table.turn] < DRAW_ODDS:
        return DRAW
    if phase == DECIDING:
        return DECLARE if _expects_to_win(table) else PLAY_ON
    hand, board = table.hands[table.lead], table.boards[table.lead]
    if phase >= TRADING:
        give = max([card for card in hand + board if card != EMPTY], key=table.weigh)
        if phase == ASKING:
            return GIVE + give
        theirs = [c for other in table.boards if other is not board for c in other if c != EMPTY]
        return TRADE + give * DECK_SIZE + min(theirs, key=table.weigh)

    points, theme, shown, hidden = table.points, table.theme, table.shown, table.hidden_mean()
    shed, most = EMPTY, -1e9
    for card in hand + board:
        if card != EMPTY:
            there = shown[theme[card]]
            gain = points[card] - (hidden if there == EMPTY else there)
            if gain > most:
                shed, most = card, gain
    if most > WORTHWHILE_GAIN:
        return SWAP + shed
    for card in hand:
        if board[theme[card]] == EMPTY:
            return PLACE + card
    return FORGO if phase == OPTIONAL else SWAP + shed


def expected_scores(table: Table, hidden: float) -> tuple[float, list[float]]:
    """The lead's score once a card is set aside, and the others' if hidden cards weigh that."""
    lead, on_board, hands = table.lead, table.board_points, table.hands
    mine = on_board[lead] + table.hand_points[lead] * (1 - 1 / len(hands[lead]))
    return mine, [on_board[s] + hidden * len(hands[s]) for s in range(SEATS) if s != lead]


def _expects_to_win(table: Table) -> bool:
    mine, theirs = expected_scores(table, table.hidden_mean())
    slack = SLACK_A_TURN * max(0, table.turn - PATIENT_UNTIL_TURN)
    return mine <= min(theirs) + slack and mine + sum(theirs) < table.threshold + slack
