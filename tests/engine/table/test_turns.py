"""From the deal to the result."""

from bot.engine.hand import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER
from bot.engine.record import Manner
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES
from bot.engine.table import betting, turns
from bot.engine.table.state import ALL_BOXES, Verb
from tests.engine.table.tables import (
    ANN,
    BOB,
    CAT,
    DAN,
    NOW,
    TERMS,
    actions,
    bet,
    cards,
    dealt,
    moment,
    moves,
    press,
    private,
    shared,
    with_bets,
)


def two_players(**more):
    return dealt(shared(cards("2S 3S", "2D 3D", **more)), ANN, BOB)


def two_boxes_under_an_ace(**when):
    table = bet(private(cards("KS 6S", "KD 6D", up="AH")), ANN, 100, 100)
    return press(table, ANN, Verb.DEAL, **when)


def test_players_may_move_in_any_order():
    assert [move.box for move in moves(press(two_players(), BOB, STAND))] == [1]


def test_one_players_boxes_come_in_order():
    table = press(bet(private(), ANN, 10, 20), ANN, Verb.DEAL)
    assert table.waiting_box(ANN) == 0
    assert press(table, ANN, STAND).waiting_box(ANN) == 1


def test_an_onlooker_cannot_move():
    assert press(two_players(), CAT, HIT) is Refusal.NOT_SEATED


def test_a_player_who_has_stood_has_nothing_to_decide():
    assert press(press(two_players(), ANN, STAND), ANN, HIT) is Refusal.NOTHING_TO_DECIDE


def test_there_is_no_move_between_rounds():
    assert press(private(), ANN, HIT) is Refusal.WRONG_PHASE


def test_a_double_needs_chips_beyond_the_bet():
    assert press(two_players(), ANN, DOUBLE, chips={ANN: 199}) is Refusal.NO_FUNDS
    assert press(two_players(), ANN, DOUBLE, chips={ANN: 200}).escrow_of(ANN) == 200 * HALVES


def test_the_limits_do_not_bind_a_split():
    table = press(bet(private(cards("8S 8D")), ANN, 500), ANN, Verb.DEAL)
    assert press(table, ANN, SPLIT).escrow_of(ANN) == 1000 * HALVES


def test_a_move_notes_that_a_dearer_one_was_out_of_reach():
    (move,) = moves(press(two_players(), ANN, STAND, chips={ANN: 100}))
    assert move.short_of_chips


def test_insurance_that_cannot_be_paid_is_declined_for_the_player():
    table = two_boxes_under_an_ace(chips={ANN: 200})
    assert [(move.action, move.manner) for move in moves(table)] == [(DECLINE, Manner.FORCED)] * 2


def test_one_press_insures_all_boxes():
    assert actions(press(two_boxes_under_an_ace(), ANN, INSURE, ALL_BOXES)) == [INSURE, INSURE]


def test_it_insures_none_unless_all_can_be_paid_for():
    refusal = press(two_boxes_under_an_ace(), ANN, INSURE, ALL_BOXES, chips={ANN: 250})
    assert refusal is Refusal.NO_FUNDS


def test_a_hint_marks_the_next_move_alone():
    table = turns.take_hint(two_players(then="2C"), ANN)
    table = press(press(table, ANN, HIT), ANN, STAND)
    assert [move.manner for move in moves(table)] == [Manner.HINTED, Manner.OWN]


def test_a_move_restarts_only_that_players_time():
    table = press(two_players(then="2C"), ANN, HIT, after=10)
    assert table.seat_of(ANN).timer.due == NOW + 10 + TERMS.turn_seconds
    assert table.seat_of(BOB).timer.due == NOW + TERMS.turn_seconds


def test_an_absent_player_draws_while_no_card_can_bust_them():
    table = turns.walk_away(two_players(then="6C AC"), {ANN}, moment())
    assert actions(table) == [HIT, HIT, STAND]


def test_an_absent_player_declines_insurance():
    table = turns.walk_away(two_boxes_under_an_ace(), {ANN}, moment())
    assert actions(table) == [DECLINE, DECLINE, STAND, STAND]


def test_a_time_out_at_insurance_leaves_the_hand_to_its_player():
    table = turns.time_out(two_players(up="AH"), {ANN, BOB}, moment())
    assert actions(table) == [DECLINE, DECLINE]


def test_a_second_time_out_running_costs_the_seat():
    table = turns.time_out(two_players(up="AH"), {ANN, BOB}, moment())
    table = turns.time_out(press(table, BOB, STAND), {ANN}, moment())
    assert table.regulars == (BOB,)


def test_a_move_of_ones_own_forgives_a_time_out():
    table = turns.time_out(two_players(up="AH"), {ANN, BOB}, moment())
    assert press(table, BOB, STAND).lapsed == (ANN,)


def test_a_hand_that_was_never_shown_gets_the_best_move():
    table = press(with_bets(shared(), ANN), ANN, Verb.DEAL, shown=0)
    unseen = moment(shown=0, best_move=lambda *_: SURRENDER)
    assert actions(turns.walk_away(table, {ANN}, unseen)) == [SURRENDER]


def test_a_hand_that_was_shown_does_not():
    seen = moment(best_move=lambda *_: SURRENDER)
    assert actions(turns.walk_away(dealt(shared(), ANN), {ANN}, seen)) == [STAND]


def test_the_next_round_has_a_new_seed_and_no_bets():
    table = press(dealt(private(), ANN), ANN, STAND, fresh_seed="new")
    assert table.seed == "new"
    assert table.number == 2
    assert table.seats == ()


def test_the_bettors_phrases_go_into_the_shuffle_in_their_order():
    phrases = {ANN: "first", BOB: "", CAT: "second", DAN: "no bet"}
    table = betting.deal(with_bets(shared(), ANN, BOB, CAT), moment(phrases=phrases))
    assert table.record.phrases == ("first", "second")
