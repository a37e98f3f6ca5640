"""When a chat may be written to. Edits count as writes, and a group gets 20 a minute."""

from typing import NamedTuple

from handlers.limits import Bucket

# Three at once and one every 3.35 s make 20 in any minute, and no wait is ever longer than that.
_BURST = 3
_SECONDS_A_WRITE = 3.35
# The longest that a table should lag, and the wait after which a reply takes turns with it.
_TABLE_LAG_SECONDS = 4.8
_REPLY_SECONDS = 11
_PRIVATE_BURST = 20
_SECONDS_A_PRIVATE_WRITE = 1
_PRIVATE_REPLY_SECONDS = 1
# Removing old buttons leaves this many writes in hand for whatever the player does next.
_PRIVATE_RESERVE = 5
# However busy the chat is, idle tables and tidying get a write this often.
IDLE_TABLE_SECONDS = 15
TIDYING_SECONDS = 60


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
# Standings wait for a write that the chat can spare, but not for ever.
SPARE = Urgency(_BURST, 2, 30)


class PrivatePace:
    """One person waits for everything here, so only tidying is less urgent than the rest."""

    # After this long, a reply takes turns with a table.
    reply_seconds = _PRIVATE_REPLY_SECONDS

    def __init__(self) -> None:
        self._writes = Bucket(_PRIVATE_BURST, _SECONDS_A_PRIVATE_WRITE)
        self._last_write = 0.0
        self._last_reply = 0.0
        self._tables_with_bets: set[int] = set()

    @property
    def rested_at(self) -> float:
        """When the chat's full allowance of writes is back."""
        return self._writes.full_at

    def ready_at(self, _urgency: Urgency, _since: float, /) -> float:
        return self._writes.ready_at()

    def reply_ready_at(self, _since: float, _table_since: float | None, /) -> float:
        return self._writes.ready_at()

    def spare_at(self) -> float:
        """When there is a write to spare for tidying."""
        return self._writes.ready_at(_PRIVATE_RESERVE + 1)

    def any_write_at(self) -> float:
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
    reply_seconds = _REPLY_SECONDS

    def __init__(self) -> None:
        super().__init__()
        self._writes = Bucket(_BURST, _SECONDS_A_WRITE)

    def ready_at(self, urgency: Urgency, since: float) -> float:
        """For a write that has waited from `since`."""
        writes = self._writes
        pressed = max(writes.ready_at(), since + urgency.patience)
        return max(min(writes.ready_at(urgency.tokens), pressed), self._last_write + urgency.gap)

    def spare_at(self) -> float:
        return self._writes.ready_at(_BURST)

    def reply_ready_at(self, since: float, table_since: float | None) -> float:
        """Beside a table in play, replies wait to merge, and for a write that it can spare.

        `table_since` is when the oldest change that is not drawn yet was made.
        """
        if not self._tables_with_bets:
            return self.ready_at(AWAITED, since)
        ready_at = max(self.ready_at(REPLY, since), self._last_reply + _SECONDS_A_WRITE)
        if table_since and self._writes.ready_at(2) > table_since + _TABLE_LAG_SECONDS:
            return max(ready_at, since + _REPLY_SECONDS)
        return ready_at
