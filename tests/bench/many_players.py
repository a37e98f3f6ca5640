"""The parts that run on the large database."""

import asyncio
import random
import re
import time

from bot.views.parsing.button_data import menu_data
from storage import backups
from tests.bench.crowd import BOT, crowd_for, user
from tests.bench.large_database import REGULAR, TOURNAMENT_TOKEN, query
from tests.bench.run import report, report_times, report_with_tail
from tests.support.keyboards import buttons, is_table
from tests.support.program import until
from tests.support.texts import value_in

_WORST = "SELECT player_id FROM scores WHERE week = 0 AND chat_id = 0 ORDER BY {} LIMIT 30"
# A ranking's button, and who is at its bottom.
_RANKINGS = {
    "accuracy, this week": (("week", "skill"), _WORST.format("share")),
    "accuracy, all time": (("ever", "skill"), _WORST.format("share")),
    "winnings, this week": (("week", "net"), _WORST.format("net")),
    "winnings, all time": (("ever", "net"), _WORST.format("net")),
    "the richest": (("week", "rich"), "SELECT id FROM players ORDER BY balance LIMIT 30"),
}


async def reports(run):
    path = run.large()
    chance = random.Random(1)
    starts = []
    replies = {}
    for _ in run.turns():
        async with crowd_for(BOT, path) as crowd:
            await crowd.ask(1, "/balance")
            starts.append(time.perf_counter() - crowd.started)
            for command in ("/stats", "/history"):
                for player in (REGULAR, *chance.sample(range(1, run.players), 30)):
                    replies.setdefault(command, []).append(await crowd.ask(player, command))
    report(f"start to first answer, {run.players:,} players", starts, " s", 2)
    for command, times in replies.items():
        report_times(f"{command} to its reply", times)


async def rankings(run):
    """The further down a player is, the more rows are counted to find their place."""
    path = run.large()
    async with crowd_for(BOT, path) as crowd:
        for label, (arguments, worst) in _RANKINGS.items():
            times = []
            places = []
            for (player,) in query(path, worst):
                crowd.say(player, "/balance")
                message = await crowd.reply_in(player)
                began = time.perf_counter()
                crowd.world.press(user(player), message, menu_data("top", "all", *arguments))
                ranking = await crowd.reply_in(player)
                times.append(time.perf_counter() - began)
                places.append(int(re.sub(r"\D", "", value_in(ranking, "top-own", "place"))))
            report_times(f"/top of {run.players:,} by {label}", times)
            report("  the asking player's place", places)
            assert min(places) > 0.9 * run.players


async def daily(run):
    path = run.large()
    async with crowd_for(BOT, path) as crowd:
        await crowd.seat(100)
        link = f"/start tournament_{TOURNAMENT_TOKEN}"
        places = [await crowd.ask(player, link) for player in range(1000, 1100)]
        report_times(f"tournament of {run.players:,} finishers: its link to the reply", places)
        crowd.play(think=2)
        await asyncio.sleep(3)
        query(path, "UPDATE tournaments SET ends_at = 1")
        began = time.perf_counter()
        redraws = []
        while query(path, "SELECT state FROM tournaments")[0][0] in ("open", "closing"):
            redraws += (await crowd.measure(0.5)).redraws
        report("  closing it", [time.perf_counter() - began], " s", 1)
        report_with_tail("  press to redraw meanwhile", redraws)
    ((paid,),) = query(path, "SELECT count(DISTINCT player_id) FROM transfers WHERE kind = 'prize'")
    report("  players paid", [paid])
    assert paid == run.players


async def restore(run):
    """The copy is of a bot that was in use, and a press is waiting when it starts again."""
    path = run.large()
    async with crowd_for(BOT, path) as crowd:
        await crowd.seat(1000)
        crowd.play()
        await asyncio.sleep(3)
        crowd.pause()
        crowd.bet_in_groups(100)
        await until(lambda: not crowd.world.updates, 60)
    ((tables, live),) = query(path, "SELECT count(*), count(due) FROM tables")
    backups.note_generation(path, 10**6)
    table = crowd.tables[1]
    press = crowd.world.press(user(1), table, next(iter(buttons(table).values())))
    async with crowd_for(BOT, path, crowd.api) as crowd:
        await until(lambda: press.toast is not None, 120)
        answered = time.perf_counter() - crowd.started
        crowd.say(run.players, "/bet 10")
        assert is_table(await crowd.reply_in(run.players))
        playing = time.perf_counter() - crowd.started
    assert "restored copy" in path.with_suffix(".log").read_text()
    label = f"restored with {tables:,} tables, {live:,} live: first answered press"
    report(label, [answered], " s", 1)
    report("  a new bet's table", [playing], " s", 1)
