"""The wiring: the only code that knows every part, and the order of starting and stopping."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from aiohttp import web

from bot.casino.service import Casino
from bot.clock import Clock
from bot.memory import tune_for_serving
from bot.settings import Settings, reveal
from handlers.api import Telegram
from handlers.chores import Chores
from handlers.delivery.outbox import Outbox
from handlers.dispatcher import Dispatcher
from handlers.failures import TOKEN_REFUSED, FatalError
from handlers.intake import Intake
from handlers.menus import publish_menus
from handlers.metrics import Metrics, monitoring_app
from handlers.tasks import Tasks
from storage.database import open_database
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

# With the database's wait for a lock, these keep a stop within five seconds.
_FINISH_HANDLERS_SECONDS = 1.2
_FINISH_DELIVERIES_SECONDS = 1.0
_FINISH_REQUESTS_SECONDS = 0.2


def connect(settings: Settings, clock: Clock, metrics: Metrics) -> Telegram:
    proxy = reveal(settings.bot_proxy) or None
    return Telegram(reveal(settings.bot_token), settings.bot_api_url, proxy, clock, metrics)


async def serve(settings: Settings, clock: Clock) -> None:
    """Run the bot until it is cancelled, then finish what it accepted."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path))
        casino = Casino(database, settings.policy, clock)
        metrics = Metrics()
        telegram = connect(settings, clock, metrics)
        outbox = Outbox(telegram, casino)
        casino.watchers.append(outbox.show)
        dispatcher = Dispatcher(casino, telegram, outbox, metrics, settings.admin_ids)
        intake = Intake(telegram, dispatcher, clock)
        background = Tasks()

        # These run in reverse order.
        stack.push_async_callback(telegram.bot.shutdown)
        stack.push_async_callback(_save_shown, casino)
        stack.push_async_callback(outbox.finish, _FINISH_DELIVERIES_SECONDS)
        stack.push_async_callback(background.finish, 0)
        stack.push_async_callback(dispatcher.tasks.finish, _FINISH_HANDLERS_SECONDS)

        if settings.metrics_port:
            metrics.queue_depth.labels("writes").set_function(lambda: database.queue_depth)
            metrics.queue_depth.labels("updates").set_function(lambda: len(dispatcher.tasks))
            metrics.queue_depth.labels("chats").set_function(lambda: outbox.active_chats)
            monitor = monitoring_app(metrics, casino, lambda: intake.connected)
            await stack.enter_async_context(
                listening(monitor, settings.metrics_host, settings.metrics_port)
            )

        await casino.recall_hearing()
        await intake.log_in()
        casino.policy = casino.policy._replace(sees_chatter=telegram.sees_chatter)
        background.start(publish_menus(telegram))
        Chores(casino, outbox, dispatcher.flood_guard).start(background)
        if settings.webhook_url:
            url, secret = settings.webhook_url, reveal(settings.webhook_secret)
            webhook = intake.webhook_app(url, secret)
            await stack.enter_async_context(
                listening(webhook, settings.webhook_host, settings.webhook_port)
            )
            await intake.register_webhook(url, secret)
            await _first_of(intake.watch_webhook(), telegram.token_refused.wait())
        else:
            await _first_of(intake.poll(), telegram.token_refused.wait())
        raise FatalError(TOKEN_REFUSED)


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serve `app`, and give the port that it got."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_FINISH_REQUESTS_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            raise FatalError(f"cannot listen on {host}:{port}: {error.strerror}") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    async def main() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await _first_of(work, stop.wait())
        logger.info("Stopped")

    tune_for_serving()
    asyncio.run(main())


async def _first_of(*work: Coroutine[Any, Any, object]) -> None:
    """Until one ends; the others are cancelled and waited for, and a failure is raised."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception):
            raise outcome


async def _save_shown(casino: Casino) -> None:
    if casino.database.available:
        with suppress(StorageUnavailableError):
            await casino.save_shown()
            await casino.save_hearing()
