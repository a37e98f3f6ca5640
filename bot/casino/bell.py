"""How the jobs learn that they may have work, so that none of them has to poll."""

import asyncio


class Bell:
    def __init__(self) -> None:
        self._next_ring = asyncio.Event()

    def listen(self) -> asyncio.Event:
        """An event that the next ring sets."""
        if self._next_ring.is_set():
            self._next_ring = asyncio.Event()
        return self._next_ring

    def ring(self) -> None:
        self._next_ring.set()
