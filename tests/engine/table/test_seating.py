"""Who gets a shared table's five boxes."""

from bot.engine.hand import STAND
from bot.engine.refusal import Refusal
from bot.engine.table import betting, seating
from bot.engine.table.state import News, Notice, Verb
from tests.engine.table.tables import (
    ANN,
    BOB,
    CAT,
    DAN,
    EVE,
    FAY,
    FIVE,
    GUS,
    all_press,
    bet,
    dealt,
    moment,
    press,
    queued,
    shared,
    with_bets,
)


def full_table():
    return with_bets(shared(), *FIVE)


def after_a_round_with_a_queue(*waiting, **when):
    table = with_bets(dealt(shared(), *FIVE), *waiting)
    return betting.seat_the_queue(all_press(table, FIVE, STAND), moment(**when))


def test_a_sixth_player_joins_the_queue():
    assert queued(with_bets(full_table(), FAY)) == [FAY]


def test_a_bet_during_a_round_joins_the_queue():
    assert queued(with_bets(dealt(shared(), ANN), BOB)) == [BOB]


def test_the_queue_holds_no_chips():
    assert with_bets(full_table(), FAY).escrow_of(FAY) == 0


def test_a_changed_bet_keeps_its_place_in_the_queue():
    table = bet(with_bets(full_table(), FAY, GUS), FAY, 20)
    assert queued(table) == [FAY, GUS]
    assert table.next_bets(FAY) == (20,)


def test_clearing_a_bet_leaves_the_queue():
    assert queued(press(with_bets(full_table(), FAY), FAY, Verb.CLEAR)) == []


def test_the_queue_has_an_end():
    table = with_bets(full_table(), *range(100, 100 + seating.MAX_QUEUE))
    assert bet(table, FAY, 100) is Refusal.TABLE_FULL


def test_a_box_that_comes_free_goes_to_the_first_in_the_queue():
    table = press(with_bets(full_table(), FAY, GUS), ANN, Verb.CLEAR)
    assert FAY in table.owners
    assert queued(table) == [GUS]


def test_more_boxes_than_are_free_are_refused():
    assert bet(with_bets(shared(), ANN, BOB, CAT, DAN), EVE, 10, 10) is Refusal.TABLE_FULL


def test_whoever_has_the_most_boxes_gives_one_to_a_newcomer():
    table = bet(bet(shared(), ANN, 10, 10), BOB, 20, 30, 40)
    table = with_bets(table, CAT)
    assert table.owners == (ANN, ANN, BOB, BOB, CAT)
    assert Notice(News.ONE_BOX, BOB) in table.notices


def test_nobody_adds_a_box_while_others_wait():
    assert bet(with_bets(full_table(), FAY), ANN, 10, 10) is Refusal.ONE_BOX


def test_those_who_sat_longest_give_way_to_the_queue():
    table = after_a_round_with_a_queue(FAY, GUS)
    assert table.regulars == (CAT, DAN, EVE, FAY, GUS)
    assert table.owners == (FAY, GUS)


def test_a_box_is_kept_for_each_regular_who_stays():
    table = with_bets(after_a_round_with_a_queue(FAY), ANN, EVE)
    assert table.owners == (FAY, EVE)
    assert queued(table) == [ANN]


def test_a_kept_box_that_is_not_used_goes_to_the_queue_at_the_deal():
    table = with_bets(after_a_round_with_a_queue(FAY), ANN)
    assert betting.deal(table, moment()).owners == (FAY, ANN)


def test_someone_who_can_no_longer_pay_is_dropped_and_unseats_nobody():
    table = after_a_round_with_a_queue(FAY, chips={FAY: 5})
    assert table.regulars == FIVE
    assert table.notices == (Notice(News.DROPPED, FAY),)
