import pytest

from rules.game import IllegalMove
from rules.ges import GES
from rules.ges.cards import Chance, Zone
from rules.ges.events import Drew, Picked, Placed, Swapped
from rules.ges.moves import Declare, Draw, Forgo, Pick, Place, PlayOn, Swap
from rules.ges.phases import Acting
from tests.support.ges_rules import (
    BEEF,
    EBIKE,
    GAS,
    LIGHTEST,
    SUV,
    TRAIN,
    VEGAN,
    after,
    due,
    staged,
)


def test_g6_r2_a_placed_card_goes_on_its_themes_slot_and_is_read_to_all():
    state, [event] = after(staged({0: [GAS]}), Place(GAS))
    assert state.players[0].board == (None,) * 4 + (GAS,) + (None,) * 4
    assert GAS not in state.players[0].hand
    assert GES.seen(event, None) == Placed(0, GAS, replaced=None)


def test_g6_a_turn_is_exactly_one_action():
    state, _ = after(staged({0: [GAS, EBIKE]}), Place(GAS))
    with pytest.raises(IllegalMove):
        GES.apply(state, 0, Place(EBIKE))


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (1, Place(BEEF)),
        (0, Place(BEEF)),
        (0, Swap(BEEF)),
        (0, Place(GAS)),
        (0, Place(99)),
        (0, Declare()),
        (0, Forgo()),
        (1, Pick(0)),
        (7, Draw()),
    ],
)
def test_a_move_out_of_turn_or_with_a_card_not_held_is_illegal(seat, move):
    with pytest.raises(IllegalMove):
        GES.apply(staged({1: [BEEF]}, {0: [GAS]}, pile=[Chance.SKIP]), seat, move)


def test_g7_a_swap_leaves_a_card_face_up_and_takes_one_without_showing_it():
    state, [event] = after(staged({0: [SUV]}, face_down={0: VEGAN}), Swap(SUV))
    assert GES.view(state, None).centre[0] == SUV
    assert VEGAN in state.players[0].hand
    assert [GES.seen(event, seat).taken for seat in (0, 1, None)] == [VEGAN, None, None]


def test_g7_everyone_sees_a_face_up_card_being_taken():
    _, [event] = after(staged({0: [SUV]}, face_up={0: TRAIN}), Swap(SUV))
    assert GES.seen(event, None) == Swapped(0, SUV, Zone.HAND, TRAIN, was_face_up=True)


def test_g8_the_top_chance_card_is_drawn_in_the_open():
    state, [event] = after(staged(pile=[Chance.TWICE, Chance.SKIP]), Draw())
    assert GES.seen(event, None) == Drew(0, Chance.TWICE)
    assert GES.view(state, None).chance_left == (Chance.SKIP,)


def test_g5_g9_the_next_player_picks_a_card_and_has_the_lead():
    state, events = after(staged({0: [GAS]}), Place(GAS), Pick(3))
    assert (state.lead, state.turn, state.phase) == (1, 2, Acting())
    assert [len(player.cards) for player in state.players] == [9, 10, 9, 9]
    assert events[-1].card in state.players[1].hand


def test_r4_a_card_placed_on_a_filled_slot_sends_the_other_back_to_the_hand():
    state, events = after(staged({0: [EBIKE]}, {0: [SUV]}), Place(EBIKE))
    assert (state.players[0].board[0], events) == (EBIKE, [Placed(0, EBIKE, replaced=SUV)])
    assert SUV in state.players[0].hand


def test_r5_a_card_swapped_from_the_board_is_replaced_in_the_hand():
    state, _ = after(staged(boards={0: [SUV]}, face_up={0: EBIKE}), Swap(SUV))
    assert state.players[0].board[0] is None
    assert EBIKE in state.players[0].hand


def test_r6_each_position_hides_a_different_card_in_an_order_that_changes_every_turn():
    def order(turn):
        state, _ = after(staged({0: [GAS]}, turn=turn), Place(GAS))
        cards = tuple(after(state, pick)[1][0].card for pick in due(state))
        assert sorted(cards) == list(state.players[0].hand)
        return cards

    assert len({order(turn) for turn in range(1, 11)}) == 10


def test_r6_only_those_two_players_learn_which_card_was_picked():
    _, [_, event] = after(staged({0: [GAS]}), Place(GAS), Pick(0))
    learns = [GES.seen(event, seat).card is not None for seat in (0, 1, 2, 3, None)]
    assert learns == [True, True, False, False, False]


def test_r6_a_hand_of_one_card_passes_by_itself():
    state = staged({0: [EBIKE, BEEF]}, {0: LIGHTEST[1:]})
    state, events = after(state, Place(EBIKE), PlayOn())
    assert events[-1] == Picked(1, 0, BEEF, only_card=True)
    assert (state.lead, state.players[0].hand) == (1, ())


def test_r7_once_the_pile_is_empty_nobody_draws():
    state = staged(pile=[Chance.SKIP])
    assert Draw() in due(state)
    assert Draw() not in due(after(state, Draw(), Pick(0))[0])
