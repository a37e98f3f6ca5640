"""All that waits to be written to one chat, and which of it goes next."""

from functools import partial
from typing import Any

from bot.casino.snapshot import Snapshot
from handlers.delivery import pacing
from handlers.delivery.live_message import LiveMessage, StandingsSnapshot, live_message
from handlers.delivery.pacing import NEW_PHASE, SPARE, Urgency
from handlers.delivery.replies import Reply, ReplyQueue
from handlers.delivery.turns import Deletion, Kind, OldButtons, Turns, Write

# Of a chat's tables, one that has waited this long goes before those that are more urgent.
_LONG_WAIT_SECONDS = 10


class ChatQueue:
    def __init__(self, *, group: bool) -> None:
        self._group = group
        self.pace = pacing.GroupPace() if group else pacing.PrivatePace()
        self.turns = Turns()
        self.live: dict[int, LiveMessage[Any]] = {}
        self.replies = ReplyQueue()
        # The ids of outdated messages, which are to be deleted or to lose their buttons.
        self.to_delete: list[int] = []
        self.to_strip: list[int] = []
        self._untidy_since = 0.0

    @property
    def rested_at(self) -> float:
        """From then on, an empty queue knows nothing that a new one would not."""
        return max(self.pace.rested_at, self.replies.rested_at)

    def show(self, snapshot: Snapshot | StandingsSnapshot, now: float) -> None:
        key, fresh = live_message(snapshot, now)
        live = self.live.setdefault(key, fresh)
        live.update(snapshot, now)
        self.pace.note_table(key, has_bets=live.has_bets)

    def retire(self, message_id: int, now: float) -> None:
        """An outdated message is deleted in a group, and loses its buttons in private."""
        if not (self.to_delete or self.to_strip):
            self._untidy_since = now
        retired = self.to_delete if self._group else self.to_strip
        if message_id not in retired:
            retired.append(message_id)

    def forget(self, *gone: LiveMessage[Any]) -> None:
        for key in [key for key, live in self.live.items() if live in gone]:
            self.pace.note_table(key, has_bets=False)
            del self.live[key]

    def next_write(self, now: float) -> Write | None:
        behind = []
        for live in self.live.values():
            if live.unrecorded:
                # Storing a delivery costs no write, and the table's timers wait for it.
                return Write(Kind.TABLE, live, ready_at=now, overdue_at=now)
            if live.behind:
                behind.append(live)
        if len(behind) > 1:
            behind.sort(key=partial(_drawing_order, now=now))
        writes = [self._redraw(live) for live in behind]
        if reply := self.replies.next(now):
            writes.append(self._answer(reply, behind))
        if tidying := self._tidying(now):
            writes.append(tidying)
        return self.turns.choose(writes, now) if writes else None

    def _redraw(self, live: LiveMessage[Any]) -> Write:
        ready_at = max(self.pace.ready_at(live.urgency, live.changed_at), live.retry_at)
        if not live.is_idle:
            return Write(Kind.TABLE, live, ready_at, overdue_at=live.changed_at)
        since = max(live.changed_at, self.turns.last_turn(Kind.IDLE_TABLE))
        return Write(Kind.IDLE_TABLE, live, ready_at, overdue_at=since + pacing.IDLE_TABLE_SECONDS)

    def _answer(self, reply: Reply, behind: list[LiveMessage[Any]]) -> Write:
        pace = self.pace
        since = reply.queued_at
        if reply.prompt:
            return Write(Kind.ANSWER, reply, pace.ready_at(NEW_PHASE, since), overdue_at=since)
        awaited = [live for live in behind if not live.is_idle and live.urgency is not SPARE]
        table_since = min([live.changed_at for live in awaited], default=None)
        ready_at = pace.reply_ready_at(since, table_since)
        return Write(Kind.ANSWER, reply, ready_at, overdue_at=since + pace.reply_seconds)

    def _tidying(self, now: float) -> Write | None:
        if not (self.to_delete or self.to_strip):
            return None
        in_use = {live.message_id for live in self.live.values()}
        self.to_delete = [each for each in self.to_delete if each not in in_use]
        self.to_strip = [each for each in self.to_strip if each not in in_use]
        since = max(self._untidy_since, self.turns.last_turn(Kind.TIDYING))
        overdue_at = since + pacing.TIDYING_SECONDS
        if self.to_delete:
            # Deleting is not counted as a write.
            return Write(Kind.TIDYING, Deletion(self.to_delete[0]), now, overdue_at)
        if self.to_strip:
            ready_at = min(self.pace.spare_at(), max(overdue_at, self.pace.any_write_at()))
            # The newest is the nearest to a finger.
            return Write(Kind.TIDYING, OldButtons(self.to_strip[-1]), ready_at, overdue_at)
        return None


def _drawing_order(live: LiveMessage[Any], now: float) -> tuple[float, bool, Urgency]:
    long_ago = now - _LONG_WAIT_SECONDS
    return min(live.changed_at, long_ago), not live.has_bets, live.urgency
