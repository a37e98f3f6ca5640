"""A sender's own knowledge of a table's message, which may be ahead of the database's."""

from dataclasses import dataclass

from bot.casino.session import Snapshot
from bot.casino.table.message_position import Delivery
from handlers.delivery.pacing import AWAITED, COSMETIC, NEW_PHASE, REPOST, Urgency


@dataclass(slots=True)
class TableMessage:
    snapshot: Snapshot
    message_id: int | None
    posted: int
    # When the oldest change that is not drawn yet was made.
    changed_at: float
    drawn: Snapshot | None = None
    # A delivery that is not stored yet.
    unrecorded: Delivery | None = None
    retry_at: float = 0.0

    @property
    def behind(self) -> bool:
        return self.drawn is not self.snapshot

    @property
    def needs_new_message(self) -> bool:
        wanted = self.message_id is None or self.snapshot.repost > self.posted
        return wanted and not self.snapshot.place.inline

    @property
    def urgency(self) -> Urgency:
        view = self.snapshot.view
        sent = self.drawn.view.revision if self.drawn else 0
        if view.opened > sent:
            return NEW_PHASE
        if self.needs_new_message:
            return REPOST if self.message_id else NEW_PHASE
        announcing = any(timer.revision > sent for timer in view.deal_timers)
        if announcing or any(seat.timer and seat.hand_since > sent for seat in view.seats):
            return AWAITED
        return COSMETIC

    def update(self, snapshot: Snapshot, now: float) -> None:
        if snapshot.view.revision >= self.snapshot.view.revision:
            if not self.behind:
                self.changed_at = now
            self.snapshot, self.retry_at = snapshot, 0.0
