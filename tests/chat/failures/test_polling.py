"""The server slows down a poll that repeats the last one's offset."""

import pytest

from tests.support.stage import deal
from tests.support.telegram import BAD_GATEWAY, LANDED_THEN_DROPPED


def deadline(stage):
    (seat,) = stage.stored.table().seats
    return seat.timer.due


@pytest.mark.parametrize("phase", [0.05, 0.3, 0.6, 0.95, 1.9, 2.9])
async def test_a_deadline_passes_within_half_a_second(stage, phase):
    (player,) = stage.group(1)
    await deal([player], "KS 9H QD 9C")
    due = deadline(stage)
    # An update starts the next poll, which puts the deadline anywhere within one.
    await stage.wait(due - 9 + phase - stage.clock.time)
    stage.person(2).type("/balance")
    await stage.wait(due - 0.01 - stage.clock.time)
    assert stage.stored.rounds() == []
    await stage.wait(0.52)
    assert player.wallet == 1100


async def test_a_press_that_waits_at_the_server_holds_the_deadline(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 9H 2D 9C 9D")
    await stage.wait(deadline(stage) - 2 - stage.clock.time)
    stage.telegram.round_trip = 8
    await stage.wait(1.5)
    stage.telegram.round_trip = 0
    player.tap("action-hit")
    await stage.wait(12)
    assert player.wallet == 1100


async def test_polls_come_every_second_while_a_deadline_is_near(stage):
    await deal(stage.group(1), "KS 9H QD 9C")
    stage.telegram.calls.clear()
    await stage.wait(10.5)
    assert len([call for call in stage.telegram.calls if call.method == "getUpdates"]) >= 10


@pytest.mark.parametrize("fault", [BAD_GATEWAY, LANDED_THEN_DROPPED])
async def test_the_poll_after_a_lost_one_is_not_slowed_down(stage, fault):
    (player,) = stage.group(1)
    await deal([player], "KS 9H QD 9C")
    due = deadline(stage)
    stage.telegram.fail("getUpdates", fault)
    other = stage.person(2)
    other.type("/bonus")
    await stage.wait(6)
    assert deadline(stage) == due
    assert len(other.from_bot) == 1
    assert other.wallet == 1200
