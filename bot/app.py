"""The wiring: the only code that knows every part, and the order of starting and stopping."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from aiohttp import web

from bot.casino.operator import recovery
from bot.casino.service import Casino
from bot.clock import Clock
from bot.memory import tune_for_serving
from bot.settings import Settings, reveal
from bot.views.catalog import OWN_TEXTS
from bot.views.own_texts import read_texts
from handlers.client.api import Telegram
from handlers.client.errors import TOKEN_REFUSED, FatalError
from handlers.delivery.notes import DeliveryNotes
from handlers.delivery.outbox import Outbox
from handlers.incoming.dispatcher import Dispatcher
from handlers.incoming.intake import Intake
from handlers.jobs.backups import DatabaseJobs
from handlers.jobs.description import describe
from handlers.jobs.schedule import start_jobs
from handlers.metrics import Metrics, monitoring_app
from handlers.tasks import Tasks
from storage.database import open_database
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

# With the database's wait for a lock, these keep a stop within five seconds.
_FINISH_HANDLERS_SECONDS = 1.2
_FINISH_DELIVERIES_SECONDS = 1.0
_FINISH_REQUESTS_SECONDS = 0.2
# Servers commonly close a connection that has been idle for a minute.
_WARM_SECONDS = 45
_ALL_ADDRESSES = ""
_NEW_DATABASE = (
    "Starting with a new, empty database at %s. Unless this is the first start, "
    "check DATABASE_PATH: a hosting platform keeps files only on a volume"
)


def connect(settings: Settings, clock: Clock, metrics: Metrics) -> Telegram:
    proxy = reveal(settings.bot_proxy) or None
    token = reveal(settings.bot_token)
    return Telegram(token, settings.bot_api_url, proxy, clock, settings.policy.zone, metrics)


def use_own_texts(settings: Settings) -> str:
    """Gives what was read, in words."""
    OWN_TEXTS.clear()
    OWN_TEXTS.update(read_texts(settings.texts_dir))
    return f"{settings.texts_dir} has own texts for {', '.join(OWN_TEXTS) or 'no language'}"


async def serve(settings: Settings, clock: Clock) -> None:
    """Run the bot until it is cancelled, then finish what it accepted."""
    texts = use_own_texts(settings)
    if settings.texts_dir:
        logger.info("%s", texts)
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path))
        if database.new:
            logger.warning(_NEW_DATABASE, settings.database_path.absolute())
        notes = DeliveryNotes()
        casino = Casino(database, settings.policy, clock, notes.unreachable)
        metrics = Metrics()
        telegram = connect(settings, clock, metrics)
        outbox = Outbox(telegram, casino, notes)
        casino.watchers.append(outbox.show)
        dispatcher = Dispatcher(casino, telegram, outbox, metrics)
        intake = Intake(telegram, dispatcher, clock)
        db_jobs = DatabaseJobs(casino, outbox, settings.database_path, settings.admin_ids)
        background = Tasks()
        casino.alarms.append(lambda row: background.start(db_jobs.tell_admins("alarm-row", row)))
        await db_jobs.begin_run()

        # These run in reverse order.
        stack.push_async_callback(telegram.bot.shutdown)
        stack.push_async_callback(dispatcher.renderer.close)
        stack.push_async_callback(db_jobs.end_run)
        stack.push_async_callback(_save_shown, casino, outbox)
        stack.push_async_callback(outbox.finish, _FINISH_DELIVERIES_SECONDS)
        stack.push_async_callback(background.finish, 0)
        stack.push_async_callback(dispatcher.tasks.finish, _FINISH_HANDLERS_SECONDS)

        async def trouble() -> str | None:
            return await db_jobs.damage() or intake.trouble

        metrics.queue_depth.labels("writes").set_function(lambda: database.queue_depth)
        metrics.queue_depth.labels("updates").set_function(lambda: len(dispatcher.tasks))
        metrics.queue_depth.labels("chats").set_function(lambda: outbox.active_chats)
        monitor = partial(monitoring_app, casino=casino, trouble=trouble)
        for (host, port), site in _sites(settings, monitor, metrics, intake).items():
            try:
                await stack.enter_async_context(listening(site, host, port))
                logger.info("Listening on %s:%s", host or "*", port)
            except FatalError as error:
                if settings.webhook_url or port == settings.metrics_port:
                    raise
                logger.warning("PORT is not served, and polling goes on without it: %s", error)

        await casino.load_backlog()
        await intake.log_in()
        casino.policy = casino.policy._replace(
            sees_chatter=telegram.sees_chatter,
            inline_mode=bool(telegram.bot.bot.supports_inline_queries),
            joins_groups=bool(telegram.bot.bot.can_join_groups),
        )
        await casino.run_until_stored(lambda session: recovery.adopt_bot(session, telegram.bot.id))
        await dispatcher.resume_unfinished()
        if database.new:
            await db_jobs.tell_admins("alarm-new-database", settings.database_path.absolute())
        background.start(describe(telegram, casino))
        background.start(_keep_warm(telegram, clock))
        background.start(db_jobs.back_up_daily(settings.backups, settings.backup_keep))
        start_jobs(casino, telegram, outbox, dispatcher, background)

        if settings.webhook_url:
            await intake.register_webhook(settings.webhook_url, reveal(settings.webhook_secret))
            await _first_of(intake.watch_webhook(), telegram.token_refused.wait())
        else:
            await _first_of(intake.poll(), telegram.token_refused.wait())
        raise FatalError(TOKEN_REFUSED)


def _sites(
    settings: Settings,
    monitor: Callable[[Metrics | None], web.Application],
    metrics: Metrics,
    intake: Intake,
) -> dict[tuple[str, int], web.Application]:
    """What is served at each host and port. WEBHOOK_* and METRICS_* win over PORT."""
    port = settings.port
    given = settings.model_fields_set
    hook_host = settings.webhook_host
    hook_port = settings.webhook_port
    host = _ALL_ADDRESSES
    if port == settings.metrics_port:
        host = settings.metrics_host
    if port and settings.webhook_url and (port == hook_port or "webhook_port" not in given):
        if "webhook_host" in given:
            host = hook_host
        hook_host = host
        hook_port = port
    sites = {}
    if settings.metrics_port:
        sites[settings.metrics_host, settings.metrics_port] = monitor(metrics)
    if port:
        sites.setdefault((host, port), monitor(None))
    if url := settings.webhook_url:
        address = (hook_host, hook_port)
        secret = reveal(settings.webhook_secret)
        sites[address] = intake.webhook_app(url, secret, sites.get(address))
    return sites


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serve `app`, and give the port that it got."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_FINISH_REQUESTS_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            raise FatalError(f"cannot listen on {host or '*'}:{port}: {error.strerror}") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    async def main() -> None:
        loop = asyncio.get_running_loop()
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await _first_of(work, stop.wait())
        logger.info("Stopped")

    tune_for_serving()
    if sys.platform == "win32":
        asyncio.run(main())
    else:
        # Every reply wakes the loop from another thread, which costs less in uvloop.
        import uvloop

        uvloop.run(main())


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


async def _keep_warm(telegram: Telegram, clock: Clock) -> None:
    while True:
        await clock.sleep(_WARM_SECONDS)
        await telegram.keep_warm()


async def _save_shown(casino: Casino, outbox: Outbox) -> None:
    if casino.database.available:
        with suppress(StorageUnavailableError):
            await outbox.save_shown()
            await casino.save_backlog()
