import pytest

from rules.gages import GAGES, events
from rules.gages.dares import DEFAULT_POINTS, Category, Kind
from rules.gages.moves import (
    Accept,
    Choose,
    Done,
    NameForfeit,
    OutsideLimits,
    Pass,
    Postpone,
    Redraw,
    Refuse,
    Reject,
    SpendJoker,
    Waive,
)
from rules.gages.pool import Dare
from rules.gages.sheet import Frequency, Sheet
from rules.gages.state import Doing, Entry, Forfeiting
from rules.game import IllegalMove, Outcome
from tests.support.gages_rules import FORFEITS, POOL, Evening, setup_of

SOFT, EROTIC, HARD = Category
QUESTIONS = tuple(d for d in POOL if d.category is not SOFT or d.kind is Kind.QUESTION)
ACTIONS = tuple(d for d in POOL if d.kind is Kind.ACTION)


@pytest.mark.parametrize("score", [80, 95])
def test_h1_the_first_to_reach_or_pass_the_target_wins(score):
    evening = Evening().give(0, score=score).carry_out(HARD)
    assert events.Won(0) in evening.last
    assert GAGES.outcome(evening.state) == Outcome((0,), (score + 20, 0))
    assert evening.play(Done()).seat is None


def test_h1_one_point_short_is_not_a_win():
    assert Evening().give(0, score=79).carry_out(HARD).state.turn.seat == 1


@pytest.mark.parametrize("winner", [0, 1])
def test_h2_r13_the_loser_owes_the_forfeit_that_the_winner_wrote(winner):
    evening = Evening(first=winner, target=20).carry_out(HARD)
    assert evening.state.phase == Forfeiting(winner, FORFEITS[winner])
    assert evening.seat == 1 - winner
    assert str(FORFEITS[1 - winner]) not in repr(
        (evening.events, GAGES.view(evening.state, winner))
    )


def test_h3_a_wish_costs_25_to_100():
    assert [Entry(1, price, 2).price for price in (25, 100)] == [25, 100]
    for price in (24, 101):
        with pytest.raises(ValueError, match="25 to 100"):
            Entry(1, price, 2)


def test_h4_each_category_has_its_points():
    assert list(DEFAULT_POINTS.values()) == [5, 10, 20]
    for category, most in [(SOFT, 15), (EROTIC, 25)]:
        Dare(1, category, Kind.ACTION, most)
        with pytest.raises(ValueError, match="points"):
            Dare(1, category, Kind.ACTION, most + 1)
    evening = Evening(pool=(Dare(1, HARD, Kind.ACTION, 10**9),)).carry_out(HARD)
    assert evening.scores == (10**9, 0)


def test_h5_only_a_soft_dare_can_be_a_question():
    with pytest.raises(ValueError, match="only a Soft"):
        Dare(1, EROTIC, Kind.QUESTION, 10)


def test_r1_the_sheet_has_its_defaults():
    assert Sheet() == Sheet(100, 0, False, (SOFT, EROTIC, HARD), Frequency(5), private=False)


@pytest.mark.parametrize(
    "wrong",
    [{"target": 19}, {"target": 1001}, {"penalty": -1}, {"penalty": 16}, {"categories": ()}],
)
def test_r1_the_sheet_refuses_what_is_out_of_range(wrong):
    with pytest.raises(ValueError, match=r"goes from|At least one"):
        Sheet(**wrong)


def test_a_set_up_refuses_two_dares_with_one_number_and_a_third_seat():
    with pytest.raises(ValueError, match="same number"):
        setup_of(pool=POOL + POOL[:1])
    with pytest.raises(ValueError, match="no seat 2"):
        setup_of(first=2)


def test_r3_chance_picks_who_starts_unless_it_is_a_rematch():
    assert 70 < sum(Evening(seed, first=None).seat for seed in range(200)) < 130
    assert {Evening(seed, first=1).seat for seed in range(20)} == {1}


def test_h6_one_dare_of_each_category_is_shown_and_only_the_player_chooses():
    evening = Evening()
    assert [dare.category for dare in evening.dares] == [SOFT, EROTIC, HARD]
    assert evening.moves == [*map(Choose, evening.numbers), Redraw(water=True)]
    assert GAGES.moves(evening.state, 1) == []
    for seat, move in [(1, Choose(evening.numbers[0])), (0, Choose(7)), (0, Done()), (2, Pass())]:
        with pytest.raises(IllegalMove):
            evening.play(move, seat=seat)


