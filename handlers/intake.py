"""How updates come in. Either way, Telegram hears that one arrived only after it is stored."""

import hmac
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import orjson
from aiohttp import web
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError
from yarl import URL

from bot.clock import Clock
from handlers.api import ALLOWED_UPDATES, POLL_SECONDS, Telegram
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
_FULL_BATCH = 100
# A webhook that has owed updates for this long is taken to be cut off.
_STALLED_SECONDS = 1
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Intake:
    def __init__(self, telegram: Telegram, dispatcher: Dispatcher, clock: Clock) -> None:
        self._telegram = telegram
        self._dispatcher = dispatcher
        self._clock = clock
        self._conflicts: deque[float] = deque(maxlen=_FATAL_CONFLICTS)
        self._hearing = dispatcher.hearing
        self._delivered = 0
        self.connected = False

    async def log_in(self) -> None:
        await self._insist(self._telegram.bot.initialize)

    async def poll(self) -> None:
        await self._insist(self._telegram.bot.delete_webhook)
        logger.info("Polling as @%s", self._telegram.bot.username)
        offset = None
        while True:
            offset = await self._insist(partial(self._poll_once, offset))

    async def _poll_once(self, offset: int | None) -> int | None:
        """Gives the offset that confirms what was stored."""
        hearing, began = self._hearing, self._clock.now()
        patience = 0 if hearing.interrupted else 1 if hearing.attentive else POLL_SECONDS
        try:
            updates = await self._telegram.updates(offset, patience)
        except TelegramError:
            hearing.failed(began, patience)
            raise
        if not updates:
            hearing.caught_up(began, patience, min(self._clock.now(), began + patience))
            # After a quiet spell ids may restart lower, and an old offset would skip them.
            return None
        await self._dispatcher.accept(updates)
        if len(updates) < _FULL_BATCH:
            hearing.caught_up(began, patience, began)
        return int(updates[-1]["update_id"]) + 1

    async def watch_webhook(self) -> None:
        """A webhook that is silent may be dead or behind, and only Telegram can tell which."""
        hearing, clock = self._hearing, self._clock
        while True:
            began = clock.now()
            state = await self._insist(self._webhook_state)
            owed = self._delivered + state["pending_update_count"]
            await clock.sleep(1)
            if self._delivered >= owed:
                hearing.caught_up(began, 1, began)
            elif not hearing.interrupted and began - hearing.listened_at > _STALLED_SECONDS:
                hearing.failed(hearing.listened_at, 0)
            while not (
                hearing.attentive or hearing.interrupted or clock.now() > began + POLL_SECONDS
            ):
                await clock.sleep(1)
                hearing.listened_at = clock.now()

    async def _webhook_state(self) -> dict[str, Any]:
        began = self._clock.now()
        try:
            return await self._telegram.webhook_state()
        except TelegramError:
            self._hearing.failed(began, 0)
            raise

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
            self._delivered += 1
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
