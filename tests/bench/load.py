"""The parts that time presses under load."""

import asyncio
import time
from statistics import median

from bot.clock import Clock
from bot.demo.bot_api import BotApi
from bot.demo.world import World
from tests.bench.crowd import BASELINES, BOT, crowd_for
from tests.bench.group import Group
from tests.bench.large_database import query
from tests.bench.run import percentile_99, report, report_times, report_with_tail
from tests.support.program import until


class _NoFloodLimit(BotApi):
    """The baselines do not pace their writes, and the fastest would outrun a chat's allowance."""

    def _admit_write(self, chat, topic_id):
        pass


def _programs(run):
    """Other checkouts always take part."""
    named = {"bot": BOT, **BASELINES}
    programs = {name: named[name] for name in ("bot", *run.chosen(named))}
    return programs | {path.name: BOT._replace(checkout=path) for path in run.checkouts}


async def _session(program, database, chats, seconds, think=0, round_trip=0):
    api = BotApi if program.command == BOT.command else _NoFloodLimit
    async with crowd_for(program, database, api(World(Clock()))) as crowd:
        await crowd.seat(chats)
        crowd.api.round_trip = round_trip
        crowd.play(think)
        # Until every player is a few presses in, so that they are not all at the same step.
        await asyncio.sleep(2 + chats / 1000)
        return await crowd.measure(seconds)


def _milliseconds_a_press(measured):
    return 1000 * measured.bot_cores / measured.presses_a_second


def _report_throughput(label, turns):
    report(f"presses a second: {label}", [each.presses_a_second for each in turns])
    report("  CPU time a press", [_milliseconds_a_press(each) for each in turns], " ms", 3)
    report("  cores used by it", [each.bot_cores for each in turns], digits=2)
    report("  cores used by the emulator", [each.emulator_cores for each in turns], digits=2)
    if max(each.emulator_cores for each in turns) > 0.9:
        print("  The emulator was the bottleneck, so judge this program by its CPU time.")


async def throughput(run):
    """The programs take turns, so that the machine's moods fall on all of them alike."""
    programs = _programs(run)
    results = {label: [] for label in programs}
    order = list(programs)
    databases = {}
    for _ in run.turns():
        for label in order:
            databases[label] = run.fresh()
            results[label].append(
                await _session(programs[label], databases[label], 1000, run.scaled(8))
            )
        order = [*order[1:], order[0]]
    for label, turns in results.items():
        _report_throughput(f"{label}, 1,000 chats", turns)
        if label != "bot":
            pairs = list(zip(results["bot"], turns, strict=True))
            ratios = [ours.presses_a_second / its.presses_a_second for ours, its in pairs]
            report("  the bot's presses to its, turn by turn", ratios, " times", 2)
            costs = [
                _milliseconds_a_press(ours) / _milliseconds_a_press(its) for ours, its in pairs
            ]
            report("  the bot's CPU time a press to its", costs, " times", 2)
    ((rounds,),) = query(databases["bot"], "SELECT count(*) FROM rounds")
    report("bytes on disk a round", [databases["bot"].stat().st_size / rounds])


async def scale(run):
    large = run.large()
    many = run.scaled(10_000)
    seconds = run.scaled(12)
    cases = {
        "1,000 chats": (run.fresh(), 1000),
        "1,000 chats, large database": (large, 1000),
        f"{many:,} chats": (run.fresh(), many),
    }
    for label, case in cases.items():
        _report_throughput(label, [await _session(BOT, *case, seconds)])


async def latency(run):
    seconds = run.scaled(10)
    for label, program in _programs(run).items():
        measured = await _session(program, run.fresh(), 30, seconds, think=2, round_trip=0.1)
        report_times(f"press to redraw, 30 players, 100 ms round trip: {label}", measured.redraws)
    turns = [await _session(BOT, run.fresh(), 410, seconds, think=2) for _ in run.turns()]
    report("presses a second, steady load", [each.presses_a_second for each in turns])
    report_times("  press to redraw", [median(each.redraws) for each in turns])
    report_times("  99th percentile", [percentile_99(each.redraws) for each in turns])


async def group(run):
    async with crowd_for(BOT, run.fresh()) as crowd:
        crowd.api.round_trip = 0.1
        table = Group(crowd.world)
        began = time.perf_counter()
        for _ in range(run.scaled(8)):
            await table.play_a_round()
        minutes = (time.perf_counter() - began) / 60
    report("group of five: presses", [len(table.toast_seconds)])
    report("  refused", [len(table.refused)])
    report_times("  press to toast", table.toast_seconds)
    if table.hand_seconds:
        report("  a hand of three cards and a stand", table.hand_seconds, " s", 1)
    report("  writes a minute", [crowd.writes / minutes], digits=1)
    assert table.refused == []


class _SlowMode(BotApi):
    """Holds every call to a group open until it is told to let go."""

    def __init__(self):
        super().__init__(World(Clock()))
        self.held = []
        self.let_go = asyncio.Event()

    async def call(self, method, call):
        if method == "sendMessage" and int(call["chat_id"]) < 0:
            self.held.append(call["chat_id"])
            await self.let_go.wait()
        return await super().call(method, call)


async def held(run):
    """The measuring ends before the bot's time-out would close the calls."""
    groups = 300
    api = _SlowMode()
    seconds = run.scaled(14)
    async with crowd_for(BOT, run.fresh(), api) as crowd:
        await crowd.seat(100)
        crowd.play(think=2)
        await asyncio.sleep(3)
        results = {"no call": await crowd.measure(seconds)}
        crowd.bet_in_groups(groups)
        await until(lambda: len(api.held) >= groups)
        results[f"{groups} groups' calls"] = await crowd.measure(seconds)
        assert len(api.held) == len(set(api.held)) == groups, "a call was given up and made again"
        api.let_go.set()
    for label, measured in results.items():
        report_with_tail(f"private press to toast, {label} held open", measured.toasts)
        report_with_tail(f"private press to redraw, {label} held open", measured.redraws)


async def stop(run):
    times = []
    for _ in run.turns():
        async with crowd_for(BOT, run.fresh()) as crowd:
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


async def soak(run):
    async with crowd_for(BOT, run.fresh()) as crowd:
        chats = run.scaled(10_000)
        await crowd.seat(chats)
        report(f"memory with {chats:,} open tables", [crowd.megabytes], " MB")
        crowd.play(think=20)
        for minute in range(1, run.scaled(5) + 1):
            rate, times, *_ = await crowd.measure(max(run.scaled(60), 15))
            tail = 1000 * percentile_99(times)
            label = f"  minute {minute}: {rate:.0f} a second, 99th percentile {tail:.0f} ms"
            report(label, [crowd.megabytes], " MB")
