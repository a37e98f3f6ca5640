"""Deadlines, departures, closing and new terms."""

import pytest

from bot.engine.hand import STAND
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES
from bot.engine.table import lifecycle, presses
from bot.engine.table.state import DELIVERY_CAP_SECONDS, News, Notice, Press, Verb
from tests.engine.table.tables import (
    ANN,
    BOB,
    NOW,
    TERMS,
    actions,
    bet,
    dealt,
    expired,
    moment,
    moves,
    press,
    private,
    queued,
    shared,
    with_bets,
)

SPANISH = TERMS._replace(game="spanish")


def test_the_deal_comes_when_its_time_is_up():
    table = with_bets(shared(), ANN)
    assert expired(table, after=19).record is None
    assert expired(table, after=20).record


def test_a_deadline_waits_for_the_presses_that_were_sent_before_it():
    table = with_bets(shared(), ANN)
    assert lifecycle.expire(table, moment(after=25), processed_until=NOW + 19) == table


def test_time_runs_from_when_the_table_is_shown():
    table = bet(shared(), ANN, 100, shown=0)
    table = lifecycle.start_timers(table, table.revision, NOW + 7)
    assert table.due == NOW + 7 + TERMS.betting_seconds


def test_showing_an_older_revision_starts_no_timer():
    table = bet(shared(), ANN, 100, shown=0)
    assert lifecycle.start_timers(table, table.revision - 1, NOW) == table


def test_bets_at_a_table_that_was_never_shown_go_back():
    table = expired(bet(shared(), ANN, 100, shown=0), after=DELIVERY_CAP_SECONDS)
    assert table.escrow_of(ANN) == 0
    assert table.notices == (Notice(News.RETURNED, ANN),)


def test_a_private_hand_waits_a_day():
    assert dealt(private(), ANN).due == NOW + 24 * 60 * 60


@pytest.mark.parametrize("visible", [True, False])
def test_a_time_out_counts_against_the_player_only_in_plain_view(visible):
    (move,) = moves(expired(dealt(shared(), ANN), after=30, visible=visible))
    assert move.absent
    assert move.avoidable is visible


def test_an_outage_gives_a_whole_new_turn():
    table = lifecycle.resume(dealt(shared(), ANN), moment(after=500))
    assert table.due == NOW + 500 + TERMS.turn_seconds


def test_a_short_outage_keeps_the_bets_and_a_long_one_returns_them():
    table = with_bets(shared(), ANN)
    assert lifecycle.resume(table, moment(after=30)).owners == (ANN,)
    assert lifecycle.resume(table, moment(after=500)).owners == ()


def test_leaving_before_the_deal_returns_the_bet():
    assert lifecycle.leave(with_bets(shared(), ANN), ANN, moment()).escrow_of(ANN) == 0


def test_leaving_after_the_deal_plays_the_hand_out():
    table = lifecycle.leave(dealt(shared(), ANN, BOB), ANN, moment())
    assert actions(table) == [STAND]
    assert table.escrow_of(ANN) == 100 * HALVES


def test_the_deal_comes_when_the_last_one_who_was_not_ready_leaves():
    table = press(with_bets(shared(), ANN, BOB), ANN, Verb.DEAL)
    assert lifecycle.leave(table, BOB, moment()).record.bets == (100,)


def test_an_onlooker_has_nothing_to_leave():
    assert lifecycle.leave(with_bets(shared(), ANN), BOB, moment()) is Refusal.NOT_SEATED


def test_someone_who_is_removed_is_told_of_their_bet():
    table = lifecycle.remove(with_bets(shared(), ANN), ANN, moment(), finish_hand=False)
    assert table.notices == (Notice(News.REMOVED, ANN),)


def test_they_may_be_left_to_finish_their_hand():
    table = lifecycle.remove(dealt(shared(), ANN), ANN, moment(), finish_hand=True)
    assert table.waiting_box(ANN) == 0


def test_closing_returns_the_bets_and_says_whose():
    table = lifecycle.wind_down(with_bets(shared(), ANN), moment())
    assert table.closed
    assert table.owners == ()
    assert table.notices == (Notice(News.CLOSED, ANN),)


def test_closing_lets_a_round_end_but_empties_the_queue():
    table = lifecycle.wind_down(with_bets(dealt(shared(), ANN), BOB), moment())
    assert table.waiting_box(ANN) == 0
    assert queued(table) == []


def test_a_round_keeps_the_terms_that_it_was_dealt_under():
    table = dealt(shared(), ANN)
    assert lifecycle.adopt(table, SPANISH._replace(max_bet=50), NOW) == table


def test_a_placed_bet_keeps_its_game():
    assert lifecycle.adopt(with_bets(shared(), ANN), SPANISH, NOW).terms.game == "classic"


def test_new_limits_bind_a_waiting_private_bet_but_not_a_shared_one():
    lower = TERMS._replace(max_bet=50)
    alone = lifecycle.adopt(with_bets(private(), ANN), lower, NOW)
    together = lifecycle.adopt(with_bets(shared(), ANN), lower, NOW)
    assert press(alone, ANN, Verb.DEAL) is Refusal.OUTSIDE_LIMITS
    assert press(together, ANN, Verb.DEAL).record


def test_a_private_bet_follows_its_owner_to_another_game():
    table = lifecycle.pick_game(with_bets(private(), ANN), ANN, SPANISH, moment())
    assert table.terms.game == "spanish"
    assert table.next_bets(ANN) == (100,)


def test_nobody_changes_the_game_under_anothers_bet():
    refusal = lifecycle.pick_game(with_bets(shared(), ANN), BOB, SPANISH, moment())
    assert refusal is Refusal.BETS_PLACED


def test_a_shared_game_changes_at_most_three_times_a_minute():
    table = shared()
    for terms in (SPANISH, TERMS, SPANISH):
        table = lifecycle.pick_game(table, ANN, terms, moment())
    assert lifecycle.pick_game(table, ANN, TERMS, moment(after=59)) is Refusal.GAME_JUST_CHANGED
    assert lifecycle.pick_game(table, ANN, TERMS, moment(after=60)).terms == TERMS


def test_a_restore_changes_the_seed_and_outdates_every_button():
    before = private()
    table = lifecycle.reseeded(before, "secret")
    drawn_after_the_backup = Press(Verb.CHIP, 10, before.revision + 500)
    assert table.seed != before.seed
    assert presses.refuse_stale(table, ANN, drawn_after_the_backup, NOW, told=0) is Refusal.STALE


def test_a_round_that_is_called_off_holds_no_chips_and_has_no_result():
    table = lifecycle.call_off(dealt(shared(), ANN), moment())
    assert table.escrow_of(ANN) == 0
    assert table.last is None
