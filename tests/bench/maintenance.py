"""The operator's subcommands on the large database: how long each takes, and its peak memory."""

import asyncio
import time
from contextlib import suppress

import psutil

from bot.clock import Clock
from bot.demo.world import TOKEN
from tests.bench.large_database import query
from tests.bench.run import report
from tests.support.program import PROGRAM, ROOT, running
from tests.support.telegram import FaultyTelegram


async def _measure(arguments, folder, **settings):
    """Memory is sampled: the system's own peak for a child includes that of this process."""
    began = time.perf_counter()
    peak = 0
    async with running((*PROGRAM, *arguments), cwd=folder, pythonpath=ROOT, **settings) as process:
        watched = psutil.Process(process.pid)
        output = asyncio.create_task(process.communicate())
        while not output.done():
            await asyncio.sleep(0.01)
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, watched.memory_info().rss)
    assert process.returncode == 0, output.result()[0].decode()
    return time.perf_counter() - began, peak / 10**6


async def maintenance(run):
    path = run.large()
    copy = path.with_name("copy.db")
    ((tables,),) = query(path, "SELECT count(*) FROM tables")
    report(f"a database of {run.players:,} players and {tables:,} tables", [_size(path)], " MB")
    subcommands = {"audit": (), "doctor": (), "backup": (copy,), "restore": (copy,)}
    chosen = run.chosen(subcommands)
    if "restore" in chosen and "backup" not in chosen:
        chosen.insert(chosen.index("restore"), "backup")
    async with FaultyTelegram(Clock()).serving() as telegram:
        settings = {"bot_token": TOKEN, "bot_api_url": telegram.url, "database_path": path}
        for name in chosen:
            seconds, megabytes = await _measure((name, *subcommands[name]), path.parent, **settings)
            report(f"  {name}", [seconds], " s", 1)
            report("    its peak memory", [megabytes], " MB")


def _size(path):
    return path.stat().st_size / 10**6
