"""How fast hints are worked out, and rounds simulated."""

import asyncio
import random
import time

from bot.engine.hand import SPLIT
from bot.engine.round import act, deal
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe
from bot.strategy.values import action_values
from tests.bench.run import percentile_99, report
from tests.support import program


async def strategy(run):
    chance = random.Random(1)
    rounds = run.scaled(300_000)
    for game, rules in GAMES.items():
        times = []
        for seed in range(run.scaled(3000)):
            round_ = deal(rules, [10], SeededShoe(rules, str(seed)))
            while round_.felt.waiting():
                began = time.perf_counter()
                values = action_values(round_.felt, 0)
                times.append(1000 * (time.perf_counter() - began))
                round_ = act(round_, 0, SPLIT if SPLIT in values else chance.choice(list(values)))
        report(f"hint, 99th percentile: {game}", [percentile_99(times)], " ms", 2)
        began = time.perf_counter()
        status, _ = await asyncio.to_thread(
            program.run, "simulate", game, "--rounds", rounds, "--workers", 1
        )
        assert status == 0
        report(
            f"simulate, rounds a second on one core: {game}",
            [rounds / (time.perf_counter() - began)],
        )
