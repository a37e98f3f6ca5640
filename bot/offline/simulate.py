"""`simulate`: share the rounds among all cores and add up their tallies."""

import gc
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from bot.engine.rules import Rules
from bot.strategy.simulation import Tally, simulate

_ROUNDS_A_TASK = 20_000


def run_simulation(rules: Rules, rounds: int, seed: int, workers: int | None) -> Tally:
    tasks = [
        range(first, min(first + _ROUNDS_A_TASK, rounds))
        for first in range(0, rounds, _ROUNDS_A_TASK)
    ]
    total = Tally()
    # Rounds make no reference cycles, so the collector would only cost time.
    pool = ProcessPoolExecutor(workers, initializer=gc.disable)
    try:
        tallies = pool.map(partial(simulate, rules, seed), tasks)
        with tqdm(total=rounds, unit=" rounds", unit_scale=True, disable=None) as progress:
            for tally in tallies:
                total = total.plus(tally)
                progress.update(tally.rounds)
    finally:
        pool.shutdown(cancel_futures=True)
    return total


def describe(game: str, seed: int, tally: Tally, *, as_json: bool) -> str:
    edge = tally.house_edge_percent
    error = tally.standard_error_percent
    if not as_json:
        return f"{game}: house edge {edge:.3f}% ± {error:.3f}% over {tally.rounds:,} rounds"
    return json.dumps(
        {
            "game": game,
            "rounds": tally.rounds,
            "seed": seed,
            "house_edge_percent": edge,
            "standard_error_percent": error,
        }
    )
