"""One run of the benchmark: its sizes, its databases, and how it prints a figure."""

import itertools
import os
import shutil
import time
from pathlib import Path
from statistics import median

from tests.bench import large_database, tournament

_FEWEST_PLAYERS = 2000


class Run:
    def __init__(self, folder, *, checkouts, scale, turns, kept, cases, verbose):
        self.verbose = verbose
        self._cases = cases
        self.checkouts = checkouts
        self.players = max(round(large_database.PLAYERS * scale), _FEWEST_PLAYERS)
        self._folder = folder
        self._kept = kept or folder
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
        return self._copy(self._built("large", large_database.build, self.players))

    def large_with_a_tournament(self):
        def build(path):
            shutil.move(self.large(), path)
            tournament.finish_everyone(path)

        return self._copy(self._built("tournament", build))

    def _built(self, name, build, *arguments):
        path = self._kept / f"{name}-{self.players}.db"
        if not path.exists():
            began = time.perf_counter()
            unfinished = self.fresh()
            build(unfinished, *arguments)
            self._kept.mkdir(parents=True, exist_ok=True)
            shutil.move(unfinished, path)
            print(f"(built {path.name} in {time.perf_counter() - began:.0f} s)", flush=True)
        return path

    def _copy(self, path):
        """Alone in its folder: beside an earlier run's files, it would be taken for a restore."""
        shutil.rmtree(place := self._folder / "copy", ignore_errors=True)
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
