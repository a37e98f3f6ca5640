"""The second tap of a double tap, and taps that only look like one."""

import pytest

from bot.engine.table.double_tap import Spot, Tap

FIRST = Tap(chat_id=1, message_id=10, spot=Spot(0, 0, 2), chip=False, earliest=100, latest=100)
LONG_AGO = 0


def tap(after=0.2, **changes):
    return FIRST._replace(earliest=100 + after, latest=100 + after)._replace(**changes)


def test_a_quick_tap_on_the_same_spot_is_a_second_tap():
    assert tap().repeats(FIRST, LONG_AGO)


def test_half_a_second_later_it_is_a_press_of_its_own():
    assert not tap(after=0.5).repeats(FIRST, LONG_AGO)


def test_a_tap_that_waited_is_taken_to_be_as_early_as_it_could_be():
    assert tap(after=30, earliest=100).repeats(FIRST, LONG_AGO)


def test_a_clock_that_went_back_makes_no_second_tap():
    assert not tap(after=-30).repeats(FIRST, LONG_AGO)


def test_a_wider_button_that_is_drawn_under_the_finger_takes_the_second_tap():
    assert tap(spot=Spot(0, 0, 1)).repeats(FIRST, LONG_AGO)


@pytest.mark.parametrize("spot", [Spot(1, 0, 2), Spot(0, 1, 2), Spot(0, 2, 4)])
def test_a_button_that_only_borders_on_the_first_is_another_press(spot):
    assert not tap(spot=spot).repeats(FIRST, LONG_AGO)


def test_chips_may_be_tapped_as_fast_as_one_likes():
    assert not tap(chip=True).repeats(FIRST._replace(chip=True), LONG_AGO)


def test_a_tap_in_another_chat_is_another_press():
    assert not tap(chat_id=2).repeats(FIRST, LONG_AGO)


def test_a_lower_message_takes_the_second_tap_only_if_it_has_just_come():
    assert tap(message_id=11).repeats(FIRST, posted_at=100.1)
    assert not tap(message_id=11).repeats(FIRST, LONG_AGO)
