"""The Bot API calls that the bot makes."""

import asyncio
import hashlib
import logging
import warnings
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from telegram import (
    Bot,
    InputFile,
    constants,
)
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TelegramError

from bot.clock import Clock, is_night
from bot.views.screen import Attachment, Screen, fits_a_toast
from bot.views.screens.invite import Offered
from handlers.client.errors import TOKEN_REFUSED, backoff, flood_wait, is_about_a_button
from handlers.client.keyboards import markup, without_refused_links
from handlers.client.transport import READ_TIMEOUT_SECONDS, Transport, plain_data
from handlers.metrics import Metrics
from storage.tables import Place

logger = logging.getLogger(__name__)
_T = TypeVar("_T")

ALLOWED_UPDATES = (
    "message",
    "edited_message",
    "callback_query",
    "inline_query",
    "my_chat_member",
    "chat_member",
)
POLL_SECONDS = 25
# A date is in whole seconds, and is stamped somewhere within the round trip.
_DATE_ERROR_SECONDS = 3
_TOAST_ATTEMPTS = 3
_TOAST_CHARACTERS = 200
# A client stops waiting for its toast after about this long.
_TOAST_PATIENCE_SECONDS = 10


class Posted(NamedTuple):
    message_id: int
    # Whether the chat's message ids count its messages.
    counting: bool


