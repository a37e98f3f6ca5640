"""How the kinds of write share one chat, so that none of them starves another."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

from handlers.client.errors import backoff
from handlers.delivery.live_message import LiveMessage
from handlers.delivery.replies import Reply


class Kind(IntEnum):
    """Of the writes that can go at the same moment, the first kind goes, unless one is overdue."""

    # A table that has bets or that someone is waiting for, and a group's standings.
    TABLE = 0
    ANSWER = 1
    # A table that nobody is using, redrawn for a new language or setting.
    IDLE_TABLE = 2
    TIDYING = 3


class Deletion(NamedTuple):
    message_id: int


class OldButtons(NamedTuple):
    message_id: int


class Write(NamedTuple):
    kind: Kind
    subject: LiveMessage[Any] | Reply | Deletion | OldButtons
    # When the chat's pace allows it.
    ready_at: float
    # From then on, it takes turns with the other kinds that are overdue.
    overdue_at: float


class Turns:
    def __init__(self) -> None:
        self._last_turn: dict[Kind, float] = {}
        self._failures: dict[Kind, int] = {}
        self._retry_at: dict[Kind, float] = {}
        # After a 429, nothing may go to the chat until then.
        self.paused_until = 0.0

    def last_turn(self, kind: Kind) -> float:
        return self._last_turn.get(kind, 0.0)

    def ready_at(self, write: Write) -> float:
        return max(write.ready_at, self._retry_at.get(write.kind, 0.0), self.paused_until)

    def choose(self, writes: list[Write], now: float) -> Write:
        """The one that can go soonest. Among equals, the earlier in the list."""
        if len(writes) == 1:
            return writes[0]

        def order(write: Write) -> tuple[float, float, Kind]:
            at = max(self.ready_at(write), now)
            waited_since = self.last_turn(write.kind) if write.overdue_at <= at else math.inf
            return at, waited_since, write.kind

        return min(writes, key=order)

    def note_turn(self, kind: Kind, now: float) -> None:
        self._last_turn[kind] = now

    def note_success(self, kind: Kind) -> None:
        self._failures.pop(kind, None)

    def note_failure(self, kind: Kind, now: float) -> None:
        """Only this kind waits, since the others may well get through."""
        failures = self._failures.get(kind, 0)
        self._retry_at[kind] = now + backoff(failures)
        self._failures[kind] = failures + 1
