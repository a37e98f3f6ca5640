"""The benchmark: `make bench`, or `make bench ONLY="throughput latency"`."""

import argparse
import asyncio
import functools
import gc
import itertools
import random
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from bot.engine.hand import SPLIT
from bot.engine.round import act, deal
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe
from bot.strategy.values import action_values
from storage import backups
from tests.bench import large_database, tournament
from tests.bench.crowd import BASELINE, BOT, crowd_for
from tests.bench.group import Group
from tests.bench.hogs import ask_for_rankings, hog_history, hog_pictures
from tests.support.program import run, until

RUNS = 3
GROUP_ROUNDS = 20
SIMULATED_ROUNDS = 1_000_000
_names = itertools.count()


def fresh(folder):
    return folder / f"{next(_names)}.db"


@functools.cache
def large(folder):
    large_database.build(folder / "large.db")
    return folder / "large.db"


def copy_of_large(folder):
    """Alone in its folder: beside an earlier run's files, it would be taken for a restore."""
    shutil.rmtree(place := folder / "copy", ignore_errors=True)
    place.mkdir()
    return Path(shutil.copy(large(folder), place))


def report(label, values, unit="", digits=0):
    spread = f" ({min(values):.{digits}f} to {max(values):.{digits}f})" if len(values) > 1 else ""
    print(f"{label:<58}{median(values):.{digits}f}{unit}{spread}", flush=True)


def percentile_99(values):
    return sorted(values)[int(len(values) * 0.99)]


async def session(command, database, chats, seconds, think=0, round_trip=0):
    async with crowd_for(command, database) as crowd:
        await crowd.seat(chats)
        crowd.api.round_trip = round_trip
        crowd.play(think)
        # Until every player is a few presses in, so that they are not all at the same step.
        await asyncio.sleep(4 + chats / 500)
        return await crowd.measure(seconds)


async def throughput(folder):
    """The cases take turns, so that the machine's moods fall on all of them alike."""
    results = {}
    for _ in range(RUNS):
        small = fresh(folder)
        cases = {
            "baseline, 1,000 chats": (BASELINE, fresh(folder), 1000),
            "bot, 1,000 chats": (BOT, small, 1000),
            "bot, 1,000 chats, large database": (BOT, copy_of_large(folder), 1000),
            "bot, 10,000 chats": (BOT, fresh(folder), 10_000),
        }
        for label, case in cases.items():
            results.setdefault(label, []).append(await session(*case, seconds=20))
    for label, runs in results.items():
        rates, _, bot_cores, emulator_cores = zip(*runs, strict=True)
        report(f"presses a second: {label}", rates)
        report("  cores used by the bot", bot_cores, digits=2)
        report("  cores used by the emulator", emulator_cores, digits=2)
        assert max(emulator_cores) < 0.9, "the emulator was the bottleneck"
    with closing(sqlite3.connect(small)) as sql:
        (rounds,) = sql.execute("SELECT count(*) FROM rounds").fetchone()
    report("bytes on disk a round", [small.stat().st_size / rounds])


async def latency(folder):
    for label, command in (("baseline", BASELINE), ("bot", BOT)):
        runs = [
            await session(command, fresh(folder), 30, 15, think=2, round_trip=0.1)
            for _ in range(RUNS)
        ]
        report(
            f"median, 30 players, 100 ms round trip: {label}",
            [1000 * median(r[1]) for r in runs],
            " ms",
        )
    runs = [await session(BOT, fresh(folder), 410, 15, think=2) for _ in range(RUNS)]
    report("presses a second, steady load", [rate for rate, *_ in runs])
    report("  99th percentile", [1000 * percentile_99(r[1]) for r in runs], " ms", 1)


async def group(folder):
    async with crowd_for(BOT, fresh(folder)) as crowd:
        crowd.api.round_trip, table = 0.1, Group(crowd.world)
        began = time.perf_counter()
        for _ in range(GROUP_ROUNDS):
            await table.play_a_round()
        minutes = (time.perf_counter() - began) / 60
    report("group of five: presses", [len(table.toast_seconds)])
    report("  refused", [len(table.refused)])
    report("  press to toast", [1000 * seconds for seconds in table.toast_seconds], " ms")
    report("  a hand of three cards and a stand", table.hand_seconds, " s", 1)
    report("  writes a minute", [crowd.writes / minutes], digits=1)
    assert table.refused == []


async def reports(folder):
    chance, starts, replies = random.Random(1), [], {}
    for _ in range(RUNS):
        async with crowd_for(BOT, large(folder)) as crowd:
            await crowd.ask(1, "/balance")
            starts.append(time.perf_counter() - crowd.started)
            for command in ("/top", "/top ever", "/stats", "/history"):
                for player in (
                    large_database.REGULAR,
                    *chance.sample(range(1, large_database.PLAYERS), 30),
                ):
                    replies.setdefault(command, []).append(1000 * await crowd.ask(player, command))
    report("start to first answer, large database", starts, " s", 2)
    for command, times in replies.items():
        report(f"{command} to its reply, large database", times, " ms", 1)


