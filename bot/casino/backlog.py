"""Tracks the backlog: a timer fires only after every update sent before it has been processed."""

import asyncio
import math

from bot.clock import Bell, Clock

# Being out of touch with Telegram for this long gives everyone a new turn.
# A call that is only slow is allowed longer.
_OUTAGE_SECONDS = 1.5
_SLOWNESS_SECONDS = 5
# Polls are short within this long of a deadline. One that was held up can come back at any moment.
_NEAR_SECONDS = 60
# They are also short for this long after an update, which may start a timer.
_ATTENTION_SECONDS = 10
# After this much reading, what arrives is new load and no longer the outage's backlog.
_BACKLOG_SECONDS = 10


class Backlog:
    def __init__(self, clock: Clock, bell: Bell) -> None:
        self._clock = clock
        self._bell = bell
        # Everything that was sent before this has been read.
        self.processed_until = 0.0
        # Set once the backlog of an outage or a restart is read; cleared with the new turns.
        self.turns_owed = False
        # When the bot last knew that it was listening.
        self.listened_at = 0.0
        self.interrupted = True
        # Set when a deadline has come, and waits only for word that no update is on its way.
        self.overdue = asyncio.Event()
        # Set for the next update alone, if it may have been waiting since this time.
        self.delayed_since: float | None = None
        self._resumed_at: float | None = None
        self._attentive_until = 0.0
        # The earliest deadline that has come, and whose job sleeps until the updates are read.
        self._awaited = math.inf

    @property
    def attentive(self) -> bool:
        """Whether a deadline may be near, so that the bot must poll every second."""
        return self._clock.now() < self._attentive_until

    def expect(self, due: float) -> float:
        """Prepares for a deadline. Gives the seconds after which to ask again.

        Once it has come, the bell rings when every update sent before it has been processed.
        """
        left = due - self._clock.now()
        if left > _NEAR_SECONDS:
            return left - _NEAR_SECONDS
        self._attend(until=max(due, self._clock.now()) + _NEAR_SECONDS)
        if left > 0:
            return left
        if due <= self.processed_until:
            return 0
        self._awaited = min(self._awaited, due)
        self.overdue.set()
        return math.inf

    def found_silence(self, at: float) -> None:
        """Nothing was waiting at that moment. It counts only while updates come as they should."""
        if not self.interrupted and at - self.listened_at < _SLOWNESS_SECONDS:
            self._advance(at)

    def failed(self, began: float, patience: float) -> None:
        """A call for updates failed. If it failed on time, it was listening until then."""
        now = self._clock.now()
        if not self.interrupted:
            self.listened_at = now if now <= began + patience else began
        self.interrupted = True
        self._resumed_at = None

    def received(self) -> float:
        """Updates have arrived. Gives the earliest that they may have been sent."""
        now = self._clock.now()
        self._attend(until=now + _ATTENTION_SECONDS)
        self._resumed_at = self._resumed_at or now
        backlog = self.interrupted and now - self._resumed_at < _BACKLOG_SECONDS
        delayed_since = self.delayed_since
        self.delayed_since = None
        return delayed_since or (self.listened_at if backlog else now)

    def caught_up(self, began: float, patience: float, until: float) -> None:
        """A call that could wait for `patience` showed that nothing older than `until` is left."""
        now = self._clock.now()
        gap = began - self.listened_at + max(now - began - patience, 0)
        allowed = _OUTAGE_SECONDS if self.interrupted else _SLOWNESS_SECONDS
        if not self.processed_until or gap > allowed:
            self.turns_owed = True
            self._attend(until=now + _ATTENTION_SECONDS)
        if self.turns_owed or self.interrupted:
            self._bell.ring()
        self._advance(until)
        self.listened_at = now
        self.interrupted = False

    def _advance(self, until: float) -> None:
        self.processed_until = max(self.processed_until, until)
        if self._awaited <= self.processed_until:
            self._awaited = math.inf
            self._bell.ring()

    def _attend(self, until: float) -> None:
        if not self.attentive:
            self._bell.ring()
        self._attentive_until = max(self._attentive_until, until)
