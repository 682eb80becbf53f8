from collections import Counter

import pytest
from msgspec.structs import replace

from rules.ges import GES
from rules.ges.debrief import Saving, ThemeWeight, debrief, quiz
from rules.ges.moves import Declare
from rules.ges.phases import Deciding
from tests.support.ges_rules import (
    CAMPING,
    LIGHTEST,
    NEW_YORK,
    SETUP,
    THAILAND,
    after,
    staged,
    weighing,
)

SECOND, THIRD, FOURTH = ([card + step for card in LIGHTEST] for step in (1, 2, 3))
HEAVY_MEAL = 19


def finished(setup=SETUP, fourth=FOURTH, face_up=None):
    """Four full boards of 8, 24, 50 and 93 points."""
    spare = next(card for card in (HEAVY_MEAL, 18) if card not in fourth)
    boards = dict(enumerate([LIGHTEST, SECOND, THIRD, fourth]))
    state = staged({0: [spare]}, boards, face_up=face_up, setup=setup, phase=Deciding())
    return GES.view(after(state, Declare())[0], None)


def test_a_won_game_has_its_margins_and_the_themes_where_the_winner_gained_most():
    found = debrief(finished())
    assert [player.score for player in found.players] == [8, 24, 50, 93]
    assert (found.winners, found.total, found.margin, found.won_by) == ((0,), 175, 49, 16)
    assert found.deciding_themes == (ThemeWeight(1, 10), ThemeWeight(2, 7), ThemeWeight(3, 6))
    assert found.sank_it == ()


def test_each_player_gets_their_nine_habits_and_the_swap_that_would_have_saved_most():
    fourth = [THAILAND if card == NEW_YORK else card for card in FOURTH]
    best, *_, worst = debrief(finished(fourth=fourth, face_up={1: NEW_YORK})).players
    assert (len(worst.cards), worst.cards[0]) == (9, THAILAND)
    assert worst.best_swap == Saving(THAILAND, NEW_YORK, saves=13)
    assert worst.best_change == Saving(THAILAND, CAMPING, saves=34)
    assert (best.best_swap, best.best_change) == (None, None)


@pytest.mark.parametrize(
    ("threshold", "savings"), [(175, [21]), (155, [21]), (154, [21, 12]), (5, [21, 12, 11])]
)
def test_a_void_game_names_the_fewest_cards_that_sank_it(threshold, savings):
    found = debrief(finished(replace(SETUP, threshold=threshold)))
    assert (found.winners, found.won_by, found.margin) == ((), None, threshold - 175)
    assert [saving.saves for saving in found.sank_it] == savings
    assert found.deciding_themes[0] == ThemeWeight(3, 34)


def test_a_quiz_sets_six_counted_cards_against_each_other_across_themes():
    view, sides = finished(), Counter()
    counted = {card for player in view.players for card in player.cards}
    for number in range(30):
        questions = quiz(view, b"%d" % number)
        assert len({card for question in questions for card in question.cards} & counted) == 6
        for question in questions:
            side = question.cards.index(question.heavier)
            heavy, light = SETUP.deck[question.heavier], SETUP.deck[question.cards[1 - side]]
            assert heavy.points >= light.points + 2
            assert heavy.theme != light.theme
            sides[side] += 1
    assert min(sides[0], sides[1]) > 30
    assert quiz(view, b"1") == quiz(view, b"1") != quiz(view, b"2")


def test_a_deck_whose_cards_all_weigh_the_same_gives_a_shared_win_and_no_quiz():
    view = finished(weighing(lambda points: 1))
    assert (debrief(view).won_by, quiz(view, b"seed")) == (0, ())


def test_a_game_in_play_has_no_debrief():
    with pytest.raises(ValueError, match="not over"):
        debrief(GES.view(staged(), 0))
