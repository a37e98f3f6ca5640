"""A chat's outdated messages, which are deleted in a group and lose their buttons in private."""

from telegram.error import TelegramError

from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify
from storage.tables import Place


class OldMessages:
    def __init__(self, chat_id: int, telegram: Telegram) -> None:
        self._chat_id = chat_id
        self._telegram = telegram
        self.to_delete: list[int] = []
        self.to_strip: list[int] = []
        # When the oldest of `to_strip` began to wait.
        self.waiting_since = 0.0

    def add(self, message_id: int, now: float) -> None:
        if not self.to_strip:
            self.waiting_since = now
        waiting = self.to_delete if Place(self._chat_id).group else self.to_strip
        if message_id not in waiting:
            waiting.append(message_id)

    def discard(self, message_id: int | None) -> None:
        for waiting in (self.to_delete, self.to_strip):
            if message_id in waiting:
                waiting.remove(message_id)

    def clear(self) -> None:
        self.to_delete.clear()
        self.to_strip.clear()

    async def delete(self, message_id: int) -> None:
        """One that is too old to be deleted loses its buttons."""
        try:
            await self._telegram.delete(self._chat_id, message_id)
        except TelegramError as error:
            if classify(error) is Failure.PASSING:
                raise
            if classify(error) is Failure.REJECTED:
                self.to_strip.append(message_id)
        self.to_delete.remove(message_id)

    async def strip(self, message_id: int) -> None:
        try:
            await self._telegram.remove_buttons(self._chat_id, message_id)
        except TelegramError as error:
            if classify(error) is Failure.PASSING:
                raise
        self.to_strip.remove(message_id)
