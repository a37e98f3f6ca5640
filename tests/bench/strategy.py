"""How fast hints and explanations are worked out, and rounds simulated."""

import asyncio
import random
import time

from bot.engine.hand import SPLIT
from bot.engine.round import act, deal
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe
from bot.strategy.explanation import explain
from bot.strategy.situation import situation_at
from bot.strategy.values import action_values
from bot.views.catalog import catalog
from bot.views.coach.explanations import explanation_text
from tests.bench.run import percentile_99, report, report_with_tail
from tests.support import program


def _decisions(rules, seeds):
    """Each with a random move. Pairs are split, since their hands cost most to value."""
    chance = random.Random(1)
    for seed in seeds:
        round_ = deal(rules, [10], SeededShoe(rules, str(seed)))
        while round_.felt.waiting():
            legal = round_.felt.legal(0)
            move = SPLIT if SPLIT in legal else chance.choice(legal)
            if len(legal) > 1:
                yield round_.felt, move
            round_ = act(round_, 0, move)


async def explanations(run):
    """From a decision to the words for it, with no hint worked out before."""
    t = catalog("ru")
    for game in run.chosen(GAMES):
        times = []
        for felt, move in _decisions(GAMES[game], range(-run.scaled(1500), 0)):
            began = time.perf_counter()
            explanation_text(t, explain(situation_at(felt, 0), move), move)
            times.append(time.perf_counter() - began)
        report_with_tail(f"an explanation: {game}", times)


async def strategy(run):
    rounds = run.scaled(300_000)
    for game in run.chosen(GAMES):
        times = []
        for felt, _ in _decisions(GAMES[game], range(run.scaled(3000))):
            began = time.perf_counter()
            action_values(felt, 0)
            times.append(1000 * (time.perf_counter() - began))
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
