"""The bot on a hosting platform: PORT, a wiped disk, and a system that is not Unix."""

import asyncio
import socket
import sys

import aiohttp
import pytest

from bot.clock import Clock
from bot.demo.world import TOKEN
from tests.operations.test_process import PLAYER, bot, ending, open_table
from tests.support.program import free_port, running, until
from tests.support.telegram import BAD_GATEWAY, FaultyTelegram
from tests.support.texts import says

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "s3cret"}


@pytest.fixture
async def telegram():
    async with FaultyTelegram(Clock()).serving() as served:
        yield served


async def status(port, path, method="GET", **request):
    async with aiohttp.request(method, f"http://127.0.0.1:{port}{path}", **request) as response:
        return response.status


async def served_at(port):
    found = {path: await status(port, path) for path in ("/", "/health", "/metrics")}
    found["/hook"] = await status(port, "/hook", "POST")
    return {path for path, code in found.items() if code != 404}


def webhook(port):
    return {"webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_secret": "s3cret"}


async def test_port_answers_before_telegram_does_and_holds_an_early_update(telegram):
    port = free_port()
    telegram.fail("getMe", BAD_GATEWAY, 1000)
    async with bot(telegram, port=port, **webhook(port)):
        await until(lambda: telegram.calls)
        assert [await status(port, path) for path in ("/", "/health")] == [200, 503]
        chat = telegram.world.chat(1)
        telegram.world.say(PLAYER, chat, "/balance")
        update = telegram.world.updates.pop()
        early = asyncio.create_task(status(port, "/hook", "POST", json=update, headers=SECRET))
        calls = len(telegram.calls)
        await until(lambda: len(telegram.calls) > calls)
        assert not early.done()
        telegram.forget_planned_faults()
        assert await early == 200
        await until(lambda: len(chat.messages) == 2)
        assert await status(port, "/health") == 200


PAGES = {"/", "/health"}
HOOK = {"/hook"}
METRICS = {"/metrics"}


@pytest.mark.parametrize(
    ("given", "host", "on_port", "on_other"),
    [
        ({}, "*", PAGES | HOOK, None),
        ({"webhook_url": ""}, "*", PAGES, None),
        ({"webhook_port": "other"}, "*", PAGES, HOOK),
        ({"webhook_port": "same"}, "*", PAGES | HOOK, None),
        ({"webhook_host": "127.0.0.1"}, "127.0.0.1", PAGES | HOOK, None),
        ({"metrics_port": "other"}, "*", PAGES | HOOK, PAGES | METRICS),
        ({"metrics_port": "same"}, "127.0.0.1", PAGES | HOOK | METRICS, None),
    ],
)
async def test_explicit_settings_win_over_port(telegram, given, host, on_port, on_other):
    ports = {"same": free_port(), "other": free_port()}
    port = ports["same"]
    settings = webhook(port) | {name: ports.get(value, value) for name, value in given.items()}
    async with bot(telegram, port=port, **settings) as process:
        await until(lambda: telegram.calls)
        assert await served_at(port) == on_port
        if on_other:
            assert await served_at(ports["other"]) == on_other
        process.terminate()
        assert f"Listening on {host}:{port}" in (await ending(process))[1]


async def test_a_taken_port_stops_a_webhook_but_not_polling(telegram):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with bot(telegram, port=port) as process:
            await open_table(telegram)
            process.terminate()
            code, output = await ending(process)
        assert (code, "WARNING bot.app: PORT is not served" in output) == (0, True)
        async with bot(telegram, port=port, **webhook(port)) as process:
            code, output = await ending(process)
        assert (code, f"cannot listen on *:{port}" in output) == (1, True)


async def test_a_new_database_is_announced_once(stopped_stage, caplog):
    stage = stopped_stage
    admin = stopped_stage.person(1)
    await stage.start_for_the_first_time(admin_ids="1")
    await stage.wait(2)
    await stage.restart(admin_ids="1")
    await stage.wait(2)
    (alarm,) = admin.from_bot
    assert says(alarm, "alarm-new-database", cause=str(stage.path))
    assert caplog.text.count(f"new, empty database at {stage.path}") == 1


WITHOUT_UNIX = """
import asyncio, os, signal
for name in "nice fork setsid getuid chown sched_getaffinity killpg uname".split():
    delattr(os, name)
del signal.SIGHUP, signal.SIGUSR1, asyncio.SelectorEventLoop.add_signal_handler
from bot.cli import main
raise SystemExit(main(["run"]))
"""


async def test_the_start_needs_none_of_the_usual_unix_calls(telegram):
    settings = {"bot_token": TOKEN, "bot_api_url": telegram.url, "port": free_port()}
    async with running((sys.executable, "-c", WITHOUT_UNIX), **settings) as process:
        await open_table(telegram)
        process.terminate()
        assert (await ending(process))[0] == 0
