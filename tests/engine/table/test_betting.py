"""Bets, and when they are dealt."""

from fractions import Fraction

import pytest

from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES
from bot.engine.table import betting
from bot.engine.table.state import (
    Verb,
)
from tests.engine.table.tables import (
    ANN,
    BOB,
    NOW,
    TERMS,
    after_a_round,
    bet,
    dealt,
    press,
    private,
    shared,
    with_bets,
)


@pytest.mark.parametrize("chips", [10, 500])
def test_a_bet_may_be_at_either_limit(chips):
    assert bet(private(), ANN, chips).next_bets(ANN) == (chips,)


@pytest.mark.parametrize("chips", [9, 501])
def test_a_bet_outside_the_limits_is_refused(chips):
    assert bet(private(), ANN, chips) is Refusal.OUTSIDE_LIMITS


def test_the_limits_bind_each_box_and_not_their_sum():
    assert bet(private(), ANN, 500, 500).next_bets(ANN) == (500, 500)


def test_the_wallet_must_cover_all_boxes():
    assert bet(private(), ANN, 60, 50, chips={ANN: 100}) is Refusal.NO_FUNDS


def test_there_is_no_sixth_box():
    assert bet(private(), ANN, *[10] * 6) is Refusal.TOO_MANY_BOXES


def test_a_chip_goes_on_the_last_box():
    table = press(bet(private(), ANN, 100, 20), ANN, Verb.CHIP, 50)
    assert table.next_bets(ANN) == (100, 70)


def test_a_chip_that_the_table_does_not_have_is_refused():
    assert press(private(), ANN, Verb.CHIP, 37) is Refusal.OUTSIDE_LIMITS


def test_a_new_box_copies_the_last_bet():
    assert press(bet(private(), ANN, 100, 20), ANN, Verb.ADD_BOX).next_bets(ANN) == (100, 20, 20)


def test_halving_stops_at_the_minimum():
    assert press(bet(private(), ANN, 100, 15), ANN, Verb.HALVE).next_bets(ANN) == (50, 10)


def test_doubling_with_no_bet_doubles_the_last_rounds():
    assert press(after_a_round(private(), ANN), ANN, Verb.TWICE).next_bets(ANN) == (200,)


def test_a_first_round_has_nothing_to_repeat():
    assert press(private(), ANN, Verb.REPEAT) is Refusal.NOTHING_TO_REPEAT


def test_there_is_no_deal_without_a_bet():
    assert press(private(), ANN, Verb.DEAL) is Refusal.NO_BET


def test_all_in_leaves_the_odd_half_chip():
    assert betting.all_in(TERMS, 75) == (37,)


def test_all_in_stops_at_the_maximum():
    assert betting.all_in(TERMS, 9000 * HALVES) == (500,)


def test_a_share_of_the_wallet_is_rounded_down():
    assert betting.share_of(TERMS, 101 * HALVES, Fraction(1, 2)) == (50,)


def test_the_smallest_chip_stays_as_the_others_grow():
    terms = TERMS._replace(max_bet=5000)
    assert betting.chips(terms) == [10, 50, 100, 500]
    assert betting.chips(terms, step=2) == [10, 500, 1000, 5000]


def test_a_private_bet_holds_no_chips_and_starts_no_timer():
    table = bet(private(), ANN, 100)
    assert table.escrow_of(ANN) == 0
    assert table.due is None


def test_a_private_bet_cannot_be_made_during_a_round():
    assert bet(dealt(private(), ANN), ANN, 10) is Refusal.ROUND_IN_PLAY


def test_a_shared_bet_holds_its_chips_at_once():
    assert bet(shared(), ANN, 100).escrow_of(ANN) == 100 * HALVES


def test_the_first_shared_bet_sets_the_time_of_the_deal():
    table = bet(bet(shared(), ANN, 100), BOB, 100, after=15)
    assert table.due == NOW + TERMS.betting_seconds


def test_the_time_of_the_deal_goes_with_the_last_bet():
    assert press(bet(shared(), ANN, 100), ANN, Verb.CLEAR).due is None


def test_the_deal_waits_until_every_bettor_is_ready():
    table = press(with_bets(shared(), ANN, BOB), ANN, Verb.DEAL)
    assert table.record is None
    assert press(table, BOB, Verb.DEAL).record


def test_changing_a_bet_takes_back_being_ready():
    table = press(with_bets(shared(), ANN, BOB), ANN, Verb.DEAL)
    assert not press(table, ANN, Verb.CHIP, 10).seat_of(ANN).ready


def test_repeat_deals_at_once_only_in_private():
    assert press(after_a_round(private(), ANN), ANN, Verb.REPEAT).record
    assert press(after_a_round(shared(), ANN), ANN, Verb.REPEAT).record is None


def test_the_deal_comes_soon_once_all_regulars_have_bet_again():
    table = with_bets(after_a_round(shared(), ANN, BOB), ANN, BOB)
    assert table.due == NOW + betting.REGULARS_SECONDS


def test_a_quick_player_cannot_deal_a_regular_out():
    assert dealt(after_a_round(shared(), ANN, BOB), ANN).record is None


def test_nobody_waits_for_a_regular_long_after_the_result():
    table = bet(after_a_round(shared(), ANN, BOB), ANN, 100, after=60)
    assert press(table, ANN, Verb.DEAL, after=60).record


def test_a_shared_table_that_cannot_be_seen_does_not_deal():
    assert press(with_bets(shared(), ANN), ANN, Verb.DEAL, visible=False).record is None
