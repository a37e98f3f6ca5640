"""One chat's sender: waits for a slot, then draws whatever is newest, so that changes merge."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError, TimedOut

from bot.casino import upkeep
from bot.casino.service import Casino
from bot.casino.session import Snapshot
from bot.views.table import table_screen
from handlers.api import Telegram
from handlers.delivery.pacing import (
    AWAITED,
    COSMETIC,
    NEW_PHASE,
    OLD_BUTTONS,
    REPLY,
    REPOST,
    GroupPace,
    PrivatePace,
    Urgency,
)
from handlers.delivery.replies import Reply, ReplyQueue
from handlers.failures import Failure, backoff, classify, flood_wait
from storage.errors import StorageUnavailableError
from storage.tables import Place

logger = logging.getLogger(__name__)

# A table that Telegram refuses is tried this often while chips ride on it.
_REFUSED_TABLE_SECONDS = 20


@dataclass(slots=True)
class _TableMessage:
    """The sender's own knowledge of a table, which may be ahead of the database's."""

    snapshot: Snapshot
    message_id: int | None
    posted: int
    drawn: Snapshot | None = None
    # A delivery that the database has yet to hear of: revision and time.
    unrecorded: tuple[int, float] | None = None
    retry_at: float = 0.0
    # When the oldest change that is not drawn yet was made.
    changed_at: float = 0.0

    @property
    def needs_new_message(self) -> bool:
        return self.message_id is None or self.snapshot.repost > self.posted

    @property
    def urgency(self) -> Urgency:
        view = self.snapshot.view
        sent = self.drawn.view.revision if self.drawn else 0
        if self.needs_new_message:
            return REPOST if self.message_id else NEW_PHASE
        if view.opened > sent:
            return NEW_PHASE
        announcing = any(timer.revision > sent for timer in view.deal_timers)
        if announcing or any(seat.timer and seat.hand_since > sent for seat in view.seats):
            return AWAITED
        return COSMETIC


class Sender:
    def __init__(
        self, chat_id: int, telegram: Telegram, casino: Casino, forward: Callable[[Reply], None]
    ) -> None:
        self._chat_id = chat_id
        self._telegram = telegram
        self._casino = casino
        self._clock = casino.clock
        self._forward = forward
        self._pace = GroupPace() if Place(chat_id).group else PrivatePace()
        self._tables: dict[int, _TableMessage] = {}
        self._replies = ReplyQueue()
        self._retired: list[int] = []
        self._wake = asyncio.Event()
        self._paused_until = 0.0
        self._failures = 0
        self._stopping = False

    def show(self, snapshot: Snapshot) -> None:
        known = self._tables.get(snapshot.table_id)
        if known is None:
            self._tables[snapshot.table_id] = _TableMessage(
                snapshot, snapshot.message_id, snapshot.posted, changed_at=self._clock.now()
            )
        elif snapshot.view.revision >= known.snapshot.view.revision:
            if known.drawn is known.snapshot:
                known.changed_at = self._clock.now()
            known.snapshot, known.retry_at = snapshot, 0.0
        if isinstance(self._pace, GroupPace):
            self._pace.note_table(snapshot.table_id, bool(snapshot.view.owners), self._clock.now())
        self._wake.set()

    def reply(self, reply: Reply) -> None:
        reply.queued_at = self._clock.now()
        self._replies.add(reply)
        self._wake.set()

    def retire(self, message_id: int) -> None:
        """Take the buttons off a message that is no longer a table's."""
        if message_id not in self._retired:
            self._retired.append(message_id)
            self._wake.set()

    def stop_when_idle(self) -> None:
        self._stopping = True
        self._wake.set()

    async def run(self) -> None:
        """Returns when there is nothing to send and no rate to remember."""
        while True:
            self._wake.clear()
            now = self._clock.now()
            if job := self._next_job(now):
                ready_at, work = job
                if ready_at <= now:
                    await self._attempt(work)
                    continue
            elif self._pace.rested_at > now and not self._stopping:
                ready_at = self._pace.rested_at
            else:
                self._casino.unreachable.discard(self._chat_id)
                return
            await self._clock.wait(self._wake, ready_at - now)

    def _next_job(self, now: float) -> tuple[float, Callable[[], Awaitable[None]]] | None:
        """What can go soonest; of what can go now, the first in this order."""
        pace = self._pace
        jobs: list[tuple[float, Callable[[], Awaitable[None]]]] = []
        for table in sorted(self._tables.values(), key=lambda table: table.urgency):
            if table.unrecorded:
                jobs.append((now, partial(self._record, table)))
            if table.drawn is not table.snapshot:
                ready_at = max(pace.ready_at(table.urgency, table.changed_at), table.retry_at)
                jobs.append((ready_at, partial(self._draw, table)))
        if self._retired:
            jobs.append((pace.ready_at(OLD_BUTTONS), self._remove_buttons))
        if reply := self._replies.next(now):
            ready_at = (
                pace.reply_ready_at(reply.queued_at)
                if isinstance(pace, GroupPace)
                else pace.ready_at(REPLY)
            )
            jobs.append((ready_at, partial(self._send_reply, reply)))
        earliest = max(now, self._paused_until)
        return min(
            ((max(at, earliest), job) for at, job in jobs), key=lambda job: job[0], default=None
        )

    async def _attempt(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            try:
                await work()
            except ChatMigrated as error:
                await self._migrate(error.new_chat_id)
            self._failures = 0
        except RetryAfter as error:
            logger.warning("Flood wait of %s s: chat=%s", flood_wait(error), self._chat_id)
            self._paused_until = self._clock.now() + flood_wait(error)
        except (TelegramError, StorageUnavailableError) as error:
            logger.warning("Delivery will be tried again: chat=%s: %s", self._chat_id, error)
            self._paused_until = self._clock.now() + backoff(self._failures)
            self._failures += 1

    async def _write(self, call: Awaitable[int | None]) -> int | Failure | None:
        """The call's result, or a failure that trying again would not mend."""
        try:
            result = await call
            self._casino.unreachable.discard(self._chat_id)
            return result
        except TelegramError as error:
            failure = classify(error)
            if failure is Failure.PASSING:
                self._casino.unreachable.add(self._chat_id)
                raise
            if failure is Failure.UNCHANGED:
                self._casino.unreachable.discard(self._chat_id)
            level = logging.WARNING if failure is Failure.REJECTED else logging.DEBUG
            logger.log(level, "Telegram refused a write: chat=%s: %s", self._chat_id, error)
            return failure
        finally:
            self._pace.note_write(self._clock.now())

    async def _draw(self, table: _TableMessage) -> None:
        snapshot, now = table.snapshot, self._clock.now()
        revision = snapshot.view.revision
        screen = table_screen(snapshot._replace(clock_offset=self._telegram.time() - now), now)
        if table.message_id is None or table.needs_new_message:
            result = await self._write(self._telegram.send(snapshot.place, screen))
        else:
            result = await self._write(self._telegram.edit(self._chat_id, table.message_id, screen))
            if result is Failure.MESSAGE_GONE:
                table.message_id = None
                return
        if await self._gave_up_on(snapshot.place, result):
            return
        if result is Failure.REJECTED:
            self._casino.unreachable.add(self._chat_id)
            table.retry_at = now + _REFUSED_TABLE_SECONDS
            if not snapshot.view.owners:
                table.drawn = snapshot
            return
        table.drawn, table.changed_at = snapshot, now
        if isinstance(result, int):
            if table.message_id:
                self.retire(table.message_id)
            table.message_id, table.posted = result, revision
        if isinstance(result, int) or snapshot.view.group:
            table.unrecorded = (revision, self._clock.now())
        else:
            self._casino.note_shown(snapshot.table_id, revision)

    async def _record(self, table: _TableMessage) -> None:
        assert table.unrecorded
        snapshot, (revision, at) = table.snapshot, table.unrecorded
        delivery = upkeep.Delivery(snapshot.place, revision, at, table.message_id, table.posted)
        await self._casino.run(
            lambda session: upkeep.record_delivery(session, snapshot.table_id, delivery)
        )
        table.unrecorded = None

    async def _remove_buttons(self) -> None:
        message_id = self._retired[0]
        if all(table.message_id != message_id for table in self._tables.values()):
            await self._write(self._telegram.remove_buttons(self._chat_id, message_id))
        self._retired.remove(message_id)

    async def _send_reply(self, reply: Reply) -> None:
        if isinstance(self._pace, GroupPace):
            self._pace.note_reply(self._clock.now())
        try:
            if reply.replaces:
                result = await self._write(
                    self._telegram.edit(self._chat_id, reply.replaces, reply.screen)
                )
            else:
                result = await self._write(
                    self._telegram.send(reply.place, reply.screen, reply.reply_to)
                )
        except TelegramError as error:
            reply.attempts += 1
            # A message that timed out may have landed, which matters if nobody asked for it.
            if reply.unasked and isinstance(error, TimedOut):
                self._replies.done(reply, self._clock.now())
            raise
        if result is Failure.MESSAGE_GONE and reply.replaces:
            reply.replaces = None
        elif not await self._gave_up_on(reply.place, result):
            self._replies.done(reply, self._clock.now())

    async def _gave_up_on(self, place: Place, result: int | Failure | None) -> bool:
        if result not in (Failure.CHAT_LOST, Failure.TOPIC_LOST):
            return False
        topic_id = place.topic_id if result is Failure.TOPIC_LOST else None
        logger.info("Cannot write here any more: chat=%s topic=%s", self._chat_id, topic_id)
        self._replies.take(topic_id)
        await self._casino.run(lambda session: upkeep.stand_down(session, self._chat_id, topic_id))
        for table in self._tables.values():
            if topic_id in (None, table.snapshot.place.topic_id):
                table.drawn = table.snapshot
                if isinstance(self._pace, GroupPace):
                    self._pace.note_table(table.snapshot.table_id, False, self._clock.now())
        return True

    async def _migrate(self, new_id: int) -> None:
        await self._casino.run(lambda session: upkeep.move_chat(session, self._chat_id, new_id))
        self._tables.clear()
        self._retired.clear()
        for reply in self._replies.take():
            self._forward(Reply(Place(new_id), reply.screen, reply.person, reply.subject))