def test_h7_r3_a_redraw_costs_a_shot_and_the_penalty_even_below_zero():
    evening = Evening(penalty=5, alcohol=True)
    before = evening.numbers
    evening.play(Redraw(water=False))
    assert evening.last[0] == events.Redrew(0, water=False, penalty=5)
    assert (evening.scores, evening.seat, evening.state.tally.shots) == ((-5, 0), 0, 1)
    assert len(set(before + evening.numbers)) == 6


def test_h8_a_joker_passes_the_turn_for_nothing_and_must_be_held():
    assert SpendJoker() not in Evening().moves
    evening = Evening().give(0, jokers=1).play(SpendJoker())
    assert (evening.scores, evening.seat, evening.state.tallies[0].jokers) == ((0, 0), 1, 0)


def test_h9_r4_points_come_when_the_partner_accepts():
    evening = Evening()
    evening.choose(EROTIC)
    evening.play(Done())
    assert (evening.scores, evening.seat) == ((0, 0), 1)
    with pytest.raises(IllegalMove):
        evening.play(Accept(), seat=0)
    evening.play(Accept())
    assert (evening.scores, evening.state.turn.seat) == ((10, 0), 1)
    assert evening.state.tallies[0].done == (0, 1, 0)


@pytest.mark.parametrize("category", Category)
@pytest.mark.parametrize("failure", [[Refuse()], [Done(), Reject()]])
def test_h10_r5_a_failed_action_goes_back_among_the_same_three(category, failure):
    evening = Evening(pool=ACTIONS, penalty=5)
    before = evening.moves
    evening.choose(category)
    evening.play(*failure)
    assert (evening.moves, evening.scores, evening.seat) == (before, (0, 0), 0)


@pytest.mark.parametrize("failure", [[Refuse()], [Done(), Reject()]])
def test_h5_r5_a_failed_question_is_struck_out(failure):
    evening = Evening(pool=QUESTIONS).give(0, jokers=1)
    others = evening.numbers[1:]
    evening.choose(SOFT)
    assert evening.play(*failure).moves == [*map(Choose, others), Redraw(True), SpendJoker()]


def test_h11_a_dare_in_progress_is_still_that_very_dare():
    evening = Evening()
    dare = evening.dares[2]
    evening.choose(HARD)
    assert evening.play(Postpone(), Postpone()).state.phase == Doing(dare, in_progress=True)
    assert evening.play(Done(), Accept()).scores == (20, 0)


def test_r6_a_joker_can_be_spent_after_choosing():
    evening = Evening().give(0, jokers=2)
    evening.choose(HARD)
    assert (evening.play(SpendJoker()).seat, evening.state.tallies[0].jokers) == (1, 1)


def test_r6_two_failed_dares_allow_a_pass_for_that_turn_only():
    evening = Evening()
    evening.choose(HARD)
    assert Pass() not in evening.play(Refuse()).moves
    evening.choose(HARD)
    evening.play(Done(), Reject(), Pass())
    assert (evening.scores, evening.seat) == ((0, 0), 1)
    assert Pass() not in evening.moves


def test_r6_three_redraws_allow_a_pass():
    evening = Evening().play(Redraw(True), Redraw(True))
    assert Pass() not in evening.moves
    assert Pass() in evening.play(Redraw(True)).moves


def test_r8_the_shot_is_water_without_alcohol_after_the_third_or_by_choice():
    assert Redraw(water=False) not in Evening().moves
    evening = Evening(alcohol=True).play(Redraw(True), Redraw(False), Redraw(False))
    assert Redraw(False) in evening.moves
    assert [m for m in evening.play(Redraw(False)).moves if type(m) is Redraw] == [Redraw(True)]
    assert Redraw(False) in evening.play(Pass()).moves


def test_r13_the_forfeit_can_be_put_in_progress():
    evening = Evening(target=20).carry_out(HARD).play(Postpone())
    assert evening.state.phase == Forfeiting(0, FORFEITS[0], in_progress=True)
    assert evening.play(Done()).last == [events.ForfeitDone(1)]


def test_r18_the_winner_may_name_another_forfeit():
    evening = Evening(target=20).carry_out(HARD)
    with pytest.raises(IllegalMove):
        evening.play(NameForfeit(5), seat=0)
    evening.play(OutsideLimits())
    with pytest.raises(IllegalMove):
        evening.play(NameForfeit(5), seat=1)
    assert evening.play(NameForfeit(5)).state.phase == Forfeiting(0, 5)
    assert GAGES.outcome(evening.play(OutsideLimits(), Waive()).state) == Outcome((0,), (20, 0))
