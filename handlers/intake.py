"""How updates come in. Either way, Telegram hears that one arrived only after it is stored."""

import hmac
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import orjson
from aiohttp import web
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError
from yarl import URL

from bot.clock import Clock
from handlers.api import ALLOWED_UPDATES, Telegram
from handlers.dispatcher import Dispatcher
from handlers.failures import TOKEN_REFUSED, FatalError, backoff, flood_wait

logger = logging.getLogger(__name__)

T = TypeVar("T")

_CONFLICT = (
    "another program receives this token's updates: a second copy is polling, or a webhook is set"
)
# One conflict is normal while an old copy hands over to a new one.
_FATAL_CONFLICTS = 5
_CONFLICT_SECONDS = 120
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Intake:
    def __init__(self, telegram: Telegram, dispatcher: Dispatcher, clock: Clock) -> None:
        self._telegram = telegram
        self._dispatcher = dispatcher
        self._clock = clock
        self._conflicts: deque[float] = deque(maxlen=_FATAL_CONFLICTS)
        self.connected = False

    async def log_in(self) -> None:
        await self._insist(self._telegram.bot.initialize)

    async def poll(self) -> None:
        await self._insist(self._telegram.bot.delete_webhook)
        logger.info("Polling as @%s", self._telegram.bot.username)
        offset = None
        while True:
            updates = await self._insist(partial(self._telegram.updates, offset))
            await self._dispatcher.accept(updates)
            # After a quiet spell ids may restart lower, and an old offset would skip them.
            offset = updates[-1]["update_id"] + 1 if updates else None

    async def register_webhook(self, url: str, secret: str) -> None:
        bot = self._telegram.bot
        await self._insist(
            lambda: bot.set_webhook(url, allowed_updates=ALLOWED_UPDATES, secret_token=secret)
        )
        logger.info("Receiving webhooks as @%s", bot.username)

    def webhook_app(self, url: str, secret: str) -> web.Application:
        async def receive(request: web.Request) -> web.Response:
            given = request.headers.get(_SECRET_HEADER, "")
            if not (given.isascii() and hmac.compare_digest(given, secret)):
                raise web.HTTPForbidden
            try:
                update = orjson.loads(await request.read())
            except orjson.JSONDecodeError:
                update = None
            if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
                raise web.HTTPBadRequest(text="not an update")
            await self._dispatcher.accept([update])
            return web.Response(status=HTTPStatus.OK)

        app = web.Application()
        app.router.add_post(URL(url).path, receive)
        return app

    async def _insist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Try until it works, unless trying cannot help."""
        failures = 0
        while True:
            try:
                result = await call()
            except InvalidToken:
                raise FatalError(TOKEN_REFUSED) from None
            except BadRequest as error:
                raise FatalError(f"Telegram refused to send updates: {error}") from None
            except TelegramError as error:
                self.connected = False
                if isinstance(error, Conflict):
                    self._note_conflict()
                logger.warning("No updates from Telegram: %s", error)
                await self._clock.sleep(
                    flood_wait(error) if isinstance(error, RetryAfter) else backoff(failures)
                )
                failures += 1
            else:
                self.connected = True
                return result

    def _note_conflict(self) -> None:
        now = self._clock.now()
        self._conflicts.append(now)
        if (
            len(self._conflicts) == _FATAL_CONFLICTS
            and now - self._conflicts[0] < _CONFLICT_SECONDS
        ):
            raise FatalError(_CONFLICT)
