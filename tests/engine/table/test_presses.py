"""When a button is too old to count, and what needs a second press."""

import pytest

from bot.engine.hand import HIT, STAND
from bot.engine.refusal import Refusal
from bot.engine.table import lifecycle, presses
from bot.engine.table.state import Press, Verb
from tests.engine.table.tables import (
    ANN,
    BOB,
    CAT,
    NOW,
    bet,
    cards,
    dealt,
    expired,
    moment,
    press,
    private,
    queued,
    shared,
    with_bets,
)

LOW_CARDS = "2C 2H 2C"


def in_a_group():
    return dealt(shared(cards("2S 3S", "2D 3D", then=LOW_CARDS)), ANN, BOB)


def in_private():
    return dealt(private(cards("2S 3S", then=LOW_CARDS)), ANN)


def refusal(table, verb, drawn, *, player=ANN, after=1, told=0):
    """For a button of the earlier table `drawn`."""
    return presses.refuse_stale(table, player, Press(verb, 0, drawn.revision), NOW + after, told)


def test_a_button_from_an_earlier_round_is_stale():
    before = in_private()
    assert refusal(press(before, ANN, STAND), Verb.CHIP, drawn=before) is Refusal.STALE


def test_a_button_from_a_revision_yet_to_come_is_stale():
    table = in_private()
    assert refusal(table, STAND, drawn=table.revised(NOW)) is Refusal.STALE


def test_a_closed_table_takes_no_press():
    table = lifecycle.close(shared(), moment())
    assert refusal(table, Verb.CHIP, drawn=table) is Refusal.STALE


def test_a_private_move_needs_the_newest_keyboard():
    before = in_private()
    assert refusal(press(before, ANN, HIT), STAND, drawn=before) is Refusal.STALE


def test_a_neighbours_move_makes_no_button_stale():
    before = in_a_group()
    assert refusal(press(before, BOB, HIT), HIT, drawn=before) is None


def test_in_a_group_a_player_may_stand_ahead_of_the_redraw():
    before = in_a_group()
    assert refusal(press(before, ANN, HIT), STAND, drawn=before) is None


def test_they_may_draw_again_only_once_a_toast_has_shown_the_card():
    before = in_a_group()
    table = press(before, ANN, HIT)
    assert refusal(table, HIT, drawn=before) is Refusal.STALE
    assert refusal(table, HIT, drawn=before, told=table.revision) is None


def test_a_button_for_one_hand_never_acts_on_the_next():
    before = press(bet(shared(), ANN, 10, 10), ANN, Verb.DEAL)
    table = press(before, ANN, STAND)
    assert refusal(table, STAND, drawn=before, told=table.revision) is Refusal.STALE


def test_two_hits_in_an_instant_are_one():
    table = press(in_private(), ANN, HIT)
    assert refusal(table, HIT, drawn=table, after=0.3) is Refusal.DOUBLE_TAP
    assert refusal(table, HIT, drawn=table, after=0.5) is None


def test_chips_count_from_an_older_keyboard():
    before = private()
    assert refusal(press(before, ANN, Verb.CHIP, 10), Verb.CHIP, drawn=before, after=60) is None


def test_any_other_betting_button_counts_once():
    before = with_bets(shared(), ANN)
    assert refusal(press(before, ANN, Verb.TWICE), Verb.TWICE, drawn=before) is Refusal.STALE


def test_a_private_deal_may_follow_a_chip_only_while_the_redraw_is_on_its_way():
    before = with_bets(private(), ANN)
    table = press(before, ANN, Verb.CHIP, 10)
    assert refusal(table, Verb.DEAL, drawn=before) is None
    assert refusal(table, Verb.DEAL, drawn=before, after=4) is Refusal.STALE


def test_a_private_deal_never_stakes_a_typed_bet_that_its_keyboard_did_not_show():
    before = with_bets(private(), ANN)
    assert refusal(bet(before, ANN, 500), Verb.DEAL, drawn=before) is Refusal.STALE


def test_a_bettors_chip_that_comes_after_the_deal_is_told_so():
    before = with_bets(shared(), ANN)
    assert refusal(press(before, ANN, Verb.DEAL), Verb.CHIP, drawn=before) is Refusal.ROUND_BEGUN


def test_the_chip_of_someone_whom_the_deal_left_out_counts_for_the_queue():
    before = with_bets(shared(), ANN)
    assert refusal(press(before, ANN, Verb.DEAL), Verb.CHIP, drawn=before, player=BOB) is None


def test_a_tap_in_the_instant_of_a_timed_deal_was_not_meant_for_it():
    table = expired(with_bets(shared(), ANN), after=20)
    hit = Press(HIT, 0, table.revision)
    assert presses.refuse_unready(table, ANN, hit, NOW + 20.4) is Refusal.ROUND_BEGUN
    assert presses.refuse_unready(table, ANN, hit, NOW + 20.5) is None


def test_a_tap_in_the_instant_of_a_time_out_is_refused_only_to_the_absent():
    table = expired(press(in_a_group(), BOB, STAND), after=30)
    chip = Press(Verb.CHIP, 10, table.revision)
    assert presses.refuse_unready(table, ANN, chip, NOW + 30) is Refusal.TIME_UP
    assert presses.refuse_unready(table, BOB, chip, NOW + 30) is None


def test_all_in_asks_before_it_bets():
    asked = press(private(), ANN, Verb.ALL_IN)
    assert asked.next_bets(ANN) == ()
    assert press(asked, ANN, Verb.CONFIRM_ALL_IN).next_bets(ANN) == (500,)


def test_a_confirmation_with_no_question_bets_nothing():
    assert press(private(), ANN, Verb.CONFIRM_ALL_IN).next_bets(ANN) == ()


@pytest.mark.parametrize(("seconds", "bets"), [(0.2, ()), (2, (500,)), (16, ())])
def test_in_a_group_a_second_press_confirms_unless_it_is_a_slip_or_late(seconds, bets):
    asked = press(shared(), ANN, Verb.ALL_IN)
    assert press(asked, ANN, Verb.ALL_IN, after=seconds).next_bets(ANN) == bets


def test_an_impatient_second_press_does_not_leave_the_queue():
    table = press(in_a_group(), CAT, Verb.QUEUE)
    assert queued(press(table, CAT, Verb.QUEUE, after=1)) == [CAT]
    assert queued(press(table, CAT, Verb.QUEUE, after=5)) == []
