"""How updates come in. Either way, Telegram hears that one arrived only after it is stored."""

import asyncio
import hmac
import json
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from aiohttp import web
from telegram.error import (
    BadRequest,
    Conflict,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)
from yarl import URL

from bot.casino.service import T
from bot.clock import Clock
from handlers.client.api import ALLOWED_UPDATES, POLL_SECONDS, Telegram
from handlers.client.errors import TOKEN_REFUSED, FatalError, backoff, flood_wait
from handlers.incoming.dispatcher import Dispatcher

logger = logging.getLogger(__name__)

_CONFLICT = (
    "another program receives this token's updates: a second copy is polling, or a webhook is set"
)
# One conflict is normal while an old copy hands over to a new one.
_FATAL_CONFLICTS = 5
_CONFLICT_SECONDS = 120
_FULL_BATCH = 100
# No update has a lower id, so this offset confirms nothing.
_FIRST_OFFSET = 1
_BEHIND_SECONDS = 10
_WATCH_SECONDS = 5
# A webhook that has owed updates for this long is taken to be cut off.
_STALLED_SECONDS = 1
# Telegram tries a failed update again within this long, so an older error is over.
RETRY_SECONDS = 130
# Timers wait while deliveries fail. Once one succeeds or none has failed for this long,
# they wait for the updates that are left only a little more.
_FAILING_SECONDS = 30
_STRAGGLER_SECONDS = 15
_PENDING = "pending_update_count"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_trouble(state: dict[str, Any], url: str, since: float) -> str | None:
    """What getWebhookInfo shows to be wrong. It never clears an error, so old ones are ignored."""
    if not state.get("url"):
        return "the webhook was removed, as any program that polls with this token does"
    if state["url"] != url:
        return "the webhook points to another address than WEBHOOK_URL"
    error = state.get("last_error_message")
    if error and state[_PENDING] and state.get("last_error_date", since) >= since:
        return f"Telegram cannot deliver to the webhook: {error}"
    return None


