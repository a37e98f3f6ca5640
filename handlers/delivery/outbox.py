"""All that goes out: the letters, and a sender for each chat, so that none waits for another."""

from bot.casino.service import Casino
from bot.casino.snapshot import Snapshot
from bot.casino.table import upkeep
from handlers.client.api import Telegram
from handlers.delivery.letters import LetterSender
from handlers.delivery.live_message import StandingsSnapshot
from handlers.delivery.notes import DeliveryNotes
from handlers.delivery.replies import Reply
from handlers.delivery.sender import Sender
from handlers.tasks import Tasks

_DISMISS_SECONDS = 2


class Outbox:
    def __init__(self, telegram: Telegram, casino: Casino, notes: DeliveryNotes) -> None:
        self._telegram = telegram
        self._casino = casino
        self._notes = notes
        self._senders: dict[int, Sender] = {}
        self._tasks = Tasks()
        self._groups: dict[int, int] = {}
        self.letters = LetterSender(telegram, casino, self._tasks)

    @property
    def active_chats(self) -> int:
        return sum(map(self._is_at_work, self._senders))

    def crowded(self, chat_id: int) -> bool:
        """Whether replies are waiting there."""
        return chat_id in self._senders and self._senders[chat_id].crowded

    def same_chat(self, stand_in: int, group_id: int) -> None:
        """Inline tables in a group that has the bot share that group's writes."""
        self._groups[stand_in] = group_id

    def show(self, snapshot: Snapshot | StandingsSnapshot) -> None:
        self._sender(snapshot.place.chat_id).show(snapshot)

    def reply(self, reply: Reply) -> None:
        self._sender(reply.place.chat_id).reply(reply)

    def retire(self, chat_id: int, message_id: int) -> None:
        self._sender(chat_id).retire(message_id)

    async def save_shown(self) -> None:
        if shown := self._notes.shown:
            self._notes.shown = {}
            await self._casino.run(lambda session: upkeep.note_shown(session, shown))

    async def dismiss_rested(self) -> float | None:
        """Senders wait for more work, since that costs a press less than making a new one."""
        now = self._casino.clock.now()
        for chat_id, sender in list(self._senders.items()):
            if sender.is_rested(now):
                sender.stop_when_idle()
                del self._senders[chat_id]
        return _DISMISS_SECONDS if self._senders else None

    async def finish(self, seconds: float) -> None:
        """A table that is not delivered by then is redrawn at the next start."""
        for sender in self._senders.values():
            sender.stop_when_idle()
        await self._tasks.finish(seconds)

    def _sender(self, chat_id: int) -> Sender:
        # An inline table's sender that is at work finishes, even once its group is known.
        if chat_id in self._groups and not self._is_at_work(chat_id):
            chat_id = self._groups[chat_id]
        if chat_id not in self._senders:
            sender = Sender(chat_id, self._telegram, self._casino, self._notes, self.reply)
            self._senders[chat_id] = sender
            self._tasks.start(self._run(chat_id, sender))
        return self._senders[chat_id]

    def _is_at_work(self, chat_id: int) -> bool:
        sender = self._senders.get(chat_id)
        return sender is not None and not sender.is_rested(self._casino.clock.now())

    async def _run(self, chat_id: int, sender: Sender) -> None:
        try:
            await sender.run()
        finally:
            if self._senders.get(chat_id) is sender:
                del self._senders[chat_id]
