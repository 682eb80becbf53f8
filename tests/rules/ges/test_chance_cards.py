import pytest

from rules.ges import GES
from rules.ges.cards import Chance, ChanceCard, Zone, placed
from rules.ges.events import Ashamed, Asked, Blameless, Drew, NothingToTrade, Placed
from rules.ges.moves import Confess, Draw, Forgo, Give, Pick, Place, Swap, Trade
from rules.ges.phases import Acting, Picking
from tests.support.ges_rules import BEEF, DIESEL, EBIKE, GAS, SUV, VEGAN, after, due, staged

ASK_EBIKE = ChanceCard(Chance.ASK, EBIKE)


def drawn(card, *position, **more):
    return after(staged(*position, pile=[card, Chance.SKIP], **more), Draw())


def test_g10_skip_gives_no_action_and_the_next_player_picks():
    state, _ = drawn(Chance.SKIP)
    assert (state.phase, GES.waiting_for(state)) == (Picking(), 1)


@pytest.mark.parametrize("move", [Place(GAS), Swap(GAS), Forgo()])
def test_g11_reverse_offers_one_action_and_the_previous_player_picks(move):
    state, _ = after(drawn(Chance.REVERSE, {0: [GAS]})[0], move)
    assert (state.phase, GES.waiting_for(state)) == (Picking(), 3)


def test_r9_play_stays_reversed_until_the_next_reverse():
    state = staged(pile=[Chance.REVERSE, Chance.SKIP, Chance.REVERSE])
    state, _ = after(state, Draw(), Forgo(), Pick(0), Draw(), Pick(0))
    assert state.lead == 2
    assert after(state, Draw(), Forgo(), Pick(0))[0].lead == 3


def test_g12_twice_gives_two_actions():
    state, _ = after(drawn(Chance.TWICE, {0: [GAS, SUV]})[0], Place(GAS))
    assert state.phase == Acting(Chance.TWICE, actions_left=1)
    assert after(state, Swap(SUV))[0].phase == Picking()


@pytest.mark.parametrize("card", [Chance.TWICE, Chance.SHAME, Chance.REVERSE])
def test_r8_a_granted_action_is_a_place_or_a_swap(card):
    kinds = {type(move) for move in due(drawn(card)[0])}
    assert kinds == ({Place, Swap, Forgo} if card is Chance.REVERSE else {Place, Swap})


def test_g13_a_behaviour_to_ban_is_shown_to_all_and_then_comes_one_action():
    state, [event] = after(drawn(Chance.SHAME, {0: [BEEF]})[0], Confess(BEEF))
    assert GES.seen(event, None) == Ashamed(0, BEEF, Zone.HAND)
    assert after(state, Swap(BEEF))[0].phase == Picking()


def test_r10_the_player_chooses_among_those_in_the_hand_and_on_the_board():
    state, _ = drawn(Chance.SHAME, {0: [BEEF, GAS]}, {0: [SUV]})
    assert due(state) == (Confess(BEEF), Confess(SUV))


def test_r10_the_table_cannot_tell_how_many_there_are_to_choose_from():
    one, two = (drawn(Chance.SHAME, {0: hand})[0] for hand in ([BEEF], [BEEF, SUV]))
    assert GES.view(one, None) == GES.view(two, None)


def test_r10_with_none_the_table_is_told_and_the_action_follows():
    state, events = drawn(Chance.SHAME)
    assert (GES.seen(events[-1], None), state.phase) == (Blameless(0), Acting(Chance.SHAME))


def test_g14_any_of_ones_cards_is_traded_for_any_on_another_board_and_no_action_follows():
    state, _ = drawn(Chance.TRADE, {0: [BEEF]}, {0: [GAS], 1: [EBIKE], 3: [VEGAN]})
    assert set(due(state)) == {
        Trade(give, take) for give in state.leader.cards for take in (EBIKE, VEGAN)
    }
    assert after(state, Trade(BEEF, EBIKE))[0].phase == Picking()


def test_g14_r12_a_card_traded_from_the_hand_brings_one_to_the_hand():
    state, [event] = after(drawn(Chance.TRADE, {0: [BEEF]}, {2: [EBIKE]})[0], Trade(BEEF, EBIKE))
    assert EBIKE in state.players[0].hand
    assert placed(state.players[2].board) == [BEEF]
    assert GES.seen(event, None).given == BEEF


def test_g14_r4_a_card_traded_from_the_board_brings_one_to_the_board():
    state, _ = drawn(Chance.TRADE, boards={0: [DIESEL, BEEF], 2: [EBIKE]})
    state, [event] = after(state, Trade(BEEF, EBIKE))
    assert (placed(state.players[0].board), event.replaced) == ([EBIKE], DIESEL)
    assert DIESEL in state.players[0].hand


def test_r12_the_slot_that_a_trade_has_just_emptied_is_free():
    state, _ = after(drawn(Chance.TRADE, {0: [SUV]}, {2: [EBIKE]})[0], Trade(SUV, EBIKE))
    assert state.players[2].board[0] == SUV


def test_r12_with_its_slot_filled_the_card_goes_to_the_hand_seen_by_those_two_alone():
    state, _ = drawn(Chance.TRADE, {0: [BEEF]}, {2: [EBIKE, VEGAN]})
    state, [event] = after(state, Trade(BEEF, EBIKE))
    assert BEEF in state.players[2].hand
    given = [GES.seen(event, seat).given for seat in (0, 1, 2, 3, None)]
    assert given == [BEEF, None, BEEF, None, None]


def test_r13_a_trade_does_nothing_while_the_other_boards_are_empty():
    state, events = drawn(Chance.TRADE, boards={0: [GAS]})
    assert (events[-1], state.phase) == (NothingToTrade(0), Picking())


def test_g15_r12_the_card_named_is_placed_and_its_holder_gets_another_in_hand():
    state, events = drawn(ASK_EBIKE, {0: [BEEF], 2: [EBIKE]}, {0: [SUV]})
    assert events == [Drew(0, Chance.ASK, EBIKE), Asked(0, EBIKE, 2, Zone.HAND)]
    assert set(due(state)) == {Give(card) for card in state.leader.cards}
    state, [event] = after(state, Give(BEEF))
    assert (placed(state.players[0].board), state.phase) == ([EBIKE], Picking())
    assert SUV in state.players[0].hand
    assert BEEF in state.players[2].hand
    assert GES.seen(event, 1).given is None


def test_g15_r12_a_holder_who_had_it_on_their_board_gets_the_other_on_their_board():
    state, _ = after(drawn(ASK_EBIKE, {0: [BEEF]}, {2: [EBIKE]})[0], Give(BEEF))
    assert placed(state.players[2].board) == [BEEF]


def test_r11_a_player_with_the_card_in_hand_places_it():
    state, events = drawn(ASK_EBIKE, {0: [EBIKE]})
    assert (events[-1], state.phase) == (Placed(0, EBIKE, None), Picking())


@pytest.mark.parametrize(
    "where", [{"boards": {0: [EBIKE]}}, {"face_down": {5: EBIKE}}, {"face_up": {0: EBIKE}}]
)
def test_r11_nothing_happens_if_it_is_on_their_board_or_in_the_centre(where):
    before = staged(pile=[ASK_EBIKE], **where)
    state, _ = after(before, Draw())
    assert (state.players, state.centre, state.phase) == (before.players, before.centre, Picking())
