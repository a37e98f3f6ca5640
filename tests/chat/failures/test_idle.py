"""An idle bot sleeps, and still does on time what time alone brings."""

import pytest

from storage.database import Database
from tests.support.stage import moment
from tests.support.tournaments import WIN, enter_daily, start


def count_calls(monkeypatch, owner, *names):
    calls = []

    def counted(original):
        def call(*arguments):
            calls.append(original.__name__)
            return original(*arguments)

        return call

    for name in names:
        monkeypatch.setattr(owner, name, counted(getattr(owner, name)))
    return calls


async def test_an_idle_bot_hardly_wakes_and_leaves_the_database_alone(stage, player, monkeypatch):
    await player.send("/remind on")
    await player.win()
    await (await enter_daily(player)).play(WIN)
    await start(stage.group(1)[0])
    await stage.wait(150)
    transactions = count_calls(monkeypatch, Database, "read", "read_slowly", "write")
    # The emulator's long polls are among the waits.
    waits = count_calls(monkeypatch, stage.clock, "sleep", "wait")
    await stage.wait(300)
    assert len(waits) < 300 / 2
    assert transactions == []


async def test_a_reminder_comes_on_the_hour(stage, player):
    await stage.jump_to(moment("2027-03-10 11:57"))
    await player.send("/remind on")
    await stage.wait(200)
    assert player.from_bot[-1].date - moment("2027-03-10 12:00") in (0, 1)


@pytest.mark.parametrize("step", [15 * 3600, 40 * 3600])
async def test_jobs_notice_when_the_hosts_clock_is_set(stage, player, step):
    await enter_daily(player)
    await stage.wait(100)
    stage.clock.error = step
    await stage.wait(35)
    assert [tournament.state for tournament in stage.stored.tournaments()] == ["over"]
