from collections import Counter

import pytest

from rules.gages import GAGES, events
from rules.gages.dares import Category
from rules.gages.moves import (
    Accept,
    Choose,
    ChooseWish,
    Done,
    OutsideLimits,
    Postpone,
    Redraw,
    Refuse,
    Reject,
    SpendJoker,
)
from rules.gages.sheet import Frequency
from rules.gages.state import Doing, OpenWish
from tests.support.gages_rules import PRICES, WISHES, Evening, numbered_pool, opening_with

SURPRISES = (events.JokerGained, events.Advanced, events.SetBack, events.WishOffered)
SMALL = numbered_pool(2)
PRICE = PRICES[1]


def opened_wish():
    return opening_with(events.WishOffered).play(ChooseWish())


def test_h12_the_joker_takes_the_place_of_a_dare():
    evening = opening_with(events.JokerGained)
    assert evening.moves == [*map(Choose, evening.numbers), Redraw(True), SpendJoker()]
    assert (len(evening.dares), evening.state.tally.jokers) == (2, 1)
    assert evening.state.history() == set(evening.numbers)


def test_h13_avance_gives_points_and_the_player_still_plays():
    evening = opening_with(events.Advanced)
    assert evening.scores == (evening.events[1].points, 0)
    assert (evening.seat, len(evening.dares)) == (0, 3)


def test_h14_recule_takes_points_and_the_turn():
    evening = opening_with(events.SetBack)
    assert evening.scores[0] == -evening.events[1].points
    assert evening.events[2] == events.TurnBegan(1, 2)


def test_h15_r10_the_wish_is_blind_until_chosen_and_takes_a_dares_place():
    evening = opening_with(events.WishOffered)
    known = repr((GAGES.view(evening.state, 0), GAGES.view(evening.state, None), evening.events))
    assert f"={WISHES[1]}" not in known
    assert f"price={PRICE}" not in known
    assert len(evening.dares) == 2
    assert evening.play(ChooseWish()).last == [events.WishOpened(0, WISHES[1], PRICE)]


def test_h16_a_wish_carried_out_moves_its_price_from_the_wisher():
    evening = opened_wish().play(Done(), Accept())
    assert evening.last[:2] == [events.WishGranted(0, PRICE), events.TurnBegan(1, 2)]
    assert evening.scores == (PRICE, -PRICE)


def test_h16_a_joker_escapes_an_opened_wish():
    evening = opened_wish().give(0, jokers=1).play(SpendJoker())
    assert (evening.scores, evening.seat) == ((0, 0), 1)


def test_h16_r11_refusing_a_wish_costs_the_player_alone_and_ends_the_turn():
    evening = opened_wish().play(Refuse())
    assert (evening.scores, evening.seat) == ((-PRICE, 0), 1)


@pytest.mark.parametrize("frequency", [Frequency.SOMETIMES, Frequency.OFTEN])
def test_r9_the_four_events_are_equally_likely_at_the_sheets_rate(frequency):
    firsts = [Evening(seed, pool=SMALL, events=frequency).events[1] for seed in range(4000)]
    counts = Counter(map(type, firsts))
    for surprise in SURPRISES:
        assert counts[surprise] == pytest.approx(4000 / frequency / 4, rel=0.2)
    for surprise in (events.Advanced, events.SetBack):
        assert {event.points for event in firsts if type(event) is surprise} == {5, 10, 15}


def test_r9_a_redraw_brings_no_event():
    evening = Evening(events=Frequency.OFTEN)
    for _ in range(50):
        assert [type(e) for e in evening.play(Redraw(True)).last] == [events.Redrew, events.Dealt]


def second_turns(frequency=Frequency.SOMETIMES, **tally):
    """What seat 1's first turn brings, over many seeds."""
    found = set()
    for seed in range(200):
        evening = Evening(seed, pool=SMALL, events=frequency)
        if evening.state.turn.number == 1:
            found.add(type(evening.give(1, **tally).give(0, jokers=1).play(SpendJoker()).last[2]))
    return found


def test_r9_half_the_target_brings_the_wish_to_a_player_who_never_had_it():
    assert second_turns(score=50) == {events.WishOffered}
    assert events.Dealt in second_turns(score=49)
    assert second_turns(Frequency.NEVER, score=50) == {events.Dealt}


def test_r10_a_wish_passed_over_costs_nothing_and_can_come_again():
    evening = opening_with(events.WishOffered).play(Redraw(True))
    assert (evening.scores, evening.state.tally.opened_wish) == ((0, 0), False)
    assert second_turns(score=50, offered_wish=True) == {events.Dealt, *SURPRISES}


def test_r10_an_opened_wish_never_comes_again():
    assert opened_wish().state.tally.opened_wish
    assert events.WishOffered not in second_turns(offered_wish=True, opened_wish=True)


def test_r11_a_wish_can_be_put_in_progress():
    phase = opened_wish().play(Postpone()).state.phase
    assert phase == Doing(OpenWish(WISHES[1], PRICE), in_progress=True)


def test_r11_a_rejected_wish_can_be_tried_again():
    assert opened_wish().play(Done(), Reject(), Done(), Accept()).scores == (PRICE, -PRICE)


def test_r11_a_wish_rejected_twice_closes_with_no_points_moved():
    evening = opened_wish().play(Done(), Reject(), Done(), Reject())
    assert (evening.scores, evening.seat, len(evening.dares)) == ((0, 0), 0, 2)
    assert ChooseWish() not in evening.moves


def test_r12_avance_past_the_target_wins_only_when_the_turn_ends():
    def advanced():
        for seed in range(200):
            evening = Evening(seed, events=Frequency.OFTEN, penalty=15).give(0, jokers=1)
            evening.give(1, score=99, offered_wish=True, jokers=1)
            if evening.seat == 0 and type(evening.play(SpendJoker()).last[2]) is events.Advanced:
                return evening
        raise AssertionError("no seed brings Avance")

    assert advanced().scores[1] > 100
    assert events.Won(1) not in advanced().events
    assert events.Won(1) in advanced().play(SpendJoker()).last
    assert events.Won(1) not in advanced().play(Redraw(True), SpendJoker()).last


def test_r18_a_wish_outside_ones_limits_is_spent_for_free_and_the_player_chooses_again():
    evening = opened_wish().play(OutsideLimits())
    assert (evening.scores, evening.seat, len(evening.dares)) == ((0, 0), 0, 2)
    assert ChooseWish() not in evening.moves


def test_r18_an_ordinary_dare_is_simply_refused():
    evening = Evening()
    evening.choose(Category.HARD)
    assert OutsideLimits() not in evening.moves
