"""When a chat may be written to. Edits count as writes, and a group gets 20 a minute."""

import math
from typing import NamedTuple

from handlers.limits import Bucket

# Three at once and one every 3.35 s make 20 in any minute, and no wait is ever longer than that.
_BURST = 3
_SECONDS_A_WRITE = 3.35
# The longest that a table may lag, and the wait after which a reply goes before it all the same.
_TABLE_LAG_SECONDS = 4.8
OVERDUE_SECONDS = 11
_PRIVATE_BURST = 20
_SECONDS_A_PRIVATE_WRITE = 1


class Urgency(NamedTuple):
    """A write goes at once with `tokens` in hand, and with the last one after `patience` seconds.

    Waiting lets more changes merge into it. `gap` is the least time since the last write.
    """

    tokens: int
    gap: float
    patience: float = 0


NEW_PHASE = Urgency(1, 1.05)
REPOST = Urgency(2, 1.05, 3.5)
# A player needs fresh buttons to go on, or a deadline has been set.
AWAITED = Urgency(2, 1.05, 4)
COSMETIC = Urgency(3, 2, 4.5)
REPLY = Urgency(3, 1.05, 9)
SPARE = Urgency(_BURST, 2, math.inf)
OLD_BUTTONS = Urgency(1, 0)


class PrivatePace:
    """One person waits for everything here, so nothing is more urgent than anything else."""

    def __init__(self) -> None:
        self._writes = Bucket(_PRIVATE_BURST, _SECONDS_A_PRIVATE_WRITE)
        self._last_write = self._last_reply = 0.0
        self._tables_with_bets: set[int] = set()

    @property
    def rested_at(self) -> float:
        """When the chat's full allowance of writes is back."""
        return self._writes.full_at

    def ready_at(self, _urgency: Urgency, _since: float, /) -> float:
        return self._writes.ready_at()

    def reply_ready_at(self, _since: float, _table_since: float | None, /) -> float:
        return self._writes.ready_at()

    def note_table(self, table_id: int, *, has_bets: bool) -> None:
        if has_bets:
            self._tables_with_bets.add(table_id)
        else:
            self._tables_with_bets.discard(table_id)

    def note_write(self, now: float) -> None:
        """Called when a write ends, since Telegram may have counted it as late as that."""
        self._writes.take(now)
        self._last_write = now

    def note_reply(self, now: float) -> None:
        self._last_reply = now


class GroupPace(PrivatePace):
    def __init__(self) -> None:
        super().__init__()
        self._writes = Bucket(_BURST, _SECONDS_A_WRITE)

    def ready_at(self, urgency: Urgency, since: float) -> float:
        """For a write that has waited from `since`."""
        writes = self._writes
        pressed = max(writes.ready_at(), since + urgency.patience)
        return max(min(writes.ready_at(urgency.tokens), pressed), self._last_write + urgency.gap)

    def reply_ready_at(self, since: float, table_since: float | None) -> float:
        """Beside a table in play, replies wait to merge, and for a write that it can spare.

        `table_since` is when the oldest change that is not drawn yet was made.
        """
        if not self._tables_with_bets:
            return self.ready_at(AWAITED, since)
        ready_at = max(self.ready_at(REPLY, since), self._last_reply + _SECONDS_A_WRITE)
        if table_since and self._writes.ready_at(2) > table_since + _TABLE_LAG_SECONDS:
            return max(ready_at, since + OVERDUE_SECONDS)
        return ready_at