async def hogs(folder):
    """Other people's presses and rankings, beside players who ask for all that they may."""
    cases = {"nobody": None, "a picture hog": hog_pictures, "a history hog": hog_history}
    for label, hog in cases.items():
        async with crowd_for(BOT, copy_of_large(folder)) as crowd:
            await crowd.seat(100)
            crowd.play(think=2)
            await asyncio.sleep(3)
            rankings = []
            tasks = [asyncio.create_task(ask_for_rankings(crowd, rankings))]
            tasks += [asyncio.create_task(hog(crowd))] if hog else []
            _, times, *_ = await crowd.measure(30)
            for task in tasks:
                task.cancel()
        report(f"press to redraw, beside {label}", [1000 * each for each in times], " ms", 1)
        report("  99th percentile", [1000 * percentile_99(times)], " ms", 1)
        report("  /top", [1000 * each for each in rankings], " ms", 1)


async def daily(folder):
    path = copy_of_large(folder)
    tournament.enter_everyone(path)
    async with crowd_for(BOT, path) as crowd:
        await crowd.seat(100)
        await crowd.ask(1000, "/balance")
        link = f"/start tournament_{tournament.TOKEN}"
        places = [1000 * await crowd.ask(player, link) for player in range(2000, 2100)]
        report("tournament of 100,000: link to the table with a place", places, " ms", 1)
        crowd.play(think=2)
        await asyncio.sleep(3)
        tournament.ask(path, "UPDATE tournaments SET ends_at = 1")
        began, times = time.perf_counter(), []
        while tournament.ask(path, "SELECT state FROM tournaments")[0][0] in ("open", "closing"):
            times += (await crowd.measure(1))[1]
        report("  closing it", [time.perf_counter() - began], " s")
        times += (await crowd.measure(5))[1]
        report("  press to redraw meanwhile", [1000 * each for each in times], " ms", 1)
        report("  99th percentile", [1000 * percentile_99(times)], " ms", 1)


async def restore(folder):
    path = copy_of_large(folder)
    tournament.enter_everyone(path)
    backups.note_generation(path, 10**6)
    async with crowd_for(BOT, path) as crowd:
        await crowd.ask(1, "/balance")
        seconds = time.perf_counter() - crowd.started
    assert "restored copy" in path.with_suffix(".log").read_text()
    report("start to first answer, restored with 100,000 tables", [seconds], " s")


async def stop(folder):
    times = []
    for _ in range(RUNS):
        async with crowd_for(BOT, fresh(folder)) as crowd:
            await crowd.seat(1000)
            crowd.play()
            await asyncio.sleep(3)
            # The worst case: under full load, Telegram stops answering.
            crowd.api.round_trip = 20
            await asyncio.sleep(0.3)
            began = time.perf_counter()
            crowd.process.terminate()
            await until(lambda process=crowd.process: not process.is_running())
            times.append(time.perf_counter() - began)
    report("SIGTERM to exit, under load, Telegram hanging", times, " s", 2)


async def soak(folder):
    async with crowd_for(BOT, fresh(folder)) as crowd:
        await crowd.seat(10_000)
        report("memory with 10,000 open tables", [crowd.megabytes], " MB")
        crowd.play(think=20)
        for minute in range(1, 11):
            rate, times, *_ = await crowd.measure(60)
            label = (
                f"  minute {minute}: {rate:.0f} a second, p99 {1000 * percentile_99(times):.0f} ms"
            )
            report(label, [crowd.megabytes], " MB")


async def strategy(_):
    chance = random.Random(1)
    for game, rules in GAMES.items():
        times = []
        for seed in range(3000):
            round_ = deal(rules, [10], SeededShoe(rules, str(seed)))
            while round_.felt.waiting():
                began = time.perf_counter()
                values = action_values(round_.felt, 0)
                times.append(1000 * (time.perf_counter() - began))
                round_ = act(round_, 0, SPLIT if SPLIT in values else chance.choice(list(values)))
        report(f"hint, 99th percentile: {game}", [percentile_99(times)], " ms", 2)
        began = time.perf_counter()
        status, _ = await asyncio.to_thread(
            run, "simulate", game, "--rounds", SIMULATED_ROUNDS, "--workers", 1
        )
        assert status == 0
        report(
            f"simulate, rounds a second on one core: {game}",
            [SIMULATED_ROUNDS / (time.perf_counter() - began)],
        )


PARTS = {
    part.__name__: part
    for part in (throughput, latency, group, reports, hogs, daily, restore, strategy, stop, soak)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    # The emulator's own collection pauses would be counted against the bot.
    gc.freeze()
    gc.set_threshold(50_000)
    # On the project's disk: a temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        for name in parser.parse_args().parts or PARTS:
            asyncio.run(PARTS[name](Path(folder)))
