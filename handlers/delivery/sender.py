"""One chat's sender: waits for a slot, then draws whatever is newest, so that changes merge."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino.service import Casino, T
from bot.casino.session import Snapshot
from bot.casino.table import upkeep
from bot.casino.table.message_position import Delivery
from handlers.client.api import Posted, Telegram
from handlers.client.errors import Failure, classify, flood_wait
from handlers.delivery import pacing
from handlers.delivery.live_message import LiveMessage, StandingsSnapshot, live_message
from handlers.delivery.notes import DeliveryNotes
from handlers.delivery.old_messages import OldMessages
from handlers.delivery.pacing import NEW_PHASE, SPARE, Urgency
from handlers.delivery.replies import Reply, ReplyQueue, merged, note_sent
from handlers.delivery.turns import Kind, Turns, Write
from storage.errors import StorageUnavailableError
from storage.tables import Place

logger = logging.getLogger(__name__)

# Of a chat's tables, one that has waited this long goes before those that are more urgent.
_LONG_WAIT_SECONDS = 10
# A table that Telegram refuses is tried this often while chips ride on it, and then settled.
_REFUSED_TABLE_SECONDS = 15
_REFUSED_TOO_LONG_SECONDS = 70


class Sender:
    def __init__(
        self,
        chat_id: int,
        telegram: Telegram,
        casino: Casino,
        notes: DeliveryNotes,
        forward: Callable[[Reply], None],
    ) -> None:
        self._chat_id = chat_id
        self._telegram = telegram
        self._casino = casino
        self._clock = casino.clock
        self._notes = notes
        self._forward = forward
        self._pace = pacing.GroupPace() if Place(chat_id).group else pacing.PrivatePace()
        self._live: dict[int, LiveMessage[Any]] = {}
        self._replies = ReplyQueue()
        self._old = OldMessages(chat_id, telegram)
        self._turns = Turns()
        self._wake = asyncio.Event()
        self._idle = False
        self._stopping = False

    @property
    def crowded(self) -> bool:
        return bool(self._replies)

    def is_rested(self, now: float) -> bool:
        """Whether it has nothing to send, and nothing to remember that a new sender would lack."""
        idle = self._idle and not self._wake.is_set()
        return idle and max(self._pace.rested_at, self._replies.rested_at) <= now

    def show(self, snapshot: Snapshot | StandingsSnapshot) -> None:
        now = self._clock.now()
        if self.is_rested(now):
            self._forget(*self._live.values())
        key, fresh = live_message(snapshot, now)
        self._live.setdefault(key, fresh).update(snapshot, now)
        self._pace.note_table(key, has_bets=self._live[key].has_bets)
        self._wake.set()

    def reply(self, reply: Reply) -> None:
        reply.queued_at = self._clock.now()
        self._replies.add(reply)
        self._wake.set()

    def retire(self, message_id: int) -> None:
        self._old.add(message_id, self._clock.now())
        self._wake.set()

    def stop_when_idle(self) -> None:
        self._stopping = True
        self._wake.set()

    async def run(self) -> None:
        """Returns once it has been told to stop and has nothing left to send."""
        while True:
            self._wake.clear()
            now = self._clock.now()
            writes = self._waiting_writes(now)
            if not writes:
                self._note_reach(reachable=True)
                if self._stopping:
                    return
                self._idle = True
                await self._wake.wait()
                self._idle = False
                continue
            write = self._turns.choose(writes, now)
            ready_at = self._turns.ready_at(write)
            if ready_at <= now:
                await self._attempt(write)
            else:
                await self._clock.wait(self._wake, ready_at - now)

    def _waiting_writes(self, now: float) -> list[Write]:
        behind = []
        for live in self._live.values():
            if live.unrecorded:
                # It costs no write, and a timer starts only once its table is stored as shown.
                return [Write(Kind.TABLE, now, now, partial(self._record, live))]
            if live.behind:
                behind.append(live)
        if len(behind) > 1:
            behind.sort(key=partial(_drawing_order, now=now))
        writes = [self._redraw_of(live) for live in behind]
        if reply := self._replies.next(now):
            writes.append(self._answer_with(reply, behind))
        if self._old.to_delete or self._old.to_strip:
            writes += self._tidying(now)
        return writes

    def _redraw_of(self, live: LiveMessage[Any]) -> Write:
        ready_at = max(self._pace.ready_at(live.urgency, live.changed_at), live.retry_at)
        draw = partial(self._draw, live)
        if not live.is_idle:
            return Write(Kind.TABLE, ready_at, live.changed_at, draw)
        since = max(live.changed_at, self._turns.last_turn(Kind.IDLE_TABLE))
        return Write(Kind.IDLE_TABLE, ready_at, since + pacing.IDLE_TABLE_SECONDS, draw)

    def _answer_with(self, reply: Reply, behind: list[LiveMessage[Any]]) -> Write:
        pace = self._pace
        answer = partial(self._answer, reply)
        if reply.prompt:
            return Write(Kind.ANSWER, pace.ready_at(NEW_PHASE, 0), reply.queued_at, answer)
        awaited = [m.changed_at for m in behind if not m.is_idle and m.urgency is not SPARE]
        ready_at = pace.reply_ready_at(reply.queued_at, min(awaited, default=None))
        return Write(Kind.ANSWER, ready_at, reply.queued_at + pace.reply_seconds, answer)

    def _tidying(self, now: float) -> list[Write]:
        old = self._old
        for live in self._live.values():
            old.discard(live.message_id)
        since = max(old.waiting_since, self._turns.last_turn(Kind.TIDYING))
        overdue_at = since + pacing.TIDYING_SECONDS
        if old.to_delete:
            # Deleting is not counted as a write.
            return [Write(Kind.TIDYING, now, overdue_at, partial(old.delete, old.to_delete[0]))]
        if old.to_strip:
            ready_at = min(self._pace.spare_at(), max(overdue_at, self._pace.any_write_at()))
            # The newest is the nearest to a finger.
            strip = partial(self._remove_buttons, old.to_strip[-1])
            return [Write(Kind.TIDYING, ready_at, overdue_at, strip)]
        return []

    async def _attempt(self, write: Write) -> None:
        turns = self._turns
        turns.note_turn(write.kind, self._clock.now())
        try:
            try:
                await write.send()
            except ChatMigrated as error:
                await self._migrate(error.new_chat_id)
        except RetryAfter as error:
            logger.warning("Flood wait of %s s: chat=%s", flood_wait(error), self._chat_id)
            turns.paused_until = self._clock.now() + flood_wait(error)
        except (TelegramError, StorageUnavailableError) as error:
            logger.warning("Delivery will be tried again: chat=%s: %s", self._chat_id, error)
            turns.note_failure(write.kind, self._clock.now())
        else:
            turns.note_success(write.kind)

    async def _write(self, call: Awaitable[T]) -> T | Failure:
        """The call's result, or a failure that trying again would not mend."""
        try:
            return await call
        except TelegramError as error:
            failure = classify(error)
            if failure is Failure.PASSING:
                self._note_reach(reachable=False)
                raise
            level = logging.WARNING if failure is Failure.REJECTED else logging.DEBUG
            logger.log(level, "Telegram refused a write: chat=%s: %s", self._chat_id, error)
            return failure
        finally:
            self._pace.note_write(self._clock.now())

    async def _draw(self, live: LiveMessage[Any]) -> None:
        snapshot = live.snapshot
        now = self._clock.now()
        telegram = self._telegram
        place = snapshot.place
        screen = live.screen(now, telegram.time() - now)
        result: Posted | Failure | None
        if place.inline:
            result = await self._write(telegram.edit_inline(place.inline_id, screen))
            if result in (Failure.MESSAGE_GONE, Failure.CHAT_LOST, Failure.TOPIC_LOST):
                await self._settle(live)
                return
        elif live.message_id is None or live.needs_new_message:
            result = await self._write(telegram.post(place, screen, snapshot.thread_id))
            if result is Failure.REJECTED and screen.attachment:
                # Media may be forbidden where text is not.
                result = await self._write(telegram.post(place, screen._replace(attachment=None)))
        else:
            result = await self._write(telegram.edit(self._chat_id, live.message_id, screen))
            if result is Failure.MESSAGE_GONE:
                live.message_id = None
                if not live.worth_a_new_message:
                    await self._settle(live)
                return
        if not await self._gave_up_on(place, result):
            self._note_reach(reachable=result is not Failure.REJECTED)
            if result is Failure.REJECTED:
                await self._note_refused(live, now)
            else:
                self._note_drawn(live, snapshot, now, result)

    async def _note_refused(self, live: LiveMessage[Any], now: float) -> None:
        """Telegram's words for this keep changing, so only how long it lasts is looked at."""
        live.refused_since = live.refused_since or now
        live.retry_at = now + _REFUSED_TABLE_SECONDS
        if not live.has_bets:
            self._forget(live)
        elif now - live.refused_since >= _REFUSED_TOO_LONG_SECONDS:
            await self._settle(live)
        elif now - live.refused_since >= _REFUSED_TABLE_SECONDS:
            # It may be only the old message that cannot be changed.
            live.posted = -1

    async def _settle(self, live: LiveMessage[Any]) -> None:
        await self._casino.run(lambda session: upkeep.lose_message(session, live.snapshot.table_id))
        self._forget(live)

    def _note_drawn(self, live: LiveMessage[Any], snapshot: Any, at: float, result: object) -> None:
        posted = result if isinstance(result, Posted) else None
        if posted:
            if live.message_id and not live.leaves_its_old_message:
                self.retire(live.message_id)
            live.message_id = posted.message_id
            live.posted = snapshot.revision
        live.drawn = snapshot
        live.changed_at = at
        live.refused_since = None
        if posted or snapshot.place.group:
            position = (self._clock.now(), live.message_id, live.posted)
            counting = bool(posted and posted.counting)
            live.unrecorded = Delivery(snapshot.place, snapshot.revision, *position, counting)
        else:
            self._notes.shown[snapshot.table_id] = snapshot.revision
            self._casino.bell.ring()

    async def _record(self, live: LiveMessage[Any]) -> None:
        assert live.unrecorded
        await self._casino.run(partial(live.record, delivery=live.unrecorded))
        live.unrecorded = None

    async def _remove_buttons(self, message_id: int) -> None:
        try:
            await self._old.strip(message_id)
        finally:
            self._pace.note_write(self._clock.now())

    async def _answer(self, reply: Reply) -> None:
        batch = self._replies.companions(reply)
        self._pace.note_reply(self._clock.now())
        result = await self._send_reply(reply, batch)
        if result is Failure.MESSAGE_GONE and reply.replaces:
            reply.replaces = None
        elif result is Failure.REJECTED and reply.screen.attachment:
            # Media may be forbidden where text is not.
            plain = reply.screen._replace(attachment=None)
            reply.screen = merged([reply]) if reply.brief else plain
        elif not await self._gave_up_on(reply.place, result):
            for answered in batch:
                self._replies.done(answered, self._clock.now())
            message_id = result if isinstance(result, int) else reply.replaces
            if message_id and (reply.passing or reply.noted):
                needless = await self._casino.run(partial(note_sent, batch, message_id))
                if needless:
                    self.retire(needless)

    async def _send_reply(self, reply: Reply, batch: list[Reply]) -> int | Failure | None:
        telegram = self._telegram
        place = reply.place
        if reply.replaces:
            return await self._write(telegram.edit(self._chat_id, reply.replaces, reply.screen))
        if len(batch) > 1:
            anchor = next((each.points_to for each in batch if each.points_to), reply.thread_id)
            return await self._write(telegram.send(place, merged(batch), anchor))
        return await self._write(telegram.send(place, reply.screen, reply.reply_to))

    async def _gave_up_on(self, place: Place, result: object) -> bool:
        if result not in (Failure.CHAT_LOST, Failure.TOPIC_LOST):
            return False
        topic_id = place.topic_id if result is Failure.TOPIC_LOST else None
        logger.info("Cannot write here any more: chat=%s topic=%s", self._chat_id, topic_id)
        self._replies.take(topic_id)
        await self._casino.run(lambda session: upkeep.stand_down(session, self._chat_id, topic_id))
        own = [live for live in self._live.values() if not live.snapshot.place.inline]
        self._forget(*[live for live in own if topic_id in (None, live.snapshot.place.topic_id)])
        return True

    def _forget(self, *gone: LiveMessage[Any]) -> None:
        for key in [key for key, live in self._live.items() if live in gone]:
            self._pace.note_table(key, has_bets=False)
            del self._live[key]

    def _note_reach(self, *, reachable: bool) -> None:
        if reachable and not self._notes.unreachable:
            return
        chats = {self._chat_id, *[live.snapshot.place.chat_id for live in self._live.values()]}
        if reachable:
            self._notes.unreachable -= chats
        else:
            self._notes.unreachable |= chats

    async def _migrate(self, new_id: int) -> None:
        await self._casino.run(lambda session: upkeep.move_chat(session, self._chat_id, new_id))
        self._forget(*self._live.values())
        self._old.clear()
        for reply in self._replies.take():
            moved = replace(
                reply, place=Place(new_id), reply_to=None, replaces=None, points_to=None
            )
            self._forward(moved)


def _drawing_order(live: LiveMessage[Any], now: float) -> tuple[float, bool, Urgency]:
    long_ago = now - _LONG_WAIT_SECONDS
    return min(live.changed_at, long_ago), not live.has_bets, live.urgency
