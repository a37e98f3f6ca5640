"""One chat's sender: waits for a slot, then draws whatever is newest, so that changes merge."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino.service import Casino, T
from bot.casino.snapshot import Snapshot
from bot.casino.table import upkeep
from bot.casino.table.message_position import Delivery
from handlers.client.api import Posted, Telegram
from handlers.client.errors import Failure, classify, flood_wait
from handlers.delivery.chat_queue import ChatQueue
from handlers.delivery.live_message import LiveMessage, StandingsSnapshot
from handlers.delivery.notes import DeliveryNotes
from handlers.delivery.replies import Reply, merged, note_sent
from handlers.delivery.turns import Deletion, OldButtons, Write
from storage.errors import StorageUnavailableError
from storage.tables import Place

logger = logging.getLogger(__name__)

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
        self._queue = ChatQueue(group=Place(chat_id).group)
        self._wake = asyncio.Event()
        self._idle = False
        self._stopping = False

    @property
    def crowded(self) -> bool:
        return bool(self._queue.replies)

    def is_rested(self, now: float) -> bool:
        return self._idle and self._queue.rested_at <= now

    def show(self, snapshot: Snapshot | StandingsSnapshot) -> None:
        now = self._clock.now()
        self._wake_up(now)
        self._queue.show(snapshot, now)

    def reply(self, reply: Reply) -> None:
        reply.queued_at = self._clock.now()
        self._wake_up(reply.queued_at)
        self._queue.replies.add(reply)

    def retire(self, message_id: int) -> None:
        now = self._clock.now()
        self._wake_up(now)
        self._queue.retire(message_id, now)

    def stop_when_idle(self) -> None:
        self._stopping = True
        self._wake.set()

    async def run(self) -> None:
        """Returns once it has been told to stop and has nothing left to send."""
        while True:
            self._wake.clear()
            now = self._clock.now()
            if write := self._queue.next_write(now):
                wait = self._queue.turns.ready_at(write) - now
                if wait > 0:
                    await self._clock.wait(self._wake, wait)
                else:
                    await self._attempt(write)
                continue
            self._note_reach(reachable=True)
            if self._stopping:
                return
            self._idle = True
            await self._wake.wait()

    def _wake_up(self, now: float) -> None:
        if self.is_rested(now):
            # By now the database knows as much of these messages, and may know more.
            self._queue.forget(*self._queue.live.values())
        self._idle = False
        self._wake.set()

    async def _attempt(self, write: Write) -> None:
        turns = self._queue.turns
        turns.note_turn(write.kind, self._clock.now())
        try:
            try:
                await self._carry_out(write)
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

    def _carry_out(self, write: Write) -> Awaitable[None]:
        subject = write.subject
        if isinstance(subject, Reply):
            return self._answer(subject)
        if isinstance(subject, Deletion):
            return self._delete(subject.message_id)
        if isinstance(subject, OldButtons):
            return self._remove_buttons(subject.message_id)
        return self._record(subject) if subject.unrecorded else self._draw(subject)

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
            self._queue.pace.note_write(self._clock.now())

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
            self._queue.forget(live)
        elif now - live.refused_since >= _REFUSED_TOO_LONG_SECONDS:
            await self._settle(live)
        elif now - live.refused_since >= _REFUSED_TABLE_SECONDS:
            # It may be only the old message that cannot be changed.
            live.posted = -1

    async def _settle(self, live: LiveMessage[Any]) -> None:
        await self._casino.run(lambda session: upkeep.lose_message(session, live.snapshot.table_id))
        self._queue.forget(live)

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
            live.unrecorded = Delivery(
                place=snapshot.place,
                revision=snapshot.revision,
                at=self._clock.now(),
                message_id=live.message_id,
                posted=live.posted,
                counting=bool(posted and posted.counting),
            )
        else:
            self._notes.shown[snapshot.table_id] = snapshot.revision
            self._casino.bell.ring()

    async def _record(self, live: LiveMessage[Any]) -> None:
        assert live.unrecorded
        await self._casino.run(partial(live.record, delivery=live.unrecorded))
        live.unrecorded = None

    async def _delete(self, message_id: int) -> None:
        """A message that is too old to be deleted loses its buttons."""
        if await _refusal_of(self._telegram.delete(self._chat_id, message_id)) is Failure.REJECTED:
            self._queue.to_strip.append(message_id)
        self._queue.to_delete.remove(message_id)

    async def _remove_buttons(self, message_id: int) -> None:
        try:
            await _refusal_of(self._telegram.remove_buttons(self._chat_id, message_id))
        finally:
            self._queue.pace.note_write(self._clock.now())
        self._queue.to_strip.remove(message_id)

    async def _answer(self, reply: Reply) -> None:
        batch = self._queue.replies.companions(reply)
        self._queue.pace.note_reply(self._clock.now())
        result = await self._send_reply(reply, batch)
        if result is Failure.MESSAGE_GONE and reply.replaces:
            reply.replaces = None
        elif result is Failure.REJECTED and reply.screen.attachment:
            # Media may be forbidden where text is not.
            plain = reply.screen._replace(attachment=None)
            reply.screen = merged([reply]) if reply.brief else plain
        elif not await self._gave_up_on(reply.place, result):
            for answered in batch:
                self._queue.replies.done(answered, self._clock.now())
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
        self._queue.replies.take(topic_id)
        await self._casino.run(lambda session: upkeep.stand_down(session, self._chat_id, topic_id))
        own = [live for live in self._queue.live.values() if not live.snapshot.place.inline]
        self._queue.forget(
            *[live for live in own if topic_id in (None, live.snapshot.place.topic_id)]
        )
        return True

    def _note_reach(self, *, reachable: bool) -> None:
        if reachable and not self._notes.unreachable:
            return
        chats = {
            self._chat_id,
            *[live.snapshot.place.chat_id for live in self._queue.live.values()],
        }
        if reachable:
            self._notes.unreachable -= chats
        else:
            self._notes.unreachable |= chats

    async def _migrate(self, new_id: int) -> None:
        await self._casino.run(lambda session: upkeep.move_chat(session, self._chat_id, new_id))
        self._queue.forget(*self._queue.live.values())
        self._queue.to_delete.clear()
        self._queue.to_strip.clear()
        for reply in self._queue.replies.take():
            moved = replace(
                reply, place=Place(new_id), reply_to=None, replaces=None, points_to=None
            )
            self._forward(moved)


async def _refusal_of(tidying: Awaitable[None]) -> Failure | None:
    """Raises a failure that may pass. Unlike a write's, it does not stop the chat's deals."""
    try:
        await tidying
    except TelegramError as error:
        if classify(error) is Failure.PASSING:
            raise
        return classify(error)
    return None
