from collections import Counter

import pytest

from rules.ges import GES
from rules.ges.cards import Chance, Setup
from rules.ges.events import (
    Dealt,
    Started,
)
from tests.support.ges_rules import (
    BANNED,
    LIGHTEST,
    SETUP,
    weighing,
)

DEALS = [GES.start(SETUP, b"%d" % number)[0] for number in range(200)]


def test_g2_four_boards_of_nine_empty_slots_surround_a_centre_of_nine():
    assert [player.board for player in DEALS[0].players] == [(None,) * 9] * 4
    assert len(DEALS[0].centre) == 9


def test_g3_nine_cards_each_nine_face_down_and_the_last_to_the_lead():
    for state in DEALS:
        sizes = [len(player.hand) for player in state.players]
        assert sizes == [10 if seat == state.lead else 9 for seat in range(4)]
        assert GES.view(state, state.lead).centre == (None,) * 9


def test_g3_each_hand_is_dealt_unseen_by_the_others():
    state, events = GES.start(SETUP, b"seed")
    told = [event for event in events if GES.seen(event, 2)]
    assert told == [Started(state.lead), Dealt(2, state.players[2].hand)]
    assert [event for event in events if GES.seen(event, None)] == [Started(state.lead)]


def test_g4_r7_the_pile_is_fourteen_shuffled_cards_in_our_counts():
    counts = {"skip": 3, "reverse": 2, "twice": 2, "shame": 3, "trade": 2, "ask": 2}
    assert all(Counter(card.kind for card in state.pile) == counts for state in DEALS)
    assert {state.pile[0].kind for state in DEALS} == set(Chance)


def test_r1_the_deck_has_nine_themes_with_one_behaviour_to_ban_in_each():
    assert [SETUP.deck[card].theme for card in BANNED] == list(range(9))
    assert (SETUP.points(BANNED), SETUP.points(range(46))) == (183, 183 + 195)


def test_r1_a_deck_of_another_shape_is_refused():
    with pytest.raises(ValueError, match="WrongCardCount"):
        GES.start(Setup(SETUP.deck[1:]), b"seed")


def test_r2_the_centre_is_dealt_whatever_the_theme():
    assert {state.theme(state.centre[0].card) for state in DEALS} == set(range(9))


def test_r3_any_seat_may_lead_first():
    leads = Counter(state.lead for state in DEALS)
    assert all(30 < leads[seat] < 70 for seat in range(4))


def test_r11_each_ask_names_the_best_card_of_a_theme_drawn_at_the_deal():
    named = [{card.names for card in state.pile if card.kind is Chance.ASK} for state in DEALS]
    assert all(len(cards) == 2 for cards in named)
    assert set().union(*named) == set(LIGHTEST)


def test_r11_the_best_card_goes_by_points_wherever_it_is_in_the_deck():
    state, _ = GES.start(weighing(lambda points: 40 - points), b"seed")
    assert {card.names for card in state.pile} - {None} < set(BANNED)
