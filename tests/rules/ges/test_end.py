import pytest
from msgspec.structs import replace

from rules.game import Outcome
from rules.ges import GES
from rules.ges.cards import Chance
from rules.ges.events import Ended, OutOfTurns, Placed, PlayedOn, SetAside
from rules.ges.moves import Declare, Draw, Pick, Place, PlayOn
from rules.ges.phases import Deciding, Picking
from tests.support.ges_rules import (
    BEEF,
    EBIKE,
    GAS,
    LIGHTEST,
    SETUP,
    SUV,
    after,
    due,
    staged,
    weighing,
)


def closing(**changes):
    """Seat 0 has just placed its seventh card."""
    return after(staged({0: [EBIKE]}, {0: LIGHTEST[1:7]}, **changes), Place(EBIKE))[0]


def test_g16_with_seven_cards_placed_a_player_may_declare_but_need_not():
    assert due(closing()) == (Declare(), PlayOn())
    state, events = after(closing(), PlayOn(), Pick(0))
    assert (events[0], state.lead, GES.outcome(state)) == (PlayedOn(0), 1, None)


def test_g16_six_cards_are_not_enough():
    assert after(staged({0: [EBIKE]}, {0: LIGHTEST[1:6]}), Place(EBIKE))[0].phase == Picking()


def test_g1_g17_r15_the_fewest_points_in_hand_and_on_the_board_win():
    state, events = after(closing(), Declare(), Pick(0))
    scores = tuple(SETUP.points(p.hand) + SETUP.points(p.board) for p in state.players)
    assert scores[0] < min(scores[1:])
    assert events[-1] == Ended(Outcome((0,), scores)) == Ended(GES.outcome(state))
    assert GES.waiting_for(state) is None
    assert not any(GES.moves(state, seat) for seat in range(4))


@pytest.mark.parametrize(("threshold", "winners"), [(35, ()), (36, ()), (37, (0, 1, 2, 3))])
def test_g18_r15_the_game_is_void_from_the_threshold_up_and_a_tie_is_shared(threshold, winners):
    setup = replace(weighing(lambda points: 1), threshold=threshold)
    state, _ = after(closing(setup=setup), Declare(), Pick(0))
    assert GES.outcome(state) == Outcome(winners, (9, 9, 9, 9))


def test_g18_the_threshold_is_224_unless_the_deck_says_otherwise():
    assert SETUP.threshold == 224


def test_g19_every_boards_total_is_on_show():
    view = GES.view(staged(boards={1: [SUV, GAS], 3: [BEEF]}), None)
    assert [view.board_points(seat) for seat in range(4)] == [0, 31, 0, 36]
    assert view.points_on_boards == 67


def test_r14_the_question_comes_after_the_action_or_chance_card_and_never_before():
    state = staged(boards={0: LIGHTEST[:7]}, pile=[Chance.SKIP])
    assert Declare() not in due(state)
    assert after(state, Draw())[0].phase == Deciding()


def test_r14_the_question_waits_for_the_second_of_two_actions():
    state = staged({0: [EBIKE]}, {0: LIGHTEST[1:7]}, pile=[Chance.TWICE])
    assert Declare() not in due(after(state, Draw(), Place(EBIKE))[0])


def test_r14_after_a_declaration_the_next_player_picks_a_card_which_is_set_aside():
    state, _ = after(closing(), Declare())
    assert (state.phase, GES.waiting_for(state)) == (Picking(last=True), 1)
    state, events = after(state, Pick(0))
    assert events[0] == SetAside(1, 0, state.phase.set_aside)
    assert [len(player.cards) for player in state.players] == [9] * 4


def test_r16_turn_120_ends_as_if_the_lead_had_declared():
    _, events = after(staged({0: [GAS]}, turn=120), Place(GAS), Pick(0))
    assert [type(event) for event in events] == [Placed, OutOfTurns, SetAside, Ended]
    assert GES.outcome(after(staged({0: [GAS]}, turn=119), Place(GAS), Pick(0))[0]) is None


def test_once_the_game_is_over_the_public_view_shows_every_card():
    state, _ = after(closing(), Declare(), Pick(0))
    view = GES.view(state, None)
    shown = [*view.centre, view.phase.set_aside, *(c for p in view.players for c in p.cards)]
    assert sorted(shown) == list(range(46))
