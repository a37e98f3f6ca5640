"""A database that release 93b774a left in mid-play opens and carries on.

`tests/data/make_format_7.py` made it, and says who is doing what.
"""

from decimal import Decimal

import pytest

from tests.releases.announcement import who_got_the_announcement
from tests.releases.left_behind import TURN_SECONDS, not_redrawn, notes_on, put_back, stand
from tests.support.keyboards import buttons, has_button
from tests.support.stage import moment
from tests.support.texts import says
from tests.support.tournaments import WIN, Entrant, enter, enter_daily, link_of

LEFT = notes_on("format-7")
PLAYERS = (1, 2, 3, 4, 5, 6, 9, *range(100, 140))
CLOSED = 1
IN_THE_GROUP = 2
DAILY = 3


@pytest.fixture
def old_messages(stopped_stage, monkeypatch):
    return put_back(stopped_stage, monkeypatch, "format-7", PLAYERS)


async def test_old_buttons_finish_each_hand_and_pay_what_the_release_paid(old_messages, stage):
    assert stage.path.with_name("bot.db.format-7.backup").exists()
    assert stage.problems() == []
    stale = not_redrawn(old_messages, LEFT)
    await stand(stage, 5, stale["private table"])
    await stand(stage, 4, stale["tournament table"])
    for number in (1, 2):
        await stand(stage, number, stale["group table"])
        await stand(stage, number, stale["inline table"])

    paid = LEFT["half_chips_after_standing"]
    for number, halves in paid["wallets"]:
        assert stage.person(number).wallet == Decimal(halves) / 2
    (entry,) = stage.stored.entries(player_id=4)
    assert entry.stack == Decimal(paid["stack"]) / 2
    assert entry.played == 1
    assert {player.escrow for player in stage.stored.players()} == {0}
    for name in ("private table", "group table", "inline table", "tournament table"):
        assert not has_button(old_messages[name], "action-stand")


async def test_hands_that_nobody_comes_back_to_are_played_out(old_messages, stage):
    await stage.wait(TURN_SECONDS + 10)
    assert stage.stored.player(stage.person(1)).escrow == 0
    assert stage.stored.player(stage.person(2)).escrow == 0


async def test_finished_rounds_keep_their_results_and_reviews(old_messages, stage):
    await stage.wait(5)
    results = stage.stored.results(player_id=5)
    assert [result.net for result in results] == [-50, -50, -50, 50]
    assert [result.mistakes for result in results] == [1, 0, 1, 0]
    history = await stage.person(5).send("/history")
    listed = [label for label in buttons(history) if says(label, "round-number")]
    assert ["⚠" in line for line in listed] == [False, True, False, True]


async def test_a_closed_tournament_keeps_its_results(old_messages, stage):
    await stage.wait(5)
    entries = stage.stored.entries(tournament_id=CLOSED)
    assert [entry.stack for entry in entries] == [790, 800, 1050]
    assert [entry.fine for entry in entries] == [90, 80, 70]
    winner = stage.person(3)
    assert stage.stored.player(winner).trophies == 1
    assert Entrant(winner).letters == []

    link = f"/start tournament_{stage.stored.tournaments()[CLOSED - 1].token}"
    assert says(await winner.ask(link), "tournament-own", place=1, result="1 050")


async def test_open_tournaments_keep_their_bet_limit(old_messages, stage):
    link = link_of(old_messages["standings"])
    earlier, newcomer = await enter(link, [stage.person(3), stage.person(100)])
    for entrant in (earlier, newcomer, await enter_daily(stage.person(101))):
        assert says(await entrant.ask("/bet 501"), "bad-bet-limits")
        await entrant.deal(WIN, "500")
        (entry,) = [e for e in stage.stored.entries(player_id=entrant.user.id) if e.escrow]
        assert entry.escrow == 500

    stage.stack(WIN)
    await stage.person(6).press("button-repeat", old_messages["daily table"])
    assert stage.stored.entries(player_id=6)[0].escrow == 200


async def test_open_tournaments_close_on_time_and_tell_each_entrant_once(old_messages, stage):
    await stage.jump_to(moment("2027-03-11 00:05"))
    await stage.wait(90)
    tournaments = stage.stored.tournaments()
    assert [tournaments[number - 1].state for number in (IN_THE_GROUP, DAILY)] == ["over", "over"]
    assert [entry.escrow for entry in stage.stored.entries(player_id=4)] == [0]
    for number in (3, 4, 6):
        assert len(Entrant(stage.person(number)).letters) == 1


async def test_each_remaining_player_gets_the_announcement_once(old_messages, stage):
    progress = old_messages["announcement"]
    await stage.wait(10)
    await stage.restart()
    await stage.wait(5)
    got_it = who_got_the_announcement(stage, PLAYERS, progress)
    assert got_it == [number for number in PLAYERS if number not in LEFT["announced_to"]]
    assert len(got_it) == 17
    assert says(progress, "announce-sent", tried=len(PLAYERS))
