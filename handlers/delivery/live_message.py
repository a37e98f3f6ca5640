"""A message that is redrawn until it shows the stored revision: a table, or a group's standings.

This is a sender's own knowledge of the message, which may be ahead of the database's.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from typing_extensions import override

from bot.casino import pinning
from bot.casino.session import Session
from bot.casino.snapshot import Snapshot
from bot.casino.table import upkeep
from bot.casino.table.message_position import Delivery
from bot.casino.tournaments import entering
from bot.views.screen import Screen
from bot.views.table.message import table_screen
from handlers.delivery.pacing import AWAITED, COSMETIC, NEW_PHASE, REPOST, SPARE, Urgency
from storage.tables import Place
from storage.tournaments import Tournament


class StandingsSnapshot(NamedTuple):
    tournament: Tournament
    screen: Screen
    place: Place
    revision: int
    repost: int
    thread_id: int = 0


_Shown = TypeVar("_Shown", Snapshot, StandingsSnapshot)


@dataclass(slots=True, eq=False)
class LiveMessage(ABC, Generic[_Shown]):
    snapshot: _Shown
    message_id: int | None
    posted: int
    # When the oldest change that is not drawn yet was made.
    changed_at: float
    # The first revision that this sender was given.
    first_revision: int
    drawn: _Shown | None = None
    # A delivery that is not stored yet.
    unrecorded: Delivery | None = None
    retry_at: float = 0.0
    refused_since: float | None = None

    @property
    def behind(self) -> bool:
        return self.drawn is not self.snapshot

    @property
    def needs_new_message(self) -> bool:
        wanted = self.message_id is None or self.snapshot.repost > self.posted
        return wanted and not self.snapshot.place.inline

    @property
    def has_bets(self) -> bool:
        return False

    @property
    def is_idle(self) -> bool:
        """Whether nobody is waiting for what is still to be drawn."""
        return False

    @property
    def leaves_its_old_message(self) -> bool:
        return False

    @property
    def worth_a_new_message(self) -> bool:
        return True

    def update(self, snapshot: _Shown, now: float) -> None:
        if snapshot.revision >= self.snapshot.revision:
            if not self.behind:
                self.changed_at = now
            self.snapshot = snapshot
            self.retry_at = 0.0

    @property
    @abstractmethod
    def urgency(self) -> Urgency: ...

    @abstractmethod
    def screen(self, now: float, clock_offset: float) -> Screen: ...

    @abstractmethod
    def record(self, session: Session, delivery: Delivery) -> None: ...


class TableMessage(LiveMessage[Snapshot]):
    @property
    def has_bets(self) -> bool:
        return bool(self.snapshot.view.owners)

    @property
    def is_idle(self) -> bool:
        view = self.snapshot.view
        if not view.group or view.owners or self.needs_new_message:
            return False
        if self.drawn:
            return not self.drawn.view.owners and view.opened <= self.drawn.revision
        return view.opened < self.first_revision

    @property
    def leaves_its_old_message(self) -> bool:
        """An evening's summary stays in the chat when play begins again."""
        return bool(self.drawn and self.drawn.view.evening) and not self.snapshot.view.closed

    @property
    def worth_a_new_message(self) -> bool:
        """A closed table that someone has deleted stays deleted, unless it has a result to show."""
        view = self.snapshot.view
        return not (view.group and view.closed) or bool(view.last)

    @property
    def urgency(self) -> Urgency:
        view = self.snapshot.view
        sent = self.drawn.revision if self.drawn else 0
        if view.opened > sent:
            return NEW_PHASE
        if self.needs_new_message:
            return REPOST if self.message_id else NEW_PHASE
        announcing = any(timer.revision > sent for timer in view.deal_timers)
        if announcing or any(seat.timer and seat.hand_since > sent for seat in view.seats):
            return AWAITED
        return COSMETIC

    def screen(self, now: float, clock_offset: float) -> Screen:
        return table_screen(self.snapshot._replace(clock_offset=clock_offset), now)

    def record(self, session: Session, delivery: Delivery) -> None:
        upkeep.record_delivery(session, self.snapshot.table_id, delivery)
        if not (delivery.place.group_id and delivery.message_id):
            return
        if delivery.posted == delivery.revision:
            pinning.note_new_message(session, delivery.place, delivery.message_id)
        else:
            pinning.note_redraw(session, delivery.place.chat_id)


class StandingsMessage(LiveMessage[StandingsSnapshot]):
    @property
    def behind(self) -> bool:
        return self.drawn is None or self.drawn.revision < self.snapshot.revision

    @property
    def urgency(self) -> Urgency:
        return REPOST if self.needs_new_message else SPARE

    @override
    def screen(self, now: float, clock_offset: float) -> Screen:
        return self.snapshot.screen

    def record(self, session: Session, delivery: Delivery) -> None:
        assert self.drawn and delivery.message_id
        entering.note_shown(session, self.drawn.tournament, delivery.message_id)


def live_message(shown: Snapshot | StandingsSnapshot, now: float) -> tuple[int, LiveMessage[Any]]:
    """With its key in the chat: a table's id, or the negated id of the standings' tournament."""
    if isinstance(shown, Snapshot):
        return shown.table_id, TableMessage(
            shown, shown.message_id, shown.posted, now, shown.revision
        )
    tournament = shown.tournament
    standings = StandingsMessage(
        shown, tournament.message_id, tournament.shown, now, shown.revision
    )
    return -tournament.id, standings
