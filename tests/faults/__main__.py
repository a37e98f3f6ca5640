"""The long fault simulation: `make faults`."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from storage import history, schema
from tests.faults.simulation import Simulation

parser = argparse.ArgumentParser(description=__doc__)
for name in ("presses", "kills", "seed"):
    parser.add_argument(f"--{name}", type=int, required=True)
arguments = parser.parse_args()

folder = Path(tempfile.mkdtemp(prefix="faults-"))
began = time.monotonic()
simulation = Simulation(folder, arguments.seed, private_chats=60, groups=20)
print(f"seed {arguments.seed}; the database and the log are in {folder}", flush=True)
problems = asyncio.run(simulation.run(arguments.presses, arguments.kills))
with schema.inspect(simulation.database) as sql:
    rounds = history.count_rounds(sql)
answered = sum(tap.query.toast is not None for tap in simulation.taps)
print(
    f"{len(simulation.taps)} presses, {answered} answered, {rounds} rounds,"
    f" {time.monotonic() - began:.0f} s"
)
print(", ".join(f"{name}: {count}" for name, count in simulation.injected.most_common()))
print(*problems[:30], f"{len(problems)} problems", sep="\n")
sys.exit(bool(problems))
