"""All that goes out: the letters, and a sender for each chat, so that none waits for another."""

from bot.casino.service import Casino
from bot.casino.session import Snapshot
from bot.casino.table import upkeep
from handlers.client.api import Telegram
from handlers.delivery.letters import LetterSender
from handlers.delivery.live_message import StandingsSnapshot
from handlers.delivery.notes import DeliveryNotes
from handlers.delivery.replies import Reply
from handlers.delivery.sender import Sender
from handlers.tasks import Tasks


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
        return len(self._senders)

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

    async def finish(self, seconds: float) -> None:
        """A table that is not delivered by then is redrawn at the next start."""
        for sender in self._senders.values():
            sender.stop_when_idle()
        await self._tasks.finish(seconds)

    def _sender(self, chat_id: int) -> Sender:
        # An inline table's sender that is at work finishes, even once its group is known.
        if chat_id not in self._senders:
            chat_id = self._groups.get(chat_id, chat_id)
        if chat_id not in self._senders:
            self._senders[chat_id] = Sender(
                chat_id, self._telegram, self._casino, self._notes, self.reply
            )
            self._tasks.start(self._run(chat_id))
        return self._senders[chat_id]

    async def _run(self, chat_id: int) -> None:
        try:
            await self._senders[chat_id].run()
        finally:
            del self._senders[chat_id]
