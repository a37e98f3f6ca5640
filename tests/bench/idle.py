"""What a bot does while nobody plays."""

import asyncio

import pytest

from storage import database
from tests.bench.crowd import BOT, crowd_for
from tests.bench.run import report
from tests.bench.staged import staged

_MINUTES = 10


async def _count_on_a_simulated_clock(run):
    """A wake is the end of one job's sleep or wait. The long poll's own are among them."""
    statements = []
    wakes = []
    connect = database._connect

    def traced(*arguments, **keywords):
        sql = connect(*arguments, **keywords)
        sql.set_trace_callback(statements.append)
        return sql

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(database, "_connect", traced)
        async with staged(run) as stage:
            sleep = stage.clock._until

            async def counted(*arguments):
                await sleep(*arguments)
                wakes.append(stage.clock.time)

            stage.clock._until = counted
            await stage.person(1).win()
            await stage.wait(120)
            statements.clear()
            wakes.clear()
            await stage.wait(60 * _MINUTES)
            return len(wakes), len(statements)


async def idle(run):
    wakes, statements = await _count_on_a_simulated_clock(run)
    report("idle: wakes a second", [wakes / (60 * _MINUTES)], digits=2)
    report("  statements a minute", [statements / _MINUTES], digits=1)
    seconds = run.scaled(10)
    async with crowd_for(BOT, run.fresh()) as crowd:
        await crowd.ask(1, "/balance")
        await asyncio.sleep(3)
        before = crowd.process.num_ctx_switches().voluntary
        measured = await crowd.measure(seconds)
        switches = crowd.process.num_ctx_switches().voluntary - before
    report(
        "  as a process: times a second that its main thread sleeps", [switches / seconds], "", 1
    )
    report("  its share of a core", [100 * measured.bot_cores], "%", 2)
