"""Clocks for tests: they move only when told to."""

import asyncio
import mmap
import struct

from bot.clock import Clock


class ManualClock(Clock):
    def __init__(self, now):
        self.time = now
        # How far the host's clock has been set from the true time.
        self.error = 0
        self._sleepers = {}

    def wall(self):
        return self.time + self.error

    def now(self):
        return self.time

    async def sleep(self, seconds):
        await self._until(asyncio.get_running_loop().create_future(), seconds)

    async def wait(self, event, seconds):
        waiter = asyncio.ensure_future(event.wait())
        alarm = asyncio.get_running_loop().create_future()
        waiter.add_done_callback(lambda _: _ring(alarm))
        try:
            await self._until(alarm, seconds)
        finally:
            waiter.cancel()

    async def _until(self, alarm, seconds):
        self._sleepers[alarm] = self.time + seconds
        try:
            await alarm
        finally:
            del self._sleepers[alarm]

    def step(self, limit):
        """Move to the next sleeper's time, or to `limit`, and wake whoever is due."""
        self.set(min([limit, *(due + 1e-6 for due in self._sleepers.values())]))

    def set(self, now):
        self.time = now
        self.wake()

    def wake(self):
        now = self.time
        for alarm, due in self._sleepers.items():
            if due <= now:
                _ring(alarm)


def _ring(alarm):
    if not alarm.done():
        alarm.set_result(None)


class SharedClock(ManualClock):
    """One process moves it and another follows, through a file that both have mapped."""

    def __init__(self, path):
        with path.open("r+b") as file:
            self._cells = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
        super().__init__(self._cells[0])

    @classmethod
    def create(cls, path, now):
        path.write_bytes(struct.pack("dd", now, 0))
        return cls(path)

    @property
    def time(self):
        return self._cells[0]

    @time.setter
    def time(self, now):
        if now > self._cells[0]:
            self._cells[0] = now

    @property
    def signals(self):
        """A counter, by which the follower tells the leader that it may go on."""
        return self._cells[1]

    def signal(self):
        self._cells[1] += 1
