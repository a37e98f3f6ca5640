"""The one source of time, so that tests can replace it, and the ways to wait."""

import asyncio
import contextlib
import time
from datetime import datetime

_EPOCH = time.time() - time.monotonic()


# In the operator's time zone, no message rings between these hours.
NIGHT_BEGINS = 22
NIGHT_ENDS = 8


def is_night(local: datetime) -> bool:
    return not NIGHT_ENDS <= local.hour < NIGHT_BEGINS


class Clock:
    def now(self) -> float:
        """For rates and waits: Unix time at the start, and monotonic from then on."""
        return _EPOCH + time.monotonic()

    def wall(self) -> float:
        """For the calendar: it follows when the host's clock is set."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), seconds)

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Until the event is set or the time is up."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()


class Bell:
    """Wakes the jobs when they may have work, so that none of them has to poll."""

    def __init__(self) -> None:
        self._next_ring = asyncio.Event()

    def listen(self) -> asyncio.Event:
        """An event that the next ring sets."""
        if self._next_ring.is_set():
            self._next_ring = asyncio.Event()
        return self._next_ring

    def ring(self) -> None:
        self._next_ring.set()