class Intake:
    def __init__(self, telegram: Telegram, dispatcher: Dispatcher, clock: Clock) -> None:
        self._telegram = telegram
        self._dispatcher = dispatcher
        self._clock = clock
        self._conflicts: deque[float] = deque(maxlen=_FATAL_CONFLICTS)
        self._backlog = dispatcher.backlog
        self._last_offset = _FIRST_OFFSET
        self._delivered = 0
        self._stragglers_since: float | None = None
        # By Telegram's clock.
        self._delivered_at = 0.0
        self.connected = False
        self._webhook_url = ""
        self._started = asyncio.Event()
        self._webhook_trouble: str | None = None

    @property
    def trouble(self) -> str | None:
        """Why updates are not coming in as they should."""
        if not self.connected:
            return "Telegram is out of reach"
        behind = self._clock.now() - self._backlog.listened_at > POLL_SECONDS + _BEHIND_SECONDS
        if self._webhook_trouble:
            return self._webhook_trouble
        if self._dispatcher.overloaded or (behind and self._backlog.processed_until):
            return "the backlog is growing: updates come faster than they are handled"
        return None

    async def log_in(self) -> None:
        await self._retry(self._telegram.bot.initialize)

    async def poll(self) -> None:
        await self._retry(self._telegram.bot.delete_webhook)
        logger.info("Polling as @%s", self._telegram.bot.username)
        offset = _FIRST_OFFSET
        hurrying = asyncio.create_task(self._hurry_deadlines())
        try:
            while True:
                offset = await self._retry(partial(self._poll_once, offset))
        finally:
            hurrying.cancel()

    async def _hurry_deadlines(self) -> None:
        """A poll lasts a second or more, but Telegram can say at once that nothing is waiting."""
        backlog = self._backlog
        while await backlog.overdue.wait():
            began = self._clock.now()
            with suppress(TelegramError, LookupError, TypeError):
                if not backlog.interrupted and not (await self._telegram.webhook_state())[_PENDING]:
                    backlog.found_silence(began)
            backlog.overdue.clear()

    async def _poll_once(self, offset: int) -> int:
        """Gives the offset that confirms what was stored."""
        await self._dispatcher.make_room()
        backlog = self._backlog
        began = self._clock.now()
        patience = self._patience()
        # The server holds a poll with the last one's offset for three seconds, and may cut it
        # to one update. An offset of one less can at worst repeat an update.
        self._last_offset = offset - (offset == self._last_offset)
        try:
            updates = await self._telegram.updates(self._last_offset or None, patience)
        except TelegramError as error:
            backlog.failed(began, patience)
            # Nothing in this request can be at fault, so it is worth another try.
            raise NetworkError(error.message) if isinstance(error, BadRequest) else error from None
        if not updates:
            backlog.caught_up(began, patience, min(self._clock.now(), began + patience))
            # After a quiet spell ids may restart lower, and an old offset would skip them.
            return _FIRST_OFFSET
        await self._dispatcher.accept(updates)
        if len(updates) < _FULL_BATCH:
            backlog.caught_up(began, patience, began)
        ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
        return next((n + 1 for n in reversed(ids) if isinstance(n, int) and n >= 0), offset)

    def _patience(self) -> int:
        """For how many seconds a poll may wait for an update."""
        if self._backlog.interrupted:
            return 0
        return 1 if self._backlog.attentive else POLL_SECONDS

    async def watch_webhook(self) -> None:
        """A webhook that is silent may be dead or behind, and only Telegram can tell which."""
        backlog = self._backlog
        clock = self._clock
        # The updates that timers no longer wait for, and the seconds spent waiting for others.
        stragglers = 0
        waited = 0
        while True:
            began = clock.now()
            state = await self._retry(self._webhook_state)
            before = self._delivered
            pending = state[_PENDING]
            await clock.sleep(1)
            came = self._delivered - before
            self._webhook_trouble = None if came else self._trouble_within(RETRY_SECONDS, state)
            behind = came >= _FULL_BATCH or self._dispatcher.overloaded
            blocked = behind or self._trouble_within(_FAILING_SECONDS, state)
            waited = 0 if blocked else waited + 1
            # What queues up behind a straggler is as late as it is.
            given_up = waited > (0 if stragglers else _STRAGGLER_SECONDS)
            stragglers = pending if given_up else min(stragglers, pending)
            since = self._stragglers_since or backlog.listened_at
            self._stragglers_since = since if stragglers else None
            if came >= pending - stragglers and (came or state.get("url") == self._webhook_url):
                waited = 0
                backlog.caught_up(began, 1, began)
            elif not backlog.interrupted and began - backlog.listened_at > _STALLED_SECONDS:
                backlog.failed(backlog.listened_at, 0)
            next_look = began + _WATCH_SECONDS
            while not (backlog.attentive or backlog.interrupted or clock.now() > next_look):
                await clock.sleep(1)
                backlog.listened_at = clock.now()

    def _trouble_within(self, seconds: float, state: dict[str, Any]) -> str | None:
        """A delivery after an error shows that the way is open again."""
        since = max(self._telegram.time() - seconds, self._delivered_at - 1)
        return webhook_trouble(state, self._webhook_url, since)

    async def _webhook_state(self) -> dict[str, Any]:
        began = self._clock.now()
        try:
            return await self._telegram.webhook_state()
        except TelegramError:
            self._backlog.failed(began, 0)
            raise

    async def register_webhook(self, url: str, secret: str) -> None:
        bot = self._telegram.bot
        self._webhook_url = url
        self._started.set()
        register = partial(bot.set_webhook, url, allowed_updates=ALLOWED_UPDATES)
        await self._retry(partial(register, secret_token=secret))
        logger.info("Receiving webhooks as @%s", bot.username)

    def webhook_app(self, url: str, secret: str, app: web.Application | None) -> web.Application:
        async def receive(request: web.Request) -> web.Response:
            given = request.headers.get(_SECRET_HEADER, "")
            if not (given.isascii() and hmac.compare_digest(given, secret)):
                raise web.HTTPForbidden
            try:
                update = json.loads(await request.read())
            except ValueError:
                update = None
            if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
                raise web.HTTPBadRequest(text="not an update")
            # The last run's webhook delivers as soon as the port is open.
            await self._started.wait()
            await self._dispatcher.make_room()
            # A message's date tells whether it is a straggler. A press has no date.
            if "callback_query" not in update:
                self._backlog.delayed_since = self._stragglers_since
            await self._dispatcher.accept([update])
            self._delivered += 1
            self._delivered_at = self._telegram.time()
            return web.Response(status=HTTPStatus.OK)

        app = app or web.Application()
        app.router.add_post(URL(url).path, receive)
        return app

    async def _retry(self, call: Callable[[], Awaitable[T]]) -> T:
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
                wait = flood_wait(error) if isinstance(error, RetryAfter) else backoff(failures)
                await self._clock.sleep(wait)
                failures += 1
            else:
                self.connected = True
                return result

    def _note_conflict(self) -> None:
        now = self._clock.now()
        self._conflicts.append(now)
        recent = [at for at in self._conflicts if now - at < _CONFLICT_SECONDS]
        if len(recent) == _FATAL_CONFLICTS:
            raise FatalError(_CONFLICT)
