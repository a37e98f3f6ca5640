"""One run of the benchmark: its sizes, its databases, and how it prints a figure."""

import itertools
import os
import shutil
import time
from pathlib import Path
from statistics import median

from tests.bench import large_database
from tests.support.program import ROOT

_FEWEST_PLAYERS = 2000
_CACHE = ROOT / ".bench-cache"


class Run:
    def __init__(self, folder, *, checkouts, scale, turns, cases, verbose):
        self.verbose = verbose
        self._cases = cases
        self.checkouts = checkouts
        self.players = max(round(large_database.PLAYERS * scale), _FEWEST_PLAYERS)
        self._folder = folder
        self._scale = scale
        self._turns = turns
        self._names = itertools.count()

    def scaled(self, amount):
        """A count, or seconds."""
        return max(round(amount * self._scale), 1)

    def chosen(self, cases):
        """Those of a part's cases that were asked for, or all if none of them was."""
        return [case for case in cases if case in self._cases] or list(cases)

    def turns(self):
        return range(self._turns or self.scaled(3))

    def fresh(self):
        return self._folder / f"{next(self._names)}.db"

    def large(self):
        """A copy of the large database, which is built once a day and kept."""
        version = large_database.version()
        path = _CACHE / f"{self.players}-{version}.db"
        if not path.exists():
            self._build(path, version)
        return self._copy(path)

    def _build(self, path, version):
        began = time.perf_counter()
        _CACHE.mkdir(exist_ok=True)
        for other in _CACHE.iterdir():
            if version not in other.name:
                other.unlink()
        unfinished = self.fresh()
        large_database.build(unfinished, self.players)
        shutil.move(unfinished, path)
        print(f"(built the large database in {time.perf_counter() - began:.0f} s)", flush=True)

    def _copy(self, path):
        """Alone in its folder: beside an earlier run's files, it would be taken for a restore."""
        place = self._folder / "copy"
        shutil.rmtree(place, ignore_errors=True)
        place.mkdir()
        copy = Path(shutil.copy(path, place))
        # Or the bot's first sync would wait for the whole copy to reach the disk.
        with copy.open("rb") as file:
            os.fsync(file.fileno())
        return copy


def report(label, values, unit="", digits=0):
    """The median, with the lowest and the highest."""
    spread = f" ({min(values):.{digits}f} to {max(values):.{digits}f})" if len(values) > 1 else ""
    print(f"{label:<70} {median(values):.{digits}f}{unit}{spread}", flush=True)


def report_times(label, seconds):
    report(label, [1000 * each for each in seconds], " ms", 1)


def report_with_tail(label, seconds):
    report_times(label, seconds)
    report_times(f"  99th percentile of {len(seconds):,}", [percentile_99(seconds)])


def percentile_99(values):
    return sorted(values)[int(len(values) * 0.99)]