class Telegram:
    """Frequent calls take and give plain JSON, which spares building the library's objects."""

    def __init__(
        self,
        token: str,
        url: str,
        proxy: str | None,
        clock: Clock,
        zone: ZoneInfo,
        metrics: Metrics,
    ) -> None:
        warnings.filterwarnings("ignore", "Please use 'Bot")
        warnings.filterwarnings("ignore", ".*attribute `retry_after`")
        self.token_refused = asyncio.Event()
        # Called just before each new message is sent.
        self.post_watchers: list[Callable[[Place, Screen], None]] = []
        self._clock = clock
        self._zone = zone
        self._metrics = metrics
        # How far Telegram's clock is ahead of ours, as the dates of our own messages show.
        self._ahead: float | None = None
        self._file_ids: dict[bytes, str] = {}
        self.bot = Bot(
            token,
            base_url=f"{url}/bot",
            request=Transport(proxy, self._note_refusal),
            get_updates_request=Transport(proxy, self._note_refusal),
        )

    @property
    def sees_chatter(self) -> bool:
        return bool(self.bot.bot.can_read_all_group_messages)

    async def check_token(self) -> tuple[bool, str]:
        """Whether Telegram takes the token, and the finding in words."""
        try:
            async with self.bot:
                return True, f"accepted for @{self.bot.username}"
        except InvalidToken:
            return False, TOKEN_REFUSED
        except TelegramError as error:
            return False, f"Telegram is out of reach (see BOT_API_URL and BOT_PROXY): {error}"

    async def updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        updates: list[dict[str, Any]] = await self.bot.do_api_request(
            "getUpdates",
            {"offset": offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES},
            read_timeout=seconds + READ_TIMEOUT_SECONDS,
        )
        if not isinstance(updates, list):
            raise NetworkError("the server's reply is not a list of updates")
        return updates

    async def keep_warm(self) -> None:
        """A press needs two connections at once, and a new one costs two more round trips."""
        await asyncio.gather(self.bot.get_me(), self.bot.get_me(), return_exceptions=True)

    async def webhook_state(self) -> dict[str, Any]:
        state: dict[str, Any] = await self.bot.do_api_request("getWebhookInfo")
        return state

    def time(self) -> float:
        """Telegram's own Unix time, by which it dates messages and phones count down."""
        wall = self._clock.wall()
        if self._ahead is None:
            return wall
        theirs = self._clock.now() + self._ahead
        return wall if abs(theirs - wall) < _DATE_ERROR_SECONDS else theirs

    async def send(self, place: Place, screen: Screen, reply_to: int | None = None) -> int:
        """Gives the new message's id. Unlike a table, it is of use even with no buttons."""
        try:
            posted = await self.post(place, screen, reply_to)
        except BadRequest as error:
            if not (screen.keyboard and is_about_a_button(error)):
                raise
            logger.warning("A message goes without its buttons: %s", error)
            posted = await self.post(place, screen._replace(keyboard=()), reply_to)
        return posted.message_id

    async def post(self, place: Place, screen: Screen, reply_to: int | None = None) -> Posted:
        # In a group, a new message would ring for every member.
        silent = place.group or is_night(datetime.fromtimestamp(self._clock.wall(), self._zone))
        parameters: dict[str, Any] = {
            "chat_id": place.chat_id,
            "message_thread_id": place.topic_id or None,
            "parse_mode": "HTML",
            "disable_notification": silent or None,
            "reply_markup": markup(screen.keyboard) if screen.keyboard else None,
        }
        if reply_to:
            parameters["reply_parameters"] = {
                "message_id": reply_to,
                "allow_sending_without_reply": True,
            }
        if attachment := screen.attachment:
            method = f"send{attachment.kind.title()}"
            parameters["caption"] = screen.text
            file_id = self._file_ids.get(_fingerprint(attachment))
            parameters[attachment.kind] = file_id or InputFile(attachment.content, attachment.name)
        else:
            method = "sendMessage"
            parameters |= _text(screen)
        began = self._clock.now()
        for watcher in self.post_watchers:
            watcher(place, screen)
        try:
            message = await self.bot.do_api_request(method, parameters)
        except BadRequest as error:
            stale_id = "file" in error.message.lower()
            if attachment and stale_id and self._file_ids.pop(_fingerprint(attachment), None):
                return await self.post(place, screen, reply_to)
            return await self.post(place, without_refused_links(screen, error), reply_to)
        if self._clock.now() - began < _DATE_ERROR_SECONDS:
            self._ahead = message["date"] - began
        if attachment and attachment.reusable and message.get("photo"):
            self._file_ids[_fingerprint(attachment)] = message["photo"][-1]["file_id"]
        return Posted(message["message_id"], counts_messages(message["chat"]))

    async def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        await self._edit({"chat_id": chat_id, "message_id": message_id}, screen)

    async def edit_inline(self, inline_id: str, screen: Screen) -> None:
        await self._edit({"inline_message_id": inline_id}, screen)

    async def offer(self, query_id: str, tables: Sequence[Offered]) -> None:
        results = [
            {
                "type": "article",
                "id": game,
                "title": title,
                "description": description,
                "input_message_content": {"message_text": screen.text, "parse_mode": "HTML"},
                "reply_markup": markup(screen.keyboard),
            }
            for game, title, description, screen in tables
        ]
        # The order and the language are this person's, and change with their next game.
        answer = {"results": results, "is_personal": True, "cache_time": 0}
        await self._call("answerInlineQuery", {"inline_query_id": query_id, **answer})

    async def remove_buttons(self, chat_id: int, message_id: int) -> None:
        await self.bot.edit_message_reply_markup(chat_id, message_id)

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self.bot.delete_message(chat_id, message_id)

    async def pin(self, chat_id: int, message_id: int) -> None:
        await self.bot.pin_chat_message(chat_id, message_id, disable_notification=True)

    async def unpin(self, chat_id: int, message_id: int) -> None:
        await self.bot.unpin_chat_message(chat_id, message_id)

    async def toast(self, query_id: str, text: str, url: str | None) -> bool:
        """False if it could not be delivered. That is harmless: the redraw shows the same."""
        parameters = {
            "callback_query_id": query_id,
            "text": text[:_TOAST_CHARACTERS] or None,
            "url": url,
            "show_alert": None if fits_a_toast(text) else True,
        }
        for attempt in range(_TOAST_ATTEMPTS):
            try:
                await self._call("answerCallbackQuery", parameters)
                return True
            except TelegramError as error:
                logger.debug("Toast not delivered: %s", error)
                wait = flood_wait(error) if isinstance(error, RetryAfter) else backoff(attempt)
                if isinstance(error, BadRequest) or wait > _TOAST_PATIENCE_SECONDS:
                    break
            await self._clock.sleep(wait)
        return False

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """From the list of admins: asking about one member is sure to work only for an admin."""
        admins = await self.bot.do_api_request("getChatAdministrators", {"chat_id": chat_id})
        return any(admin["user"]["id"] == user_id for admin in admins)

    async def set_commands(
        self, commands: Sequence[tuple[str, str]], chat_id: int, scope: str, client_language: str
    ) -> None:
        parameters = {
            "commands": [{"command": name, "description": text} for name, text in commands],
            "scope": {"type": scope, "chat_id": chat_id} if chat_id else {"type": scope},
            "language_code": client_language or None,
        }
        await self._call("setMyCommands", parameters)

    async def patiently(self, call: Callable[[], Awaitable[_T]]) -> _T:
        """Waits out any pause that Telegram asks for, as it may among a start's dozens of calls."""
        while True:
            try:
                return await call()
            except RetryAfter as error:
                await self._clock.sleep(flood_wait(error))

    async def _edit(self, message: dict[str, Any], screen: Screen) -> None:
        content = {"parse_mode": "HTML", "reply_markup": markup(screen.keyboard), **_text(screen)}
        try:
            await self._call("editMessageText", message | content)
        except BadRequest as error:
            await self._edit(message, without_refused_links(screen, error))

    async def _call(self, method: str, parameters: dict[str, Any]) -> None:
        """For calls whose result is of no interest, such as the two that every press makes."""
        await self.bot.request.post(f"{self.bot.base_url}/{method}", plain_data(parameters))

    def _note_refusal(self, status: int) -> None:
        if status == HTTPStatus.UNAUTHORIZED:
            self.token_refused.set()
        elif status == HTTPStatus.TOO_MANY_REQUESTS:
            self._metrics.flood_waits.inc()


def _fingerprint(attachment: Attachment) -> bytes:
    return hashlib.sha256(attachment.content).digest()


def _text(screen: Screen) -> dict[str, Any]:
    # A player's name may look like a link.
    return {"text": screen.text, "link_preview_options": {"is_disabled": True}}


def counts_messages(chat: dict[str, Any]) -> bool:
    """A basic group takes its ids from the bot's own sequence, and topics share theirs."""
    return chat["type"] == constants.ChatType.SUPERGROUP and not chat.get("is_forum")
