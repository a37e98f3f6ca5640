"""When a chat may be written to. Edits count as writes, and a group gets 20 a minute."""

from typing import NamedTuple

from handlers.limits import Bucket

# Four at once and one every 3.6 s make 20 in any minute, and no wait is ever longer than that.
_BURST = 4
_SECONDS_A_WRITE = 3.6
# While people play, replies to commands get a much smaller share.
_REPLY_BURST = 6
_SECONDS_A_REPLY = 45
_BETWEEN_ROUNDS_SECONDS = 10
# Once a round has had this many writes, redraws that nobody needs come much more rarely.
_THRIFTY_FROM = 3
_THRIFTY_GAP_SECONDS = 12
_PRIVATE_BURST = 20
_SECONDS_A_PRIVATE_WRITE = 1


class Urgency(NamedTuple):
    """The tokens that must be in hand, and the seconds since the last write. Lower goes first."""

    tokens: int
    gap: float


NEW_PHASE = Urgency(1, 1.05)
# A player needs fresh buttons to go on, or a deadline has been set.
AWAITED = Urgency(1, 3)
# A new message, and then the old one's buttons coming off, are two writes together.
REPOST = Urgency(2, 1.05)
OLD_BUTTONS = Urgency(1, 0)
COSMETIC = Urgency(2, 5)
REPLY = Urgency(2, 1.05)


class PrivatePace:
    """One person waits for everything here, so nothing is more urgent than anything else."""

    def __init__(self) -> None:
        self._writes = Bucket(_PRIVATE_BURST, _SECONDS_A_PRIVATE_WRITE)

    @property
    def rested_at(self) -> float:
        return self._writes.full_at

    def ready_at(self, _: Urgency) -> float:
        return self._writes.ready_at()

    def reply_ready_at(self) -> float:
        return self._writes.ready_at()

    def note_write(self, now: float) -> None:
        self._writes.take(now)


class GroupPace:
    def __init__(self) -> None:
        self._writes = Bucket(_BURST, _SECONDS_A_WRITE)
        self._replies = Bucket(_REPLY_BURST, _SECONDS_A_REPLY)
        self._last_write = 0.0
        self._writes_this_round = 0
        self._tables_with_bets: set[int] = set()
        self._quiet_from = 0.0

    @property
    def rested_at(self) -> float:
        """When there is nothing left to remember."""
        return max(self._writes.full_at, self._replies.full_at, self._quiet_from)

    def ready_at(self, urgency: Urgency) -> float:
        thrifty = urgency is COSMETIC and self._writes_this_round >= _THRIFTY_FROM
        gap = _THRIFTY_GAP_SECONDS if thrifty else urgency.gap
        return max(self._writes.ready_at(urgency.tokens), self._last_write + gap)

    def reply_ready_at(self) -> float:
        share = self._replies.ready_at()
        return max(
            self.ready_at(REPLY), share if self._tables_with_bets else min(share, self._quiet_from)
        )

    def note_table(self, table_id: int, has_bets: bool, now: float) -> None:
        if has_bets:
            self._tables_with_bets.add(table_id)
        elif table_id in self._tables_with_bets:
            self._tables_with_bets.remove(table_id)
            self._writes_this_round = 0
            self._quiet_from = now + _BETWEEN_ROUNDS_SECONDS

    def note_write(self, now: float) -> None:
        """Called when a write ends, since Telegram may have counted it as late as that."""
        self._writes.take(now)
        self._last_write = now
        self._writes_this_round += self._busy(now)

    def note_reply(self, now: float) -> None:
        if self._busy(now):
            self._replies.take(now)

    def _busy(self, now: float) -> bool:
        return bool(self._tables_with_bets) or now < self._quiet_from
