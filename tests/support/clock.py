"""Clocks for tests: one that moves only when told to, and one that runs fast."""

import asyncio
import time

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

    async def wait(self, event, seconds):
        waiter = asyncio.ensure_future(event.wait())
        self._sleepers[waiter] = self.time + seconds
        try:
            await asyncio.wait([waiter])
        finally:
            waiter.cancel()
            del self._sleepers[waiter]

    def step(self, limit):
        """Move to the next sleeper's time, or to `limit`, and wake whoever is due."""
        self.set(min([limit, *(due + 1e-6 for due in self._sleepers.values())]))

    def set(self, now):
        self.time = now
        for waiter, due in self._sleepers.items():
            if due <= now:
                waiter.cancel()


class FastClock(Clock):
    """Processes that share an epoch agree on the time."""

    def __init__(self, epoch, speed):
        self.epoch = epoch
        self.speed = speed

    def now(self):
        return self.epoch + (time.time() - self.epoch) * self.speed

    async def wait(self, event, seconds):
        await super().wait(event, seconds / self.speed)
