"""Prometheus metrics and the health check."""

from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)

from bot.casino.operator import overview
from bot.casino.service import Casino


class Metrics:
    def __init__(self) -> None:
        registry = CollectorRegistry()
        self.registry = registry
        self.presses = Counter("blackjack_presses", "Button presses received", registry=registry)
        self.latency = Histogram(
            "blackjack_press_latency_seconds",
            "From receiving a press to its toast",
            registry=registry,
        )
        self.flood_waits = Counter(
            "blackjack_flood_waits", "Replies with status 429", registry=registry
        )
        self.queue_depth = Gauge(
            "blackjack_queue_depth", "Work that waits, by queue", ["queue"], registry=registry
        )
        self.live_tables = Gauge(
            "blackjack_live_tables",
            "Tables with a round or a betting timer running",
            registry=registry,
        )


def monitoring_app(
    metrics: Metrics | None,
    casino: Casino,
    trouble: Callable[[], Awaitable[str | None]],
) -> web.Application:
    """Without `metrics`, it is fit for a public port."""

    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="The blackjack bot is running.\n")

    async def scrape(metrics: Metrics, _: web.Request) -> web.Response:
        metrics.live_tables.set(await casino.report(overview.live_tables))
        return web.Response(
            body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    async def health(_: web.Request) -> web.Response:
        reason = await trouble()
        if not casino.database.available:
            reason = reason or "the database refuses writes"
        status = HTTPStatus.SERVICE_UNAVAILABLE if reason else HTTPStatus.OK
        return web.Response(status=status, text=f"{reason or 'ok'}\n")

    app = web.Application()
    app.add_routes([web.get("/", alive), web.get("/health", health)])
    if metrics:
        app.router.add_get("/metrics", partial(scrape, metrics))
    return app
