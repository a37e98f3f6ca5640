"""The benchmark: `make bench`, or `make bench ONLY="throughput latency"`."""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tests.bench.commands import commands
from tests.bench.contests import broke, weeks
from tests.bench.evening import evening
from tests.bench.hogs import hogs
from tests.bench.idle import idle
from tests.bench.load import group, held, latency, scale, soak, stop, throughput
from tests.bench.maintenance import maintenance
from tests.bench.many_players import daily, rankings, reports, restore
from tests.bench.routine import routine
from tests.bench.run import Run
from tests.bench.strategy import explanations, strategy
from tests.bench.waiting import waiting
from tests.bench.wrapping import wrapping

PARTS = {
    part.__name__: part
    for part in (
        *(throughput, latency, held, group, stop, idle, waiting),
        *(commands, hogs, maintenance, rankings, reports, daily, restore, scale),
        *(soak, weeks, broke, evening, strategy, explanations, routine, wrapping),
    )
}


def _part(name):
    if name not in PARTS:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(PARTS)}")
    return name


def _checkout(name):
    """Without this check, Python would quietly run the installed bot in its place."""
    path = Path(name).resolve()
    if not (path / "bot" / "__main__.py").exists():
        raise argparse.ArgumentTypeError(f"{name} is not a checkout of the bot")
    return path


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", type=_part, help=", ".join(PARTS))
    parser.add_argument(
        "--against",
        action="append",
        default=[],
        type=_checkout,
        metavar="PATH",
        help="another checkout to take turns in `throughput` and `latency`; may be repeated",
    )
    parser.add_argument(
        "--scale", type=float, default=1, help="multiplies times and sizes: 0.1 is a quick trial"
    )
    parser.add_argument("--turns", type=int, help="how often a part repeats a run; three, scaled")
    parser.add_argument(
        "--case",
        action="append",
        default=[],
        metavar="NAME",
        help="only this program, language or other case of a part; may be repeated",
    )
    parser.add_argument("--verbose", action="store_true", help="print what is behind a figure")
    return parser.parse_intermixed_args()


def main():
    arguments = _arguments()
    failed = []
    # The emulator's own collection pauses would be counted against the bot.
    gc.freeze()
    gc.set_threshold(50_000)
    # On the project's disk: a temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        run = Run(
            Path(folder),
            checkouts=arguments.against,
            scale=arguments.scale,
            turns=arguments.turns,
            cases=arguments.case,
            verbose=arguments.verbose,
        )
        for name in arguments.parts or PARTS:
            began = time.perf_counter()
            try:
                asyncio.run(PARTS[name](run))
            except Exception:
                traceback.print_exc()
                failed.append(name)
            print(f"({name} took {time.perf_counter() - began:.0f} s)\n", flush=True)
            gc.collect()
    return f"These parts failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
